"""One address with much to do holds up only itself."""

import asyncio

import pytest

from durak import Rules, records
from durak.service.limits.queues import FairQueue, LoopTurns
from durak.service.limits.rates import AddressLimit
from durak.service.rooms.opponents import Opponents
from tests.support.clients import against
from tests.support.games import FIRST_VIEW, long_game, random_game
from tests.support.study import DEFENDING, imported

GREEDY, OTHER = {"X-Forwarded-For": "10.0.0.1"}, {"X-Forwarded-For": "10.0.0.2"}


@pytest.fixture
def stalled(make_server):
    """A server whose engine takes a second over each call, and notes it in `calls`."""

    def make(**options):
        async def run(function, *arguments):
            server.calls.append(function)
            await server.clock.sleep(1)
            return function(*arguments)

        server = make_server(**options)
        server.thinkers.state, server.thinkers.run, server.calls = "ready", run, []
        return server

    return make


def ask(server, path, body, headers):
    request = server.http.build_request("POST", path, json=body, headers=headers)
    return server.start(server.answer(request))


def test_in_the_event_loop_addresses_take_turns(server):
    turns, order = LoopTurns(), []

    async def work(address):
        await turns.wait(address)
        order.append(address)

    async def everyone():
        await asyncio.gather(*map(work, "aaaaabb"))

    server.run(everyone())
    assert "".join(order) == "ababaaa"


def test_games_go_first_and_addresses_in_rotation_but_nothing_waits_for_ever(server):
    queue, order = FairQueue(server.clock), []

    async def work(name):
        async with queue.turn(name.lower(), in_game=name.isupper()):
            order.append(name)
            await server.clock.sleep(0.11)

    tasks = {name: server.start(work(name)) for name in "xcd" + "A" * 6 + "BB"}
    for name in "AAAAAB":
        server.start(work(name))
    tasks["d"].cancel()
    server.advance(5)
    assert "".join(order) == "xABABcAB" + "A" * 8
    assert len(queue) == 0


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8:1:2::1", "2001:db8:1:2:ffff::9", True),
        ("2001:db8:1:2::1", "2001:db8:1:3::1", False),
        ("::ffff:10.0.0.1", "10.0.0.1", True),
        ("::ffff:10.0.0.1", "::ffff:10.0.0.2", False),
    ],
)
def test_an_ipv6_subscriber_is_one_address(make_server, one, other, same):
    server = make_server(new_tables_per_minute=1)
    server.post("/api/tables", headers={"X-Forwarded-For": one})
    response = server.http.post("/api/tables", headers={"X-Forwarded-For": other})
    assert response.status_code == (429 if same else 200)


def test_empty_tables_never_keep_a_player_from_his_own(make_server):
    server = make_server(tables=5, tables_per_address=4)
    ann = against(server, "easy")
    ann.close()
    held = [server.socket(server.create(), additional_headers=GREEDY) for _ in range(5)]
    for socket in held[:4]:
        socket.hello()
    assert held[4].refused("hello") == "server-full"
    for _ in range(20):
        server.get(f"/api/tables/{server.create()}", headers=OTHER)
    assert server.join(ann.view["table_id"], ann.token).finish()["outcome"]
    assert [socket.sync()["phase"] for socket in held[:4]] == ["lobby"] * 4


def test_a_long_game_takes_the_place_of_many_tables(make_server):
    server = make_server(tables_per_address=3, body_bytes=99_999)
    start = {"from": {"record": records.dumps(long_game(450))}}
    against(server, *["easy"] * 4, **start)
    assert server.socket(server.create()).refused("hello") == "server-full"


def test_the_last_sockets_are_kept_for_addresses_with_few(make_server):
    server = make_server(sockets=25)
    table = server.create()
    greedy = [server.socket(table, additional_headers=GREEDY) for _ in range(21)]
    assert (greedy[19].errors(), greedy[20].close_code()) == ([], 1013)
    assert server.join(table).view


def test_an_address_has_only_so_many_requests_under_way(stalled):
    server = stalled(requests_per_address=3)
    pile = [ask(server, "/api/advice", DEFENDING, GREEDY) for _ in range(4)]
    assert pile[3].result().json()["code"] == "slow-down"
    assert server.http.get("/", headers=GREEDY).status_code == 200
    assert server.get("/api/info", headers=OTHER)


@pytest.mark.parametrize("part", [b"[]", b"1,"])
def test_a_large_body_may_not_be_all_tiny_parts(server, part):
    headers = {"Durak-Player": "k" * 32}
    response = server.http.post("/api/history/restore", content=part * 400_000, headers=headers)
    assert response.json()["code"] == "too-large"


def test_traffic_over_a_share_waits_its_turn(server):
    share = AddressLimit(server.clock, 100, 100, "")
    tasks = [server.start(share.wait_for(address, 100)) for address in "aaab"]
    server.advance(1)
    assert [task.done() for task in tasks] == [True, True, False, True]


def test_a_crowd_of_bots_takes_no_thinking_from_another_address(make_server):
    async def answer(_, *arguments):
        budgets.append(round(arguments[-1], 1))
        return FIRST_VIEW.legal_moves()[0]

    server, budgets = make_server(think_ms=300), []
    server.thinkers.state, server.thinkers.run = "ready", answer
    opponents = Opponents(server.context)
    for address in ["greedy"] * 30 + ["other"]:
        server.loop.create_task(opponents.move(address, "master", FIRST_VIEW, paced=False))
    server.advance(0.3)
    assert 127.5 in budgets[:4]
    assert sorted(budgets)[-2:] == [4.2, 127.5]


def test_a_hint_passes_another_addresss_pile_of_advice(stalled):
    server = stalled(studies_per_address=10)
    ann = against(server, "normal")
    ann.my_turn()
    pile = [ask(server, "/api/advice", DEFENDING, GREEDY) for _ in range(11)]
    assert pile.pop().result().json()["code"] == "server-full"
    hint = ask(server, f"/api/tables/{ann.view['table_id']}/hint", {"token": ann.token}, OTHER)
    while not hint.done():
        server.advance(1)
    assert hint.result().json()["move"] in ann.view["legal"]
    assert not any(advice.done() for advice in pile)


def test_a_review_waits_while_nobody_asks_and_then_makes_way(stalled):
    server = stalled(reviews_per_address=1)
    paths = [f"/api/games/{imported(server, random_game(Rules(), n))}/review" for n in (1, 2)]
    server.post(paths[0], headers=GREEDY)
    assert server.http.post(paths[1], headers=GREEDY).json()["code"] == "server-full"
    server.advance(60)
    assert len(server.calls) == 5
    assert server.post(paths[0], headers=GREEDY)["progress"] > 0
    server.advance(60)
    assert len(server.calls) == 10
    assert server.post(paths[1], headers=GREEDY)["state"] == "running"
    assert server.post(paths[0], headers=OTHER)["progress"] == 0


@pytest.mark.parametrize("route", ["GET /api/games/{}/frames", "POST /api/games/{}/review"])
def test_work_stops_when_its_asker_leaves(server, route):
    async def slowly(function, *_):
        calls.append(function)
        await server.clock.sleep(1)

    method, path = route.format(imported(server, random_game(Rules(), 1))).split()
    calls, server.thinkers.run_without_engine = [], slowly
    scope = {"type": "http", "method": method, "path": path, "query_string": b""}
    scope |= {"headers": [(b"host", b"localhost")], "client": ("10.0.0.1", 0)}
    askers = [asyncio.Queue() for _ in range(10)]
    for events in askers:
        events.put_nowait({"type": "http.request"})
        server.start(server.app(dict(scope), events.get, asyncio.Queue().put))
    for events in reversed(askers):
        events.put_nowait({"type": "http.disconnect"})
    server.advance(60)
    assert len(calls) == 1
