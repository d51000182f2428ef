"""What the served page of version 1.1.0 left in a browser opens whole.

`released-1.1.0.json` holds the browser's storage and its server's database after a visit to commit
9403a67. The player began the lessons, made a mistake that a review found, solved a puzzle, opened
a table for friends and left a game with house rules after one move. It is never rewritten.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.serving import Server

RELEASED = json.loads(Path(__file__).with_name("released-1.1.0.json").read_text(encoding="utf-8"))
TABLES = RELEASED["tables"]


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "durak.sqlite3")) as database:
        database.executescript("\n".join(RELEASED["database"]))
    with server:
        yield server


def test_its_choices_seats_lessons_puzzles_and_mistakes_are_all_there(visit):
    anya = visit(storage=RELEASED["storage"]).open()
    expect(anya(".large small")).to_have_text("Transfer for three · Easy")
    anya.invite_by_link()
    expect(anya(".field input")).to_have_value("Аня")
    for value in ("5", "30"):
        expect(anya(f'input[value="{value}"]')).to_be_checked()

    assert anya.open(f"/t/{TABLES['solo']}").wait_for_turn()
    assert anya.cards() == RELEASED["cards"]
    expect(anya.open(f"/t/{TABLES['friends']}")(".lobby .summary")).to_have_text(
        RELEASED["summary"]
    )
    expect(anya('li[data-seat="0"] small')).to_contain_text("you")
    expect(anya.open(f"/t/{TABLES['lessons']}")(".lesson")).to_contain_text("Covering")

    expect(anya.open("/puzzles").page.get_by_role("radio", name="Picking up")).to_be_checked()
    anya('input[value=""]').check()
    expect(anya('.tile[href$="/1"]')).to_have_attribute("data-solved", "clean")
    assert anya.open("/puzzles/mine").wait_for_turn()
    anya.tap("AH")
    expect(anya(".note-title")).to_contain_text("Right!")
