"""Dialogs under taps and under Back, the keyboard's focus, and files that fail to load."""

from playwright.sync_api import expect

from tests.support.browser.visitor import DESKTOP, centre
from tests.support.games import play, position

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
    ann.press("Меню")
    ann.press("Мои партии")
    settle(ann)
    assert entries_behind(ann) == behind + 1
    ann.page.go_back()
    expect(ann("h1")).to_have_text("Задачи")
    assert ann.page.evaluate("history.state.place.shown") == 3
    ann.press("Меню")
    ann.press("Закрыть")
    settle(ann)
    ann.page.go_back()
    expect(ann("h1")).to_have_text("Дурак")


RING = """() => {
    const node = document.activeElement;
    const outlined = (one) => getComputedStyle(one).outlineStyle !== "none";
    return [node, ...node.children].some(outlined) ? node.className || node.localName : null;
}"""


def ring_is_on(ann, what):
    ann.page.wait_for_function(f"(what) => ({RING})() === what", arg=what)


def test_the_focus_is_shown_to_the_keyboard_alone_and_is_never_lost(visit):
    stock = "JC JD JS QC QD QS KC KD KS AC AD AS 6H"
    game = position("6C 6D 6S 7C 7D 7S", "8C 8D 7H 9C 9D 9S", stock=stock, pace="several")
    game = play(game, "6S done 6S/7H 6C 6D 7C 7D")
    ann = visit(DESKTOP).take_over(game)
    keyboard = ann.page.keyboard
    ann.wait_for_turn()
    ann.press("Menu")
    keyboard.press("Escape")
    settle(ann)
    assert ann.page.evaluate(RING) is None

    keyboard.press("ArrowRight")
    keyboard.press("Enter")
    expect(ann(".hand .card")).to_have_count(6)
    ring_is_on(ann, "card")

    def enter(name):
        ann.page.get_by_role("button", name=name).last.press("Enter")

    enter("Menu")
    ring_is_on(ann, "dialog-body")
    enter("Settings")
    settle(ann, "Settings")
    keyboard.press("Escape")
    ring_is_on(ann, "icon-button")
    enter("Menu")
    enter("Home")
    ring_is_on(ann, "h1")
    enter("Throw-in for two · Normal")
    ring_is_on(ann, "card")


def test_what_failed_to_load_once_is_asked_for_again(visit):
    ann = visit()
    for file in ("guide.css", "guide/en.js", "epaulettes.svg", "puzzles/list.js"):
        ann.page.route(f"**/{file}", lambda route: route.abort(), times=1)
    ann.page.route("**/core/router.js", lambda route: route.abort(), times=1)
    ann.open()
    expect(ann(".not-loaded")).to_have_css("animation-name", "appear")
    ann(".not-loaded").evaluate("note => note.getAnimations()[0]?.finish()")
    expect(ann(".not-loaded")).to_be_visible()
    ann.page.route("**/home.css", lambda route: route.abort(), times=1)
    ann.page.reload()
    expect(ann(".home")).to_have_css("display", "grid")
    ann.press("Rules and tips")
    expect(ann(".toast")).to_be_visible()
    expect(ann("dialog")).to_have_count(0)
    ann.press("Rules and tips")
    expect(ann(".guide h2").first).to_have_css("display", "flex")
    expect(ann(".guide img")).not_to_have_js_property("naturalWidth", 0)
    ann.press("Close")
    ann.press("Puzzles")
    expect(ann("h1")).to_have_text("Puzzles")
    screen = ann("#app").element_handle()
    ann.page.route("**/api/history", lambda route: route.abort(), times=1)
    for name in ("Menu", "My games", "Try again"):
        ann.press(name)
    expect(ann("h1")).to_have_text("My games")
    assert screen.evaluate("node => node.isConnected"), "the page was loaded again"
    assert sum("ERR_FAILED" in error for error in ann.errors) == 7
    ann.forgive("ERR_FAILED")
