"""The manual is published with the site, and is no part of the app."""

import io
import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.browser.phones import NEW_MOTTO, next_version
from tests.support.static_host import PYODIDE
from tools.site import build, manual
from tools.site.page import CannotBuild


def test_an_open_page_of_it_does_not_hold_the_apps_update_back(new_phone, host, tmp_path):
    phone = new_phone(host.url)
    app = phone.visit_once().deal()
    routes = phone.open(f"{host.url}manual/reference/routes.html")
    expect(routes("#post-apitables")).to_be_visible()
    host.folder = next_version(host.folder, tmp_path / "next")
    assert app.look_for_update()
    app.go("Home")
    expect(app(".home")).to_contain_text(NEW_MOTTO)


def test_the_app_does_not_list_it_and_the_project_has_its_text(site):
    listed = json.loads((site / "site.json").read_bytes())["files"]
    assert not [name for name in listed if name.startswith("manual/")]
    project = ZipFile(io.BytesIO((site / "open-durak.zip").read_bytes()))
    assert "open-durak/docs/host/index.md" in project.namelist()


def test_a_rebuild_leaves_no_old_page(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "site_files", lambda pyodide: {"site.json": b"{}"})
    for page in ("old", "new"):
        monkeypatch.setattr(build, "manual_files", {f"manual/{page}.html": b""}.copy)
        build.build(tmp_path, PYODIDE)
    assert [page.name for page in (tmp_path / "manual").iterdir()] == ["new.html"]


def test_a_broken_link_stops_the_build(tmp_path, monkeypatch):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("[Onward](nowhere.md)")
    (tmp_path / "mkdocs.yml").write_text("site_name: A manual")
    monkeypatch.setattr(manual, "_ROOT", tmp_path)
    with pytest.raises(CannotBuild, match=r"nowhere\.md"):
        manual.manual_files()
