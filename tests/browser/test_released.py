"""What the first release's page left in a browser opens whole.

`released.json` holds the browser's storage and its server's database after a visit to commit
ff76f97. The player changed every setting, resigned a duel, opened a table for friends, began the
lessons, solved two puzzles and left a game with house rules after one move. It is never rewritten.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.serving import Server

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))
STORED = {name: json.loads(text) for name, text in RELEASED["storage"].items()}
HOUSE_RULES, LESSONS, FRIENDS, RESIGNED = (
    seat["table"] for seat in STORED["durak.tickets"]["list"]
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("released"))
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "durak.sqlite3")) as database:
        database.executescript("\n".join(RELEASED["database"]))
    with server:
        yield server


@pytest.fixture
def anya(visit):
    return visit(storage=RELEASED["storage"])


def chosen(visitor):
    return visitor("dialog :checked").evaluate_all("all => all.map((input) => input.value)")


def test_settings_and_house_rules(anya):
    expect(anya.open()(".large small")).to_have_text("Переводной втроём · Новичок")
    anya.press("Настройки")
    assert set(chosen(anya)) > {"ru", "instant", "rank", "russian"}
    anya.press("Закрыть")
    anya.press("Выбрать игру")
    expect(anya("dialog")).to_be_visible()
    assert STORED["durak.settings"]["rules"]["transfer"] == "show"
    game, finer = ["transfer", "3"], ["32", "one", "first-attack", "all", "show", "true"]
    assert chosen(anya) == ["other", *game, "easy", *finer, "lowest-trump", "false", "held"]
    anya.press("Закрыть")
    anya.press("Игра с друзьями")
    anya.press("Позвать по ссылке")
    expect(anya(".field input")).to_have_value("Аня")
    assert chosen(anya) == [*game, "30", *finer, "lowest-trump", "false", "hung"]


def test_seats_and_the_notes_on_their_deals(anya):
    anya.open().press("Продолжить партию")
    assert anya.wait_for_turn()
    assert (anya.table, anya.cards()) == (HOUSE_RULES, ["9C", "9S", "10C", "10S", "JS", "KC"])

    anya.open(f"/t/{RESIGNED}")(".deal-check.passed").click()
    expect(anya(".checks .passed")).to_have_count(4)

    expect(anya.open(f"/t/{FRIENDS}")('li[data-seat="0"] small')).to_contain_text("вы")
    anya.press("Чат")
    expect(anya.page.get_by_role("switch")).to_be_checked()


def test_history_lessons_and_puzzles(anya):
    expect(anya.open("/history")('.past-games [data-result="loss"]')).to_have_count(1)
    expect(anya.open(f"/t/{LESSONS}")(".lesson")).to_have_attribute("data-lesson", "attack")

    expect(anya.open("/puzzles")(":checked").first).to_have_value("hard")
    for grade, number, how in [("easy", 1, "clean"), ("medium", 2, "helped")]:
        anya(f'input[value="{grade}"]').check()
        expect(anya(f'.tile[href$="/{number}"]')).to_have_attribute("data-solved", how)
