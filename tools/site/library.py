"""Run in Pyodide: zips what the app imports as bytecode, so that no start compiles it."""

import ast
import importlib.util
import marshal
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_SOURCES = Path("/sources")
_OWN = re.compile(
    r"""durak/(?!engine/(cache|native|trained|vectors|weights)
    |analysis/composing|service/protocol/codes)
    (__init__|fairness|(rules|records|bots|engine|analysis|service|offline)/.*
    |storage/(__init__|migrations/.*|sql|statements))\.(py|json)""",
    re.VERBOSE,
)
_IMPORTED_LATE = (
    "_pylong",  # For a number with thousands of digits.
    "_strptime",
    "ctypes._layout",
    "_ast_unparse",  # For a traceback.
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "utf_8_sig", "utf_16", "utf_16_be")),
)
"""What Python's own functions import only when they need it. A test looks for more."""
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that is never compared with a source."""


def _own_files() -> dict[str, bytes]:
    paths = {path.relative_to(_SOURCES).as_posix(): path for path in _SOURCES.glob("durak/**/*.*")}
    return {name: paths[name].read_bytes() for name in sorted(paths) if _OWN.fullmatch(name)}


def _imports(source: bytes) -> Iterator[str]:
    """Those inside functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


def _library_files(own: dict[str, bytes]) -> dict[str, bytes]:
    """What Pyodide has imported for itself, and all that our modules lead to."""
    sources = [source for name, source in own.items() if name.endswith(".py")]
    names = {name for source in sources for name in _imports(source)}
    names = {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}
    for name in (*names, *_IMPORTED_LATE):
        importlib.import_module(name)
    zipped = next(path for path in sys.path if path.endswith(".zip"))
    origins = {
        getattr(getattr(one, "__spec__", None), "origin", "") for one in sys.modules.values()
    }
    with ZipFile(zipped) as library:
        used = (name for name in sorted(library.namelist()) if f"{zipped}/{name}" in origins)
        return {name: library.read(name) for name in used}


def _bytecode(name: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings.
    optimize = 0 if name.startswith(("pyodide", "_pyodide")) else 2
    return _UNCHECKED + marshal.dumps(compile(source, name, "exec", optimize=optimize))


def write(target: Path) -> None:
    own = _own_files()
    # Not compressed: the browser unpacks the whole file faster than Python would its parts.
    with ZipFile(target, "w") as archive:
        for name, content in (_library_files(own) | own).items():
            if name.endswith(".py"):
                archive.writestr(ZipInfo(f"{name}c"), _bytecode(name, content))
            else:
                archive.writestr(ZipInfo(name), content)


if __name__ == "__main__":
    write(Path("/output/library.zip"))
