"""Which hands the board is given on one phone."""

import pytest

from tests.support.node import in_node
from tests.support.one_phone import share_phone

# A board that is so many views behind. Once it has caught up, whoever is asked uncovers his hand.
# For each view, the hands that the board then shows or has yet to show, before and after that tap.
FOLLOWED = """async (views, lag) => {
    const { Covering } = await load("screens/table/covering.js");
    const { asPlayed } = await load("screens/table/views.js");
    let queue = [];
    const rest = (view) => covering.shown((board.view = view));
    const catchUp = (left) => { while (queue.length > left) rest(queue.shift()); };
    const jump = (view) => { queue = []; rest(view); };
    const board = { view: null, hush() {}, jump, show: (view) => queue.push(view) };
    const covering = new Covering(board);
    const open = (some) => some.filter((one) => one?.hand.length).map((one) => one.seat);
    return views.map((view) => {
        covering.show(asPlayed(view));
        const waiting = open(queue);
        catchUp(view.legal.length ? 0 : lag);
        const before = open([board.view]);
        if (view.legal.length) covering.uncover();
        return [waiting, before, open([board.view])];
    });
}"""


@pytest.mark.parametrize("lag", [0, 3])
def test_a_hand_is_on_the_board_only_from_its_owners_tap_until_the_next_is_asked(server, lag):
    phone = share_phone(server, "human", "normal", "human", "normal", "human", "easy")
    phone.finish()
    phone.send("rematch")
    phone.until(lambda view: view["game"] == 2)
    phone.finish()
    views = [one for one in phone.seen if one["type"] == "view" and not one["outcome"]]
    tapped, covered = None, 0
    for view, (waiting, before, after) in zip(views, in_node(FOLLOWED, views, lag), strict=True):
        holder = (view["game"], view["seat"])
        tapped = tapped if tapped == holder else None
        assert {*waiting, *before} <= ({view["seat"]} if tapped else set())
        covered += not tapped
        if view["legal"]:
            assert after == [view["seat"]]
            tapped = holder
    assert covered > 20
    assert any(len({0, 2, 4} & {*view["playing"]}) == 1 for view in views), "the last one too"
