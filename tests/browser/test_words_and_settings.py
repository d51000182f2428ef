import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import durak
from tests.support.browser.positions import crowded
from tests.support.browser.visitor import DESKTOP
from tests.support.games import position

WEB = Path(durak.__file__).parent / "web"
AREAS = sorted(path.name for path in (WEB / "messages").glob("*.js") if path.stem != "reasons")
SCREENS = re.findall(r'import\("\./(screens/.+?)"\)', (WEB / "main.js").read_text(encoding="utf-8"))


def load(visitor, module, name="default"):
    return visitor.page.evaluate(f"async () => (await import('/static/{module}')).{name}")


def parameters(message):
    forms = message.values() if isinstance(message, dict) else [message]
    return {name for form in forms for name in re.findall(r"\{(\w+)\}", form)}


def imported_by(path, found):
    """Add a module to `found`, with all that it loads at once."""
    if path not in found:
        found[path] = path.read_text(encoding="utf-8")
        for name in re.findall(r'^(?:import .*|\}) from "(.+)";', found[path], re.MULTILINE):
            imported_by((path.parent / name).resolve(), found)
    return found


def test_both_languages_have_every_message(visit):
    ann, keys = visit().open_blank(), set()
    for area in AREAS:
        english, russian = map(load(ann, f"messages/{area}").get, ("en", "ru"))
        assert english.keys() == russian.keys()
        assert keys & english.keys() == set(), "another area has this key"
        keys |= english.keys()
        for key, message in english.items():
            assert parameters(message) == parameters(russian[key]), key
            assert not isinstance(message, dict) or message.keys() == {"one", "other"}, key
            assert not isinstance(russian[key], dict) or {"one", "few"} < russian[key].keys(), key
    source = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    used = set(re.findall(r'\b(?:t|rich)\("([^"]+)"', source))
    assert len(used) > 50
    assert used - keys == set()


def test_each_screen_loads_the_messages_that_it_uses(visit):
    ann = visit().open_blank()
    keys = {area: load(ann, f"messages/{area}")["en"].keys() for area in AREAS}
    keys["reasons.js"] = load(ann, "messages/reasons.js").keys()
    assert len(SCREENS) > 5
    for screen in SCREENS:
        modules = imported_by((WEB / screen).resolve(), {})
        areas = [path.name for path in modules if path.parent.name == "messages"]
        loaded = {key for area in areas for key in keys.get(area, ())}
        source = "".join(modules.values())
        assert set(re.findall(r'\b(?:t|rich)\("([^"]+)"', source)) - loaded == set(), screen
        for start in re.findall(r"\b(?:t|rich)\(`([^`$]+)\$", source):
            assert any(key.startswith(start) for key in loaded), (screen, start)


def test_russian_counts_cards_properly(visit):
    counted = "[1, 2, 5, 11, 21, 24].map((count) => t('cards', { count }))"
    script = (
        f"async () => {{ const {{ t }} = await import('/static/core/i18n.js'); return {counted} }}"
    )
    words = visit(locale="ru-RU").open_blank().page.evaluate(script)
    assert words == ["1 карта", "2 карты", "5 карт", "11 карт", "21 карта", "24 карты"]


def test_settings_apply_at_once_and_last(visit):
    ann = visit().take_over(position("QS 6H 7S KD 6D", "8D 9D"))
    assert ann.cards() == ["6D", "KD", "7S", "QS", "6H"]
    ann.press("Menu")
    ann.press("Settings")
    ann.choose("By rank")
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
    ann.open().press("Play Duel")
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
