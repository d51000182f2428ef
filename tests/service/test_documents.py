"""A table comes back whole from what is stored of it."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from durak import records
from durak.service.tables.documents import dump_table, load_table
from durak.service.tables.seats import Seat
from durak.service.tables.table import Table
from tests.helpers import any_rules, seeds


@settings(max_examples=25)
@given(any_rules, seeds, st.integers(0, 150), st.booleans())
def test_a_table_comes_back_from_its_document_as_it_was(rules, seed, moves, resigns):
    rng = random.Random(seed)
    table = Table.create(rng, rules, ["human"] + ["easy"] * (rules.players - 1), 30)
    table.seats.sit(Seat(name='"Аня" {}', token="t", player="p", entropy="ab"), None, (), ())
    table.deal_if_ready(rng, ())
    while table.phase == "playing" and table.revision < moves:
        table.play(table.game.turn, table.revision, str(rng.choice(table.game.legal_moves())))
    if resigns and table.phase == "playing" and table.people_playing():
        table.resign(0, ())
    loaded = load_table(dump_table(table))
    assert records.dumps(loaded.game) == records.dumps(table.game)
    loaded.game = table.game
    assert loaded == table
