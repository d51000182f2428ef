"""The Open Graph tags that a messenger reads at a link."""

from html.parser import HTMLParser

import pytest

from durak.server.http.page import FOLDER
from durak.service.errors import Refusal
from tools.site import page as site


def preview(server, path, **headers):
    tags = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found = dict(attributes)
            if found.get("property", "").startswith("og:"):
                tags[found["property"][3:]] = found["content"]

    Reader().feed(server.http.get(path, headers=headers).text)
    return tags


def test_a_tables_link_invites_and_keeps_names_as_text(server):
    table, name = server.create("human", "human", "easy", rules={"players": 3}), r'"><b>{0}\1&lt;'
    server.sit(table, name)
    tags = preview(server, f"/t/{table}")
    assert tags["title"] == "Come and play Durak"
    assert tags["description"].startswith(f"A table for 3. Playing: {name}. It opens")
    assert preview(server, f"/t/{table}", **{"Accept-Language": "ru"})["title"].startswith(
        "Сыграем"
    )
    server.sit(table, "Борис")
    assert f"Играют: {name}, Борис." in preview(server, f"/t/{table}/")["description"]


def test_a_preview_wakes_no_table(make_server):
    server = make_server(idle_seconds=4)
    table = server.create()
    server.advance(10)
    assert preview(server, f"/t/{table}")["description"].startswith("A table for 2. It opens")
    assert server.get("/api/health")["tables"] == 0


def test_any_other_address_has_the_sites_own_preview(server, monkeypatch):
    table, tags = server.create(), preview(server, "/")
    picture = FOLDER / tags["image"].removeprefix(f"{server.url}/static/")
    assert tags["title"].startswith("Durak") and picture.stat().st_size < 100_000
    assert preview(server, "/t/none") == tags

    async def fail(_):
        raise Refusal("storage", "the disk is away")

    monkeypatch.setattr(server.store, "load_table", fail)
    assert preview(server, f"/t/{table}") == tags


def test_the_static_site_names_its_picture_by_the_address_it_is_given(monkeypatch):
    def index(url):
        monkeypatch.setenv("DURAK_SITE_URL", url)
        return site.index("static-1", [])

    assert 'content="static-1/art/preview.jpg"' in index("")
    assert 'content="https://x.test/durak/static-1/art/preview.jpg"' in index(
        "https://x.test/durak"
    )
    with pytest.raises(site.CannotBuild, match="DURAK_SITE_URL"):
        index("x.test")


def test_the_static_site_names_the_server_that_it_is_given(monkeypatch):
    monkeypatch.setenv("DURAK_SERVER_URL", " https://дурак.test:8443\n")
    assert 'data-server="https://дурак.test:8443/"' in site.index("static-1", [])
    for wrong in ("durak.test", "javascript:play()", "https://durak.test:port", "https:///"):
        monkeypatch.setenv("DURAK_SERVER_URL", wrong)
        with pytest.raises(site.CannotBuild, match="DURAK_SERVER_URL"):
            site.index("static-1", [])
