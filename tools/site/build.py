"""Puts the static site together."""

import gzip
import hashlib
import json
import os
import posixpath
import re
import shutil
import subprocess
from base64 import b64encode
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import durak
from durak.server.site import DESCRIPTION, FORMAT, SERVICE_WORKER
from tools.site.engine import engine_files

Files = dict[str, bytes]
"""Contents by their path from the site's root."""

_PACKAGE = Path(durak.__file__).parent
_BUILD, _WORKER = Path(__file__).parent, _PACKAGE / "offline" / "worker"
_PYODIDE_FILES = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:"
_FIRST_MODULES = ("main.js", "screens/home/screen.js")
_OWN_FOLDERS = re.compile(r"runtime|static-\w{12}")


class CannotBuild(RuntimeError):
    """The reason is for whoever runs the build."""


def build(target: Path, pyodide: Path) -> None:
    """Write the site into a folder that is new, empty or holds an earlier one."""
    if target.exists() and not (target / DESCRIPTION).exists() and _visible_entries(target):
        raise CannotBuild(f"{target} holds other files: name a new or empty folder")
    files = site_files(pyodide)
    for entry in _visible_entries(target) if target.exists() else ():
        if entry.is_dir() and _OWN_FOLDERS.fullmatch(entry.name):
            shutil.rmtree(entry)
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def site_files(pyodide: Path) -> Files:
    runtime, listing = _runtime(pyodide)
    page = _read_folder(_PACKAGE / "web")
    worker = _read_folder(_WORKER) | {"runtime.json": json.dumps(listing).encode()}
    index = page.pop("index.html").decode()
    del page["core/protocol.d.ts"]  # Only tsc reads it.
    service_worker = _plain_script(worker.pop(SERVICE_WORKER), worker)
    page |= {f"worker/{name}": content for name, content in worker.items()}
    page["notices.txt"] = _notices(pyodide)
    version = _hash(repr((index, service_worker, sorted(page.items()))).encode())
    folder = f"static-{version}"
    cached = runtime | {f"{folder}/{name}": content for name, content in page.items()}
    site = {"folder": folder, "files": {name: _integrity(cached[name]) for name in cached}}
    description = {"format": FORMAT, "version": durak.__version__, "files": list(cached)}
    return (
        {DESCRIPTION: json.dumps(description).encode()}
        | cached
        | {
            "index.html": _index(index, page, folder).encode(),
            SERVICE_WORKER: f"globalThis.SITE = {json.dumps(site)};\n".encode() + service_worker,
        }
    )


def _plain_script(module: bytes, modules: Files) -> bytes:
    """With its imports written out, since in some browsers a service worker can be no module."""

    def imported(line: re.Match[bytes]) -> bytes:
        return re.sub(rb"(?m)^export ", b"", modules[line[1].decode()])

    return re.sub(rb'(?m)^import .* from "\./(.+)";', imported, module)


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


def _index(html: str, page: Files, folder: str) -> str:
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    # Asked for at once, Home's modules arrive before the runtime takes up the connection.
    modules = [f'<link rel="modulepreload" href="static/{name}">' for name in _home_modules(page)]
    html = html.replace("<html ", '<html data-host="device" ').replace(
        "<title>", f"{policy}<title>"
    )
    html = html.replace("</head>", "\n".join([*modules, "</head>"]))
    html = html.replace('content="static/', f'content="{escape(_site_url())}{folder}/')
    return html.replace('"static/', f'"{folder}/')


def _site_url() -> str:
    """Where the site will be, if that is known. Most messengers show no picture without it."""
    url = os.environ.get("DURAK_SITE_URL", "")
    if url and not re.fullmatch(r"https?://[^\s?#]+", url):
        raise CannotBuild("DURAK_SITE_URL must be like https://example.org/durak/")
    return url and f"{url.rstrip('/')}/"


def _home_modules(page: Files) -> list[str]:
    modules = list(_FIRST_MODULES)
    for module in modules:
        for path in re.findall(r'^(?:import|\}) .*?"(.+)";$', page[module].decode(), re.MULTILINE):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
            if name not in modules:
                modules.append(name)
    return modules


def _read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _visible_entries(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if not entry.name.startswith(".")]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"
