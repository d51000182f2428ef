"""Puts the static site together."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import durak
from durak.server.site import DESCRIPTION, FORMAT, MANUAL, SERVICE_WORKER
from tools.site.engine import engine_files
from tools.site.manual import manual_files
from tools.site.own_server import own_server_files
from tools.site.page import CannotBuild, Files, bundled, index

_PACKAGE, _BUILD = Path(durak.__file__).parent, Path(__file__).parent
_PYODIDE_FILES = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
_OWN_FOLDERS = re.compile(rf"runtime|static-\w{{12}}|{MANUAL}")


def build(target: Path, pyodide: Path) -> None:
    """Write the site into a folder that is new, empty or holds an earlier one."""
    if target.exists() and not (target / DESCRIPTION).exists() and _visible_entries(target):
        raise CannotBuild(f"{target} holds other files: name a new or empty folder")
    files = manual_files() | site_files(pyodide)
    for entry in _visible_entries(target) if target.exists() else ():
        if entry.is_dir() and _OWN_FOLDERS.fullmatch(entry.name):
            shutil.rmtree(entry)
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def site_files(pyodide: Path) -> Files:
    runtime, listing = _runtime(pyodide)
    page, first_scripts = bundled()
    service_worker = page.pop(SERVICE_WORKER)
    page["worker/main.js"] = _global("RUNTIME", listing) + page["worker/main.js"]
    page["notices.txt"] = _notices(pyodide)
    version = _hash(repr((index("", first_scripts), service_worker, sorted(page.items()))).encode())
    folder = f"static-{version}"
    cached = runtime | {f"{folder}/{name}": content for name, content in page.items()}
    site = {"folder": folder, "files": {name: _integrity(cached[name]) for name in cached}}
    description = {"format": FORMAT, "version": durak.__version__, "files": list(cached)}
    return (
        {DESCRIPTION: json.dumps(description).encode()}
        | cached
        | own_server_files()
        | {
            "index.html": index(folder, first_scripts).encode(),
            SERVICE_WORKER: _global("SITE", site) + service_worker,
        }
    )


def _global(name: str, value: object) -> bytes:
    return f"globalThis.{name} = {json.dumps(value)};\n".encode()


def _runtime(pyodide: Path) -> tuple[Files, dict[str, Any]]:
    """Each file is named by its own content, so that an update fetches only what has changed."""
    files = {}

    def add(name: str, content: bytes) -> dict[str, Any]:
        stem, _, suffix = name.replace(".mjs", ".js").rpartition(".")  # Not all hosts know .mjs.
        files[url := f"runtime/{stem}-{_hash(content)}.{suffix}"] = content
        return {"url": url, "bytes": len(content), "integrity": _integrity(content)}

    def add_zipped(name: str, content: bytes) -> dict[str, Any]:
        # Some hosts would have the browser unpack a file that is called .gz, and some not.
        return add(f"{name.partition('.')[0]}.bin", gzip.compress(content, mtime=0))

    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return files, {
        **{part: add(name, (pyodide / name).read_bytes()) for part, name in _PYODIDE_FILES.items()},
        "library": add_zipped("library", _library(pyodide)),
        "engine": {name: add_zipped(name, content) for name, content in engine_files().items()},
        "lock": {"info": lock["info"], "packages": {}},
    }


def _library(pyodide: Path) -> bytes:
    with TemporaryDirectory() as output:
        runner, script = _BUILD / "run-in-pyodide.mjs", _BUILD / "library.py"
        command = ["node", runner, pyodide.resolve(), script, _PACKAGE.parent, output]
        if subprocess.call(list(map(str, command))):
            raise CannotBuild("Pyodide could not compile the library, for the reason above")
        return (Path(output) / "library.zip").read_bytes()


def _notices(pyodide: Path) -> bytes:
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    return (_BUILD / "notices.txt").read_bytes().replace(b"{pyodide}", version.encode())


def _visible_entries(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if not entry.name.startswith(".")]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"
