"""Dialogs under taps and under Back, the keyboard's focus, and files that fail to load."""

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, centre
from tests.helpers import position

OPEN = "async (title) => { (await import('/static/core/widgets.js')).openDialog(title, []) }"


def settle(ann, *titles):
    """Wait until just these dialogs are open, and the history has an entry for each."""
    expect(ann("dialog .dialog-head h2")).to_have_text(list(titles))
    ann.page.wait_for_function("(open) => history.state.dialogs === open", arg=len(titles))


def entries_behind(ann):
    return ann.page.evaluate("navigation.currentEntry.index")


def test_a_tap_outside_a_dialog_only_closes_it(visit):
    ann = visit().take_over(position("7S 6D 6C 8H 9H", "9S 8D 8C"))
    ann.wait_for_turn()
    mouse, card = ann.page.mouse, ann.index_of("9H")
    ann.page.evaluate(OPEN, "Note")
    ann.page.touchscreen.tap(*card)
    settle(ann)
    ann.page.evaluate(OPEN, "Note")
    for start, end in [(centre(ann("dialog h2")), card), (card, centre(ann("dialog h2")))]:
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()
        settle(ann, "Note")
    mouse.dblclick(*card)
    settle(ann)
    expect(ann(".board[data-asked]")).to_have_attribute("data-moves", "0")

    ann.resize(DESKTOP)
    for name in ("Menu", "Rules and tips", "Rules and tips"):
        ann.page.get_by_role("button", name=name).dblclick()
        settle(ann, name)
        ann.press("Close")
        settle(ann)
    assert ann.server.get(f"/api/tables/{ann.table}")["moves"] == 0


def test_back_closes_the_top_dialog_and_no_entry_is_left_over(visit):
    ann = visit().open()
    ann.press("Puzzles")
    expect(ann("h1")).to_have_text("Puzzles")
    screen, behind = ann("main").element_handle(), entries_behind(ann)
    ann.press("Menu")
    ann.page.evaluate(OPEN, "Note")
    settle(ann, "Menu", "Note")
    ann.page.go_back()
    settle(ann, "Menu")
    ann.press("Rules and tips")
    settle(ann, "Rules and tips")
    ann.page.go_back()
    settle(ann)
    ann.page.go_forward()
    settle(ann)
    assert screen.evaluate("node => node.isConnected")

    ann.press("Menu")
    ann.press("Settings")
    ann.choose("Русский")
    settle(ann, "Настройки")
    expect(ann("h1")).to_have_text("Задачи")
    ann.page.reload()
    settle(ann)
    assert entries_behind(ann) == behind

    ann.page.evaluate("""async () => (await import("/static/core/router.js"))
        .keepPlace({ shown: 3 }, new AbortController().signal)""")
    ann.press("Меню")
    ann.press("Мои партии")
    expect(ann("h1")).to_have_text("Мои партии")
    assert entries_behind(ann) == behind + 1
    ann.page.go_back()
    expect(ann("h1")).to_have_text("Задачи")
    assert ann.page.evaluate("history.state.place.shown") == 3
    ann.press("Меню")
    ann.press("Закрыть")
    settle(ann)
    ann.page.go_back()
    expect(ann("h1")).to_have_text("Дурак")
