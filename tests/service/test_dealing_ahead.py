"""A game that is dealt ahead, for the app to show while its service starts."""

import pytest

KEY = "k" * 32
PERSON = {"name": "Ann", "face": "granny", "entropy": "c0ffee"}


def preview(server, table, **changes):
    return server.http.post(f"/api/tables/{table}/preview", json=PERSON | changes)


@pytest.mark.parametrize("preset", ["duel", "teams"])
def test_a_preview_is_the_first_view_and_is_in_no_list(server, preset):
    players = server.get("/api/info")["presets"][preset]["players"]
    table = server.create("human", *["normal"] * (players - 1), preset=preset)
    shown = preview(server, table).json()
    server.advance(60)
    assert server.get(f"/api/tables/{table}")["phase"] == "lobby"
    assert server.get("/api/player/tables", headers={"Durak-Player": KEY})["tables"] == []
    assert preview(server, table).json() == shown
    assert server.join(table, server.sit(table, player=KEY, **PERSON)).seen[0] == shown


@pytest.mark.parametrize("entropy", ["", "beef"])
def test_nobody_picks_among_hands(server, entropy):
    table = server.create("human", "normal")
    assert len(preview(server, table).json()["hand"]) == 6
    assert preview(server, table, entropy=entropy).json()["code"] == "bad-message"


def test_there_is_no_preview_with_other_people_or_after_the_deal(server):
    shared, dealt = server.create(), server.create("human", "normal")
    server.sit(shared)
    server.sit(dealt)
    one_phone = server.create("human", "human", one_phone={"others": ["Bob"]})
    for table in (shared, one_phone, dealt):
        assert preview(server, table).json()["code"] == "bad-seats"
