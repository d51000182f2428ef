import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.positions import crowded
from tests.support.browser.visitor import DESKTOP
from tests.support.games import position


def test_settings_apply_at_once_and_last(visit):
    ann = visit().take_over(position("QS 6H 7S KD 6D", "8D 9D"))
    assert ann.cards() == ["6D", "KD", "7S", "QS", "6H"]
    ann.press("Menu")
    ann.press("Settings")
    ann.choose("By rank")
    expect(ann("details:has(.keys)")).to_have_css("display", "none")  # It is a touch screen.
    assert ann.cards() == ["6D", "7S", "QS", "KD", "6H"]
    queen = ann.card("QS").locator("text").first
    for choice, letter in [("Русский", "Д"), ("English", "Q"), ("В Д К Т", "Д"), ("J Q K A", "Q")]:
        ann.choose(choice)
        expect(queen).to_have_text(letter)
    ann.choose("Русский")
    expect(ann("dialog h2")).to_have_text("Настройки")
    expect(queen).to_have_text("Q")
    ann.choose("В Д К Т")
    ann.page.reload()
    expect(ann("html")).to_have_attribute("lang", "ru")
    expect(ann.card("QS")).to_have_attribute("aria-label", "дама пик")
    expect(ann.card("QS").locator("text").first).to_have_text("Д")


ODD = {"version": 1, "language": "xx", "pace": 7, "rules": {"players": 9}, "level": "gone"}
ODD["soloGame"] = {"rules": "duel", "customs": {"lead": 3}, "levels": [None, {}]}


@pytest.mark.parametrize(
    "storage",
    [
        "Storage.prototype.getItem = () => '{not json'",
        f"Storage.prototype.getItem = () => {json.dumps(json.dumps(ODD | {'list': [None, 3]}))}",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
    ],
    ids=["corrupt", "odd", "denied"],
)
def test_a_game_starts_whatever_the_storage(visit, storage):
    ann = visit()
    ann.tab.run_on_each_load(storage)
    if "getItem" in storage:
        ann.tab.run_on_each_load("Storage.prototype.setItem = () => { throw new Error('full') }")
    ann.open().press("Play Throw-in")
    expect(ann('.hand [role="button"]')).to_have_count(6)


def test_axe_finds_nothing_serious_at_home(visit):
    ann = visit().open()
    expect(ann("h1")).to_be_visible()
    ann.axe()
    for entry in ("Choose a game", "Settings", "Rules and tips"):
        ann.press(entry)
        expect(ann("dialog")).to_be_visible()
        ann("details").evaluate_all("all => all.forEach((details) => details.open = true)")
        ann.axe()
        ann.press("Close")


def test_axe_finds_nothing_serious_at_the_table(visit):
    ann = visit(DESKTOP, locale="ru-RU").take_over(crowded(18), seat=1)
    ann.wait_for_turn()
    ann.axe()
    ann.press("Меню")
    ann.press("Сдаться")
    ann.press("Сдаться")
    expect(ann(".ending")).to_be_visible()
    ann.axe()
