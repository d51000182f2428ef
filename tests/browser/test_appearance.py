"""The decks, the light table, people's faces and vibration."""

from itertools import product

from playwright.sync_api import expect

from tests.support.browser.clipping import NARROW, clipped_text
from tests.support.games import play, position

TWENTY = "6C 10C JC QC KC 7D 10D JD QD KD AD 8S 10S QS KS AS 6H 10H QH AH"
# Of each card in the hand: what is drawn in its corner, and whether anything lies on that.
CORNERS = """() => [...document.querySelectorAll(".hand .card")].map((card) => {
    const [text, seal, paper, pip] = ["text", ".seal", "[data-face] > rect", "text + path"].map(
        (part) => card.querySelector(part),
    );
    const [matrix, style] = [text.getScreenCTM(), getComputedStyle(text)];
    const onScreen = (x, y) => new DOMPoint(x, y).matrixTransform(matrix);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const { x, width } = text.getBBox();
    const baseline = text.y.baseVal[0].value;
    const top = baseline - pen.measureText(text.textContent).actualBoundingBoxAscent;
    const box = pip.getBoundingClientRect();
    const points = [
        ...[x, x + width].flatMap((x) => [top, baseline].map((y) => onScreen(x, y))),
        ...[box.left, box.right].flatMap((x) => [box.top, box.bottom].map((y) => ({ x, y }))),
    ];
    const colour = (node) => {
        pen.fillStyle = getComputedStyle(node).fill;
        pen.fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
    };
    return {
        card: card.dataset.card,
        covered: points.some(({ x, y }) => document.elementFromPoint(x, y) !== card),
        size: parseFloat(style.fontSize) * Math.hypot(matrix.a, matrix.b),
        sealed: getComputedStyle(seal).display !== "none",
        ink: colour(text),
        paper: colour(paper),
    };
})"""
COUNT_VIBRATIONS = "window.buzzes = 0; navigator.vibrate = () => ++buzzes"


def contrast(*colours):
    def light(colour):
        linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(map(light, colours)) / min(map(light, colours))


def test_twenty_cards_are_readable_on_a_phone_in_every_look(visit):
    game = play(position("9S 9D 7C 8C 9C 7H", TWENTY, stock="6D 8D 8H"), "9S")
    ann = visit((360, 640)).take_over(game, seat=1)
    ann.wait_for_turn()
    least_size, inks = {"classic": 19, "plain": 26}, {"two": 2, "four": 4}
    for deck, suits, table, indices in product(
        least_size, inks, ["dark", "light"], ["latin", "russian"]
    ):
        look = {"deck": deck, "suits": suits, "table": table, "indices": indices}
        ann.call("settings", "change", look)
        corners = {one["card"]: one for one in ann.page.evaluate(CORNERS)}
        assert len(corners) == 20
        assert [card for card, one in corners.items() if one["covered"]] == [], look
        assert min(one["size"] for one in corners.values()) >= least_size[deck], look
        assert min(contrast(one["ink"], one["paper"]) for one in corners.values()) >= 4.5, look
        assert contrast(corners["8S"]["paper"], corners["10S"]["paper"]) >= 1.7
        assert [card for card, one in corners.items() if one["sealed"]] == TWENTY.split()[-4:]

    ann.call("settings", "change", {"dim": False})
    for suits, count in inks.items():
        ann.call("settings", "change", {"suits": suits})
        corners = {one["card"]: one for one in ann.page.evaluate(CORNERS)}
        assert len({str(one["paper"]) for one in corners.values()}) == 1
        assert len({str(one["ink"]) for one in corners.values()}) == count


def test_the_light_table_comes_before_the_pages_modules(visit):
    ann = visit(table="light")
    ann.page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    expect(ann.open()("body")).to_have_css("background-color", "rgb(248, 241, 225)")
    expect(ann(".not-loaded")).to_have_count(1)


def test_a_face_is_picked_beside_the_name_and_changed_at_the_table(visit, server):
    table = server.create()
    bob = server.join(table, server.sit(table, "Bob", face="cook"))
    ann = visit().open(f"/t/{table}")
    expect(ann('.seating [src$="person-cook.svg"]')).to_be_visible()
    assert ann(".name-field input").bounding_box()["width"] > 200
    ann.press("Your face")
    ann.axe()
    ann.press("Sailor")
    ann.press("Sit down")
    bob.until(lambda view: view["seats"][1].get("face") == "sailor")
    expect(ann('.seat [src$="person-cook.svg"]')).to_be_visible()
    for name in ("Menu", "Settings", "Your face", "Granny"):
        ann.press(name)
    bob.until(lambda view: view["seats"][1].get("face") == "granny")
    expect(ann('.seat [src$="person-granny.svg"]')).to_have_count(1)
    ann.choose("Русский")
    assert clipped_text(ann, [*NARROW, (667, 375)]) == []


def test_the_phone_vibrates_only_when_the_player_has_to_move(visit):
    ann = visit()
    ann.tab.run_on_each_load(COUNT_VIBRATIONS)
    ann.take_over(position("AS 6S 9D 10D JD", "7S 8C 10C KC")).wait_for_turn()
    ann.page.evaluate("buzzes = 0")
    ann.tap("AS")  # The bot takes, the page passes for her, and she leads again.
    expect(ann(".seat:not([data-own]) .count")).to_have_text("5")
    ann.wait_for_turn()
    assert ann.page.evaluate("buzzes") == 1
    ann.press("Menu")
    ann.press("Settings")
    ann.page.get_by_role("switch", name="Vibrate").uncheck()
    ann.press("Close")
    ann.tap("6S")
    expect(ann('.call[data-move="take"]')).to_be_enabled()
    assert ann.page.evaluate("buzzes") == 1
