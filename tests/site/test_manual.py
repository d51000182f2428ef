"""The manual is published with the site, and is no part of the app."""

import html
import io
import json
import re
from pathlib import Path
from zipfile import ZipFile

import material
import pytest
from playwright.sync_api import expect

from durak.server.http.code_lists import code_lists
from tests.support.browser.phones import NEW_MOTTO, next_version
from tests.support.static_host import PYODIDE
from tools.site import build, manual
from tools.site.page import CannotBuild


@pytest.fixture(scope="module")
def built():
    return manual.manual_files()


def text_of(page):
    return html.unescape(re.sub(r"<[^>]+>", "", page.decode()))


def test_every_codes_sentence_is_shown_whole(built):
    text = text_of(built["manual/reference/messages.html"])
    sentences = [code["description"] for one in code_lists().values() for code in one["oneOf"]]
    assert [one for one in sentences if one.replace("`", "") not in text] == []


def test_a_commands_usage_is_as_one_types_it(built):
    lines = text_of(built["manual/reference/commands.html"]).splitlines()
    assert {"$ durak ladder [OPTIONS] [BOT]...", "$ durak match [OPTIONS] A B"} <= {*lines}


def test_it_has_no_raw_template(built):
    assert not [name for name in built if name.endswith(".xml")]


def test_its_notices_name_all_that_the_themes_scripts_bundle(built):
    theme = Path(material.__file__).parent / "templates"
    maps = [theme / f"{name.removeprefix('manual/')}.map" for name in built if ".min." in name]
    sources = " ".join(" ".join(json.loads(one.read_bytes())["sources"]) for one in maps)
    bundled = {*re.findall(r"node_modules/([^/]+)", sources)}
    notices = built["manual/notices.txt"].decode().lower()
    assert bundled and [name for name in bundled if name not in notices] == []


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
