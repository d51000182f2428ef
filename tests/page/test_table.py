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

# What the player is told of a message that can't go yet: in the notices, and in toasts.
TOLD = """async (status, type, isHeld) => {
    const { newState, troubleOf } = await load("screens/table/state.js");
    const { commandsAt } = await load("screens/table/commands.js");
    (await load("core/i18n.js")).addMessages((await load("messages/device.js")).default);
    const [state, toasts] = [{ ...newState("a"), status }, []];
    const connection = { send: () => new Promise(() => {}) };
    const uses = { connection, toast: (text) => toasts.push(text), onWaiting() {} };
    commandsAt(state, uses).send({ type }, isHeld ? () => true : undefined);
    return [troubleOf(state), toasts];
}"""


@pytest.mark.parametrize(
    ("status", "kind", "is_held", "told"),
    [
        ("starting", "resign", True, ["device.waits", []]),
        ("starting", "undo", False, [None, ["The game is starting. One moment…"]]),
        ("starting", "set_face", True, [None, []]),
        ("offline", "set_face", True, ["table.reconnecting", []]),
    ],
)
def test_what_is_said_of_a_message_that_waits(status, kind, is_held, told):
    assert in_node(TOLD, status, kind, is_held) == told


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
