"""A table comes back whole from what is stored of it."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Customs, records
from durak.service.store import Entry, StoredGame, StoredTable
from durak.service.tables.documents import dump_table, load_table
from durak.service.tables.seats import Seat
from durak.service.tables.table import Table
from tests.service.test_released import as_released
from tests.support.games import any_rules, random_step, seeds

pytestmark = pytest.mark.both_stores


@settings(max_examples=25)
@given(any_rules, seeds, st.integers(0, 150), st.booleans())
def test_a_table_comes_back_from_its_document_as_it_was(rules, seed, moves, resigns):
    rng = random.Random(seed)
    table = Table.create(
        rng, rules, ["human"] + ["easy"] * (rules.players - 1), 30, Customs(redeal=True)
    )
    table.seats.sit(Seat(name='"Аня" {}', token="t", player="p", entropy="ab"), None, (), ())
    table.deal_if_ready(rng)
    while table.phase == "playing" and table.latest.revision < moves:
        move, seat = random_step(table.latest.game, rng)
        table.play(seat, table.latest.revision, str(move))
    if resigns and table.phase == "playing" and table.people_playing():
        table.resign(0, ())
    loaded = load_table(dump_table(table))
    assert records.dumps(loaded.latest.game) == records.dumps(table.latest.game)
    loaded.latest.game = table.latest.game
    assert loaded == table


@pytest.mark.parametrize("pace", ["one", "free"])
def test_a_table_from_before_rated_games_opens_whole(pace):
    document = Path(__file__).with_name(f"format-3-{pace}.json").read_text(encoding="utf-8")
    then, table = json.loads(document), load_table(document)
    assert [str(step.move) for step in table.latest.game.history] == then["moves"].split()
    assert then["movers"] in (None, [step.seat for step in table.latest.game.history])
    for ply in reversed(then["choices"]):
        table.latest.undo()
        assert load_table(dump_table(table)).latest.game.ply == ply
    assert then["choices"] and not table.latest.undo_points


def test_tables_from_when_seats_held_ratings_open_whole(server):
    then = json.loads(Path(__file__).with_name("format-4.json").read_text(encoding="utf-8"))
    tables = {name: load_table(json.dumps(document)) for name, document in then.items()}
    assert [table.waits for table in tables.values()] == [False, False, True]
    assert sorted(seat.rating_change for seat in tables["rated, over"].seats) == [-107, 107]
    server.run(server.store.save_table(StoredTable(then["rated"]["id"], json.dumps(then["rated"]))))
    ann = server.socket(then["rated"]["id"])
    ann.send("hello", player="a" * 32)
    ann.send("resign")
    view = ann.sync()
    assert (view["moves"], view["seats"][view["seat"]]["rating"]["rating"]) == (3, 893)


def test_a_table_and_a_game_from_before_the_house_rules_open_whole(server):
    then = json.loads(Path(__file__).with_name("format-2.json").read_text(encoding="utf-8"))
    table, game = then["document"], StoredGame(**then["game"])
    game = game._replace(entries=[Entry(*entry) for entry in game.entries])
    server.run(server.store.save_table(StoredTable(table["id"], json.dumps(table), ended=game)))
    ann = server.join(table["id"], then["token"])
    assert as_released(ann.view, then["view"]) == then["view"]
    assert ann.view["customs"] == {"lead": "lowest-trump", "redeal": False, "epaulettes": "held"}
    (entry,) = server.get("/api/history", headers={"Durak-Player": "k" * 32})["games"]
    assert entry["rules"] == ann.view["rules"]
    frame = server.get(f"/api/games/{game.id}/frames")["frames"][0]
    for seats in (ann.view["seats"], entry["seats"], frame["seats"]):
        assert [seat["character"] for seat in seats] == [None, 0, 1, 0]
    assert ann.finish()["tally"]["games"] == then["view"]["tally"]["games"] + 1


@pytest.mark.parametrize(
    ("document", "status", "code"),
    [
        ('{"format": 99}', 409, "newer-format"),
        ('{"format": 2', 500, "damaged"),
        ("[]", 500, "damaged"),
    ],
)
def test_a_table_that_cannot_be_read_says_why_and_hides_no_other(server, document, status, code):
    key = "k" * 32
    tables = [server.create(), server.create()]
    for table in tables:
        server.sit(table, player=key)
    server.run(server.store.save_table(StoredTable(tables[0], document, saves=99)))
    server.advance(600)
    response = server.http.get(f"/api/tables/{tables[0]}")
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert server.socket(tables[0]).refused("hello") == code
    (listed,) = server.get("/api/player/tables", headers={"Durak-Player": key})["tables"]
    assert listed["table_id"] == tables[1]
