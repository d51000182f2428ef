"""Nothing overflows, overlaps or scrolls, however crowded the table."""

import json
from itertools import combinations

import pytest

from tests.support.browser.clipping import WIDE_FONTS
from tests.support.browser.positions import crowded
from tests.support.browser.visitor import DESKTOP, PHONE, SIDEWAYS

SIZES = [PHONE, (360, 560), (412, 915), SIDEWAYS, (844, 390), (768, 1024), (1024, 600), DESKTOP]
PARTS = (
    ".toolbar .icon-button, .pill, .pile > .seat, .stock, .discards, .on-table, .hand,"
    ".prompt > span, .log, .dock .seat, .call"
)
MEASURE = """(parts) => {
    const boxOf = (node) => {
        const boxes = (node.matches(".pile") ? [...node.children] : [node])
            .map((each) => each.getBoundingClientRect());
        const edge = (pick, side) => pick(...boxes.map((box) => box[side]));
        return [node.className, edge(Math.min, "left"), edge(Math.min, "top"),
            edge(Math.max, "right"), edge(Math.max, "bottom")];
    };
    const all = (selector) => [...document.querySelectorAll(selector)];
    const cards = all(".hand .card");
    const marks = (card) => [card.querySelector("text"), card.querySelector("text + *")];
    const shows = (card) => marks(card).every((mark) => {
        const { x, y, width, height } = mark.getBoundingClientRect();
        return [0.2, 0.8].every((share) =>
            document.elementFromPoint(x + width * share, y + height * 0.6) === card);
    });
    const sizeOf = (text) => {
        const { a, b } = text.getScreenCTM();
        return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    };
    const spills = (part) => {
        const [own, seat] = [part, part.closest(".seat")].map((n) => n.getBoundingClientRect());
        return own.left < seat.left || own.right > seat.right || part.scrollWidth > own.width + 1;
    };
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
        boxes: all(parts).filter((node) => node.checkVisibility()).map(boxOf),
        covered: cards.filter((card) => !shows(card)).map((card) => card.dataset.card),
        index: Math.min(...cards.map((card) => sizeOf(card.querySelector("text")))),
        spilt: all(".pile :is(.count, .badge, .role)").filter(spills).map((n) => n.className),
        page: [scrollWidth, scrollHeight],
    };
}"""


def overlap(one, other):
    across = min(one[3], other[3]) - max(one[1], other[1])
    down = min(one[4], other[4]) - max(one[2], other[2])
    return min(across, down) > 1


@pytest.mark.parametrize(("cards", "locale"), [(18, "ru-RU"), (30, "en-GB")])
def test_six_players_six_pairs_and_a_big_hand_fit(visit, cards, locale):
    ann = visit(SIDEWAYS, locale=locale).take_over(crowded(cards), seat=1)
    ann.wait_for_turn()
    assert (len(ann.cards()), len(ann.cards(".on-table .card"))) == (cards, 11)
    ann.page.evaluate(WIDE_FONTS)
    for width, height in SIZES:
        ann.resize((width, height))
        found, where = ann.page.evaluate(MEASURE, PARTS), f"at {width} by {height}"
        boxes = found["boxes"]
        assert found["page"] == [width, height], where
        assert [b for b in boxes if min(b[1:]) < 0 or b[3] > width or b[4] > height] == [], where
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == [], where
        assert found["spilt"] == [], where
        assert found["covered"] == [], where
        assert found["index"] >= 16, where


def test_a_new_node_on_the_board_does_not_restyle_the_whole_page(visit, browser):
    """Chromium does so for any rule, on any screen, like `:has(a) b > :last-child`."""
    ann = visit().take_over(crowded(18), seat=1)
    ann.wait_for_turn()
    ann.resize(PHONE)
    browser.start_tracing(page=ann.page, categories=["devtools.timeline"])
    ann(".board").evaluate(
        "(board) => board.appendChild(document.createElement('p')).getBoundingClientRect()"
    )
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [e["args"]["elementCount"] for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < ann("*").count() / 10
