"""Importing a file of many games."""

import pytest
from playwright.sync_api import expect

from durak import Rules
from durak.records import Record, dumps
from tests.support.browser.clipping import NARROW, clipped_text
from tests.support.browser.importing import REFUSE, expect_summary
from tests.support.games import random_game


def played(seed, *names):
    return dumps(Record(random_game(Rules(), seed=seed), names))


@pytest.mark.both_hosts
def test_a_file_of_many_games_is_imported_once_and_its_faults_are_told(visit):
    first = played(1, "Борис", "Аня")
    bad = played(2, "Аня", "Вера").replace("[Name1", "[Name0")
    games = [first, bad, played(3, "Аня", "Глеб"), first, played(4, "Дина", "Егор"), first[:-9]]
    text = "\n".join(games)
    ann = visit().open("/history")

    ann.page.evaluate(REFUSE, [None, "quota"])
    ann.bring(text.encode())
    expect(ann("dialog .person .name")).to_have_text(["Аня", "Борис", "Глеб", "Дина", "Егор"])
    assert not clipped_text(ann, NARROW)
    ann.press("Аня")
    expect_summary(ann, "Not finished", "Not imported: 2", "Added: 1")
    line, last = first.count("\n") + 5, text.count("\n") + 1
    expect(ann("dialog li:has(.failed)")).to_contain_text(
        [
            "Stopped after 3 of 6. Too much has been stored",
            f"game 2Line {line}: the tag Name0 is also on line {line - 1}",
            f"game 6Line {last}: ",
        ]
    )
    ann.press("Close")

    ann.bring(text.replace("\n", "\r\n").encode("utf-8-sig"))
    ann.press("Аня")
    expect_summary(ann, "Not imported: 2", "Added: 2", "Already in your games: 2")
    ann.press("Close")
    expect(ann(".past-game bdi")).to_have_text(["Дина and Егор", "Глеб", "Борис"])
    expect(ann(".past-game .name b")).to_have_count(2)

    ann.bring(text.encode(), (played(5, "Аня", "Вера") * 2).encode(), first.encode() * 1001)
    ann.press("None of them")
    expect_summary(ann, "Not imported: 3", "Added: 1", "Already in your games: 5")
    expect(ann("dialog .failed").first).to_contain_text("up to 1000 games")
    ann.forgive("400")
    ann.forgive("413")
    ann.press("Close")

    ann(".past-game:has-text('Дина')").click()
    expect(ann(".toolbar-title")).to_contain_text("Дина · Егор")
    ann.page.keyboard.press("End")
    expect(ann(".happened")).to_contain_text("durak")
    expect(ann("main")).not_to_contain_text("You")


def test_one_game_in_another_encoding_keeps_no_other_out(visit):
    ann = visit().open("/history")
    ann.bring(played(1, "Ann", "Bob").encode() + played(2, "Ann", "José").encode("latin-1"))
    ann.press("Ann")
    expect_summary(ann, "Not imported: 1", "Added: 1")
    expect(ann("dialog .failed")).to_contain_text("UTF-8")
