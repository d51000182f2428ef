"""What the table's screen makes of the service's views, and what it sends."""

import pytest

from tests.support.node import in_node

BOB, CY = "b" * 32, "c" * 32

# Whether each player's place is shown as empty, and the news, from one view to the next.
FOLLOWED = """async (info, before, view) => {
    (await load("core/host.js")).setHostInfo(info);
    const { asPlayed } = await load("screens/table/views.js");
    const { newsBetween } = await load("screens/table/news.js");
    const news = newsBetween(before, view, false).map(([, key]) => key);
    return [asPlayed(view).seats.map(({ away }) => away), news];
}"""

# Two taps on Rematch without a connection, and the views in which it would still be sent.
HELD = """async (view, later) => {
    const { newState, setStatus, setView, troubleOf } = await load("screens/table/state.js");
    const { commandsAt } = await load("screens/table/commands.js");
    const [state, due] = [newState(view.table_id), []];
    setView(state, view, 0);
    setStatus(state, "offline");
    const connection = { send: (_, stillDue) => new Promise(() => due.push(later.map(stillDue))) };
    const dealChecker = { entropyForRematch: () => "c0ffee" };
    const { rematch } = commandsAt(state, { connection, dealChecker, onWaiting() {} });
    const atFirst = troubleOf(state);
    rematch(view);
    rematch(view);
    return [atFirst, troubleOf(state), due];
}"""


@pytest.fixture
def game_over(server):
    """Between two people without names."""
    table = server.create()
    host = server.join(table, server.sit(table, ""))
    bob = server.join(table, server.sit(table, "", player=BOB))
    bob.send("resign")
    server.advance(0)
    return table, host, bob


@pytest.mark.parametrize(
    ("key", "empty", "news"), [(BOB, False, "news.back"), (CY, True, "news.sat-down")]
)
def test_a_newcomer_without_a_name_is_not_taken_for_the_loser(server, game_over, key, empty, news):
    table, host, bob = game_over
    bob.send("leave")
    server.advance(0)
    before = host.sync()
    server.join(table, server.sit(table, "", player=key))
    found = in_node(FOLLOWED, server.get("/api/info"), before, host.sync())
    assert found == [[False, empty], [news]]


def test_a_player_keeps_his_place_and_is_no_news_when_a_chair_before_his_goes(server, game_over):
    table, host, _ = game_over
    host.send("set_seat", seat=1, kind="human")
    host.send("add_seat", chairs=2, kind="human")
    server.join(table, server.sit(table, "", player=BOB, seat=2))
    before = host.sync()
    host.send("remove_seat", chairs=3, seat=1)
    assert in_node(FOLLOWED, server.get("/api/info"), before, host.sync()) == [[False, False], []]


def test_a_rematch_waits_for_the_connection_once_and_only_while_it_is_due(server, game_over):
    _, host, bob = game_over
    view = host.sync()
    host.send("rematch")
    ready = host.sync()
    bob.send("rematch")
    server.advance(0)
    found = in_node(HELD, view, [view, ready, host.sync()])
    assert found == ["table.reconnecting", "table.waits.rematch", [[True, False, False]]]
