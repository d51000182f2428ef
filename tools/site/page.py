"""The site's page: its scripts and style sheets bundled, and its pictures as they are."""

import json
import os
import re
import subprocess
from collections.abc import Iterable
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import durak

Files = dict[str, bytes]
"""Contents by their path."""

WEB = Path(durak.__file__).parent / "web"
WORKERS = WEB.parent / "offline" / "worker"
_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:"
_AHEAD = "backend/device-worker.js"
"""It runs before the style sheets and the other scripts have loaded."""
_FIRST_MODULES = (_AHEAD, "main.js", "screens/home/screen.js", "screens/table/screen.js")
"""Any later, the table's scripts would wait for threads that are busy compiling Python."""
_SHEETS = re.compile(r'\s*<link rel="stylesheet" href=".+">')


class CannotBuild(RuntimeError):
    """The reason is for whoever runs the build."""


class Page(NamedTuple):
    files: Files
    first_scripts: list[str]
    """Those that Home and the table need."""


def bundled(importable: Iterable[str] = ()) -> Page:
    """With both workers. No module can be imported by its path, unless it is named here."""
    with TemporaryDirectory() as output:
        script, folder = Path(__file__).with_name("bundle.mjs"), Path(output).resolve()
        command = ["node", script, WEB.resolve(), WORKERS.resolve(), folder, _AHEAD, *importable]
        done = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=False)
        if done.returncode:
            raise CannotBuild("esbuild could not bundle the page, for the reason above")
        # A module that only has types comes out empty.
        code = {name: content for name, content in read_folder(folder).items() if content}
    sources = (".js", ".css", ".ts", ".html")
    rest = {name: file for name, file in read_folder(WEB).items() if not name.endswith(sources)}
    needs = json.loads(done.stdout)
    return Page(rest | code, sorted({name for first in _FIRST_MODULES for name in needs[first]}))


def index(folder: str, first_scripts: Iterable[str]) -> str:
    """The site's `index.html`, for a page whose files are in this folder."""
    html = (WEB / "index.html").read_text(encoding="utf-8")
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    # Asked for at once, these arrive before the runtime takes up the connection.
    links = [f'<link rel="modulepreload" href="static/{name}">' for name in first_scripts]
    links.insert(0, f'<script type="module" async src="static/{_AHEAD}"></script>')
    links.insert(1, '<link rel="stylesheet" href="static/style.css">')
    before, *after = _SHEETS.split(html)
    html = "\n    ".join([before, *links]) + "".join(after)
    server = escape(_address("DURAK_SERVER_URL"))
    html = html.replace("<html ", f'<html data-host="device" data-server="{server}" ')
    html = html.replace("<title>", f"{policy}<title>")
    # Most messengers show a picture only by its whole address.
    html = html.replace(
        'content="static/', f'content="{escape(_address("DURAK_SITE_URL"))}{folder}/'
    )
    return html.replace('"static/', f'"{folder}/')


def _address(variable: str) -> str:
    url = os.environ.get(variable, "").strip()
    if url and not re.fullmatch(r"https?://(\w[\w.-]*|\[[\da-f:]+\])(:\d{1,5})?(/[^\s?#]*)?", url):
        raise CannotBuild(f"{variable} must be like https://durak.example.org/")
    return url and f"{url.rstrip('/')}/"


def read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
