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
# Every card of a table with six full pairs, without drawing any.
SWEEP = """async () => {
    const { divide } = await import("/static/board/zones.js");
    const { placeCards } = await import("/static/board/layout.js");
    const strays = [];
    let placed = 0;
    for (let width = 320; width <= 2600; width += 95)
    for (let height = 300; height <= 1400; height += 100)
    for (const players of [2, 3, 4, 6]) for (const held of [1, 6, 11, 18, 30, 46]) {
        if (width < 560 && height < 500) continue;
        const zones = divide(width, height, players - 1);
        const hands = [Array(held).fill("7S"), ...Array(players - 1).fill(Array(held).fill(null))];
        const table = Array(6).fill({ attack: "7S", cover: "9S" });
        const scene = { hands, table, stock: 24, trumpCard: "6H", discards: 12 };
        for (const card of placeCards(scene, zones, { near: 0, trump: "H", spare: false })) {
            const zone = zones[card.pile] ?? zones.seats[card.pile.slice(5) - 1];
            const turn = (card.angle * Math.PI) / 180;
            const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
            const [dx, dy] = [card.w * (cos + 1.4 * sin) / 2, card.w * (1.4 * cos + sin) / 2];
            const over = Math.max(zone.x - card.x + dx, card.x + dx - zone.x - zone.w,
                zone.y - card.y + dy, card.y + dy - zone.y - zone.h);
            if (!(over <= Math.max(3, card.w * 0.07) && card.w > 12)) {
                strays.push([width, height, players, held, card.pile, over].join());
            }
            placed++;
        }
    }
    return [placed, strays.slice(0, 10)];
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


def test_every_card_stays_in_its_zone_on_any_screen(visit):
    placed, strays = visit().open_blank().page.evaluate(SWEEP)
    assert placed > 100_000
    assert strays == []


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
