"""A table comes back whole from what is stored of it."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Customs, records
from durak.service.store import StoredTable
from durak.service.tables.documents import dump_table, load_table
from durak.service.tables.seats import Seat
from durak.service.tables.table import Table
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
