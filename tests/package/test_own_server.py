"""The project as the static site hands it to one who wants a server."""

import io
import subprocess
import sys
from zipfile import ZipFile

from tools.site import own_server

SETTING_UP = ("LICENSE", "README.md", "pyproject.toml", "scripts/play", "scripts/environment.py")


def project():
    return ZipFile(io.BytesIO(own_server.own_server_files()["open-durak.zip"]))


def test_it_has_the_whole_package_and_the_option_that_its_page_names(tmp_path):
    project().extractall(tmp_path)
    source = tmp_path / "open-durak/src"
    kinds = {path.suffix for path in source.rglob("*.*")}
    assert kinds >= {".py", ".js", ".css", ".html", ".svg", ".npz"} and ".pyc" not in kinds
    command = [sys.executable, "-m", "durak", "serve", "--help"]
    assert b"public-url" in subprocess.check_output(command, cwd=source)
    assert own_server.own_server_files()["server.html"].count(b"scripts/play --public-url") == 2


def test_it_has_what_setting_up_reads_and_nothing_of_the_builders_own(tmp_path, monkeypatch):
    private = (".env", "compose.yaml", "durak.dump", "scripts/publish", "src/durak/.notes")
    for name in (*SETTING_UP, *private):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(own_server, "_ROOT", tmp_path)
    assert {*project().namelist()} == {f"open-durak/{name}" for name in SETTING_UP}
