"""Run in Pyodide: zips its library and our package as bytecode, so that no start compiles them."""

import importlib.util
import marshal
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_UNUSED_LIBRARY = re.compile(
    r"""(__phello__|_pydatetime|_pyio|_pyrepl|argparse|bdb|cProfile|cmd|compileall|configparser
    |concurrent/(interpreters|futures/(interpreter|process))|difflib|doctest|email
    |fileinput|ftplib|html|http|imaplib|importlib/(metadata|resources)
    |logging/(config|handlers)|mailbox|mimetypes|modulefinder|multiprocessing|optparse|pdb
    |pickletools|platform|plistlib|poplib|profile|pstats|pyclbr|pydoc|smtplib|socketserver|tarfile
    |tomllib|trace|unittest|urllib/(request|robotparser)|wave|wsgiref|xml|xmlrpc|zoneinfo
    |encodings/(cp|iso|mac|euc|gb|big5|shift)\w*)\b""",
    re.VERBOSE,
)
_OWN = re.compile(
    r"""durak/(__init__|fairness|(rules|records|bots|engine|analysis|service)/.*|offline/\w*
    |storage/(__init__|migrations/.*|sql|statements))\.(py|json)""",
    re.VERBOSE,
)
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that is never compared with a source."""


def _sources() -> Iterator[tuple[str, bytes]]:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        for name in sorted(library.namelist()):
            if not _UNUSED_LIBRARY.match(name):
                yield name, library.read(name)
    for path in sorted(Path("/sources/durak").rglob("*.*")):
        if _OWN.fullmatch(name := path.relative_to("/sources").as_posix()):
            yield name, path.read_bytes()


def _bytecode(name: str, source: bytes) -> bytes:
    # Ours keeps its assertions, and Pyodide reads its own docstrings.
    optimize = 0 if name.startswith(("durak", "pyodide", "_pyodide")) else 2
    return _UNCHECKED + marshal.dumps(compile(source, name, "exec", optimize=optimize))


def _check_nothing_needed_is_left_out() -> None:
    sys.dont_write_bytecode = True
    sys.path.append("/sources")
    for name in ("durak.offline.browser", "durak.bots.search", "durak.engine.speed"):
        importlib.import_module(name)
    if missing := [name for name in sys.modules if _UNUSED_LIBRARY.match(name.replace(".", "/"))]:
        raise ImportError(f"the site would lack {missing}: take them out of _UNUSED_LIBRARY")


def write(target: Path) -> None:
    # Not compressed: the browser unpacks the whole file faster than Python would its parts.
    with ZipFile(target, "w") as archive:
        for name, content in _sources():
            if name.endswith(".py"):
                archive.writestr(ZipInfo(f"{name}c"), _bytecode(name, content))
            else:
                archive.writestr(ZipInfo(name), content)


if __name__ == "__main__":
    _check_nothing_needed_is_left_out()
    write(Path("/output/library.zip"))
