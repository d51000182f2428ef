"""Exporting the history and bringing it back, through the page alone."""

import json
import re

import pytest
from playwright.sync_api import expect

from durak import Rules
from durak.records import Record, dumps
from tests.support.browser.clipping import NARROW, clipped_text
from tests.support.browser.importing import REFUSE, expect_summary
from tests.support.games import random_game


def history_file(games, **fields):
    content = {"format": "durak-history", "version": 1, "games": games} | fields
    return json.dumps(content, ensure_ascii=False, indent=2)


def played(seed):
    record = dumps(Record(random_game(Rules(), seed=seed), ["Аня", f"Друг {seed}"]))
    return {"record": record, "seat": 0, "time": "2020-05-01T12:00:00Z"}


def marks(**solved):
    return {"durak.puzzles": json.dumps({"version": 1, "solved": solved})}


@pytest.mark.both_hosts
def test_a_history_is_exported_and_brought_back_in_another_browser(visit):
    ann = visit(storage=marks(**{"3": "clean", "4": "tried"})).open("/history")
    ann.press("Play")
    ann.wait_for_turn()
    ann.resign()
    expect(ann(".ending")).to_be_visible()
    ann.go_to("/history")
    games = [played(1), played(2) | {"imported": True, "date": "2020-05-01"}, played(3)]
    ann.bring(history_file(games).replace("\n", "\r\n").encode("utf-8-sig"))
    expect_summary(ann, "Added: 3")
    ann.press("Close")
    expect(ann(".past-game bdi")).to_have_text(["Normal", "Друг 1", "Друг 2", "Друг 3"])
    with ann.page.expect_download() as download:
        ann.press("Export")
    expect(ann("dialog")).to_contain_text("4 games")
    ann.press("Close")
    assert re.fullmatch(r"durak-history-\d{4}-\d\d-\d\d\.json", download.value.suggested_filename)
    data = download.value.path().read_bytes()
    assert json.loads(data)["puzzles"] == {"3": "clean", "4": "tried"}
    ann.bring(data, data)
    expect_summary(ann, "Already in your games: 8")

    phone = visit(storage=marks(**{"4": "helped"})).open("/history")
    phone.bring(data)
    expect_summary(phone, "Added: 4", "Puzzle results added: 1")
    phone.press("Close")
    for part in (".past-game .name", ".past-game .when", ".totals tr"):
        expect(phone(part)).to_have_text(ann(part).all_text_contents())
    stored = json.loads(phone.page.evaluate("localStorage['durak.puzzles']"))
    assert stored["solved"] == {"3": "clean", "4": "helped"}
    # The chart's scale overhangs it on purpose.
    assert not [fault for fault in clipped_text(phone, NARROW) if "div.axis" not in fault]


@pytest.mark.both_hosts
def test_what_cannot_be_brought_back_is_told_with_its_cause(visit):
    ann = visit().open("/history")
    good = history_file([played(1)])
    files = {
        "cut off": good[:-40].encode(),
        "Line 2: this is not UTF-8": good.replace("{", '{\r\n"я": 1,', 1).encode("cp1251"),
        "save it as UTF-8": good.encode("utf-16"),
        "newer version": history_file([], version=2).encode(),
        "neither": b'{"milk": 2}',
        "at most 20": history_file([0] * 20_001).encode(),
    }
    ann.bring(*files.values())
    expect(ann("dialog .failed")).to_contain_text(list(files))
    ann.press("Close")

    cut = played(2) | {"record": played(2)["record"][:-30]}
    games = [played(1), cut, played(3) | {"seat": 5}, played(4), played(5)]
    data = history_file(games, puzzles={"1": "clean", "2": "?", "99999": "clean"})
    ann.page.evaluate(REFUSE, [None, "slow-down", None, "storage"])
    ann.bring(data.encode("utf-8-sig"))
    expect(ann("dialog [role=status]")).to_contain_text("takes a while")
    expect_summary(ann, "Not finished", "Added: 2", "Puzzle results added: 1")
    expect(ann("dialog .failed")).to_contain_text(re.compile("Stopped after 2 of 5. .*save"))
    assert not clipped_text(ann, NARROW)
    ann.press("Close")

    ann.page.evaluate(REFUSE, ["slow-down"] * 100)
    ann.bring(data.encode())
    expect(ann("dialog [role=status]")).to_contain_text("takes a while")
    ann.press("Stop")
    expect(ann("dialog .failed")).to_have_text("Stopped after 0 of 5.")
    ann.press("Close")

    ann.page.evaluate(REFUSE, [])
    ann.bring(data.encode())
    expect_summary(ann, "Not imported: 2", "Added: 1", "Already in your games: 2")
    expect(ann("dialog li:has(.failed)")).to_contain_text(
        [re.compile("game 2Line"), re.compile("game 3.*the seats are 0 to 1")]
    )
    expect(ann(".past-game bdi")).to_have_text(["Друг 1", "Друг 4", "Друг 5"])
    ann.forgive("400")
