"""Guests on other phones, as the host's Python sees them: frames in and frames out."""

import json
from random import Random

import pytest

from durak.offline.channel import MOST_GUESTS, MOST_SOCKETS, REQUESTS_AT_ONCE
from durak.offline.host import KEY, Host
from durak.records import loads
from durak.service.limits.settings import Limits
from durak.service.protocol.routes import ROUTES
from durak.service.rooms.client import Close
from tests.support.in_process import FakeClock, Loop

BORIS, VERA = "b" * 64, "c" * 64


class Pages:
    def __init__(self):
        self.pages, self.saves = {}, 0

    async def revision(self):
        return str(self.saves)

    async def load(self):
        return str(self.saves), b"".join(page for _, page in sorted(self.pages.items()))

    async def save(self, _, pages, count):
        self.pages = {n: page for n, page in (self.pages | pages).items() if n <= count}
        self.saves += 1
        return str(self.saves)


class Phone:
    def __init__(self, loop, pages, folder):
        async def start():
            return Host(pages, folder, self.clock, Random(folder.name), think_ms=0)

        folder.mkdir()
        self.loop, self.pages, self.clock = loop, pages, FakeClock()
        self.host = self.run(start())

    def run(self, coroutine):
        task = self.loop.create_task(coroutine)
        self.loop.run_forever()
        return task.result()

    def wait(self, seconds):
        self.clock.seconds += seconds
        for due, _, timer in list(self.clock.timers):
            if due <= self.clock.seconds and not timer.done():
                timer.set_result(None)
        self.loop.run_forever()

    def ask(self, method, address, body=None):
        return json.loads(self.run(self.host.answer(method, address, dumps(body).encode())).text)

    def connect(self, address, received):
        async def connect():
            return self.host.connect(address, received.append)

        return self.run(connect())

    def set_table(self, *others, deck=24):
        rules = {"players": 1 + len(others), "deck": deck}
        request = {"rules": rules, "seats": ["human", *others], "waits": True}
        table = self.ask("POST", "/tables", request)["table"]
        self.ask("POST", f"/tables/{table}/seats", {"name": "Anna"})
        return Owner(self, table)


def dumps(body):
    return "" if body is None else json.dumps(body)


class Player:
    def latest(self, kind):
        return next(one for one in reversed(self.messages()) if one["type"] == kind)

    @property
    def view(self):
        return self.latest("view")


class Owner(Player):
    def __init__(self, phone, table):
        self.phone, self.table, self.received = phone, table, []
        self.connection = phone.connect(table, self.received)
        self.send(type="hello")

    def send(self, **message):
        self.phone.run(self.connection.receive(json.dumps(message)))

    def messages(self):
        return [json.loads(text) for text in self.received if isinstance(text, str)]


class Guest(Player):
    def __init__(self, phone, table, key=BORIS):
        self.phone, self.table, self.received = phone, table, []
        self.channel = phone.connect(f"{table}/guest", self.received)
        if key:
            self.frame(f"join 0 {key}")

    def frame(self, text):
        self.phone.run(self.channel.receive(text))
        return self.received[-1]

    def ask(self, method, address, body=None):
        return json.loads(self.frame(f"ask 1 {method} {address} {dumps(body)}").split(" ", 3)[3])

    def games(self):
        return json.loads(self.frame("games 1 ").removeprefix("answer 1 200 "))

    def sit(self, name="Boris", **more):
        return self.ask("POST", f"/tables/{self.table}/seats", {"name": name} | more)

    def open(self, **hello):
        self.frame("open 2 ")
        self.send(type="hello", **hello)
        return self

    def send(self, **message):
        self.frame(f"say 2 {json.dumps(message)}")

    def messages(self):
        said = (str(frame).partition("say 2 ") for frame in self.received)
        return [json.loads(text) for before, _, text in said if not before]

    def leave_range(self):
        self.phone.run(self.channel.close())


def seated(phone, table, key=BORIS, name="Boris"):
    guest = Guest(phone, table, key)
    guest.sit(name)
    return guest.open()


def play(*players, moves=1000):
    for _ in range(moves):
        if mover := next((one for one in players if one.view["legal"]), None):
            mover.send(type="move", ply=mover.view["ply"], move=mover.view["legal"][0])
            continue
        return


@pytest.fixture
def start(tmp_path):
    """Each call is a new tab of the same phone."""
    loop, pages = Loop(), Pages()
    yield lambda: Phone(loop, pages, tmp_path / str(len(list(tmp_path.iterdir()))))
    loop.cancel_all_and_close()


@pytest.fixture
def phone(start):
    return start()


def test_each_guest_sees_his_own_hand_and_gets_the_game_from_his_own_seat(phone):
    anna = phone.set_table("human", "human")
    boris, vera = seated(phone, anna.table), seated(phone, anna.table, VERA, "Vera")
    assert boris.received[0] == f"table 0 {anna.table}"
    assert [one.view["seat"] for one in (anna, boris, vera)] == [0, 1, 2]
    hidden = {*anna.view["hand"], *vera.view["hand"]} - {anna.view["trump_card"]}
    shown = json.dumps(boris.view | {"opening": None})
    assert len(hidden) >= 11 and not [card for card in hidden if f'"{card}"' in shown]
    assert boris.games() == []
    play(anna, boris, vera)
    game = anna.view["game_id"]
    for seat, guest in ((1, boris), (2, vera)):
        assert [(one["game_id"], one["seat"]) for one in guest.games()] == [(game, seat)]
    assert [one["seat"] for one in phone.ask("GET", "/history")["games"]] == [0]


def test_only_two_routes_are_open_and_only_at_his_table(phone):
    solo = phone.set_table("easy")
    solo.send(type="resign")
    anna, other = phone.set_table("human"), phone.set_table("human")
    boris, saves = Guest(phone, anna.table), phone.pages.saves

    def open_routes(table):
        for route in ROUTES:
            phone.wait(1)
            path = route.path.format(table_id=table, game_id=solo.view["game_id"], number=1)
            if boris.ask(route.method, path, {}).get("code") != "not-host":
                yield route.name

    assert [*open_routes(other.table), *open_routes(solo.table)] == []
    for path in (f"{other.table}/seats?table_id={anna.table}", f"{anna.table}/../x/seats"):
        assert boris.ask("POST", f"/tables/{path}")["code"] == "not-host"
    assert boris.games() == [] and phone.pages.saves == saves
    allowed = {"POST /tables/{table_id}/seats", "DELETE /player/tables/{table_id}"}
    assert {*open_routes(anna.table)} == allowed


def test_no_key_or_token_gives_him_another_seat(phone):
    table = phone.ask("POST", "/tables", {"rules": {"players": 4}})["table"]
    token = phone.ask("POST", f"/tables/{table}/seats")["token"]
    boris = Guest(phone, table).open(player=KEY, token=token)
    assert boris.view["seat"] is None
    assert [boris.sit(request=one, seat=2)["seat"] for one in (None, "a", "b")] == [2, 2, 2]
    assert [seat["open"] for seat in boris.view["seats"]] == [False, True, False, True]
    assert Guest(phone, table, KEY).received[-1] == Close.MISBEHAVED


def test_his_key_gives_nothing_of_the_hosts_other_tables(phone):
    first = phone.set_table("human")
    seated(phone, first.table).send(type="resign")
    assert len(Guest(phone, first.table).games()) == 1
    assert Guest(phone, phone.set_table("human").table).games() == []


@pytest.mark.parametrize(
    "message",
    [
        {"type": "set_seat", "seat": 0, "kind": "master"},
        {"type": "set_table", "clock": 1},
        {"type": "add_seat", "chairs": 2},
        {"type": "remove_seat", "chairs": 2, "seat": 0},
        {"type": "start", "chairs": 2},
        {"type": "undo", "ply": 0},
        {"type": "aid", "on": True},
    ],
    ids=lambda message: message["type"],
)
def test_he_never_runs_the_table_however_long_the_host_is_on_home(phone, message):
    anna = phone.set_table("human")
    boris = seated(phone, anna.table)
    boris.send(type="resign")
    phone.run(anna.connection.close())
    phone.wait(60)
    saves = phone.pages.saves
    boris.send(**message)
    assert boris.latest("error")["code"] == "not-host"
    assert (boris.view["host"], phone.pages.saves) == (0, saves)


def test_he_chats_changes_his_face_and_asks_for_a_stand_in_and_a_rematch(phone):
    anna = phone.set_table("human")
    boris = seated(phone, anna.table)
    boris.send(type="chat", text="Hi")
    boris.send(type="set_face", face="cook")
    assert (anna.latest("chat")["text"], anna.view["seats"][1]["face"]) == ("Hi", "cook")
    phone.run(anna.connection.close())
    boris.send(type="stand_in", seat=0)
    assert boris.view["seats"][0]["stand_in"]
    boris.send(type="resign")
    boris.send(type="rematch")
    assert boris.view["seats"][1]["ready"]


def test_he_moves_for_no_other_seat(phone):
    anna = phone.set_table("human")
    boris = seated(phone, anna.table)
    boris.send(type="move", ply=0, move=anna.view["hand"][0], seat=0)
    assert (boris.latest("error")["code"], anna.view["moves"]) == ("wrong-seat", 0)


def test_the_table_waits_and_his_key_gets_the_seat_back_after_the_hosts_tab_is_killed(start):
    phone = start()
    anna = phone.set_table("human")
    boris = seated(phone, anna.table)
    play(anna, boris, moves=5)
    before = boris.view
    boris.leave_range()
    phone.wait(3600)
    assert anna.view["seats"][1]["away"] and anna.view["moves"] == 5

    phone = start()
    stranger = Guest(phone, anna.table, VERA)
    assert stranger.sit()["code"] == "table-full" and stranger.open().view["hand"] == []
    after = Guest(phone, anna.table).open(seated=True).view
    assert all(after[name] == before[name] for name in ("seat", "hand", "table", "ply"))


def test_a_game_that_ended_without_him_is_his_even_after_he_was_removed(phone):
    anna = phone.set_table("human")
    seated(phone, anna.table).leave_range()
    anna.send(type="resign")
    game = anna.view["game_id"]
    anna.send(type="set_seat", seat=1, kind="easy")
    anna.send(type="rematch")
    anna.send(type="resign")
    boris = Guest(phone, anna.table).open(seated=True)
    assert boris.latest("error")["cause"] == "removed"
    assert boris.received[-1] == f"close 2 {Close.REFUSED}"
    assert [(one["game_id"], one["result"]) for one in boris.games()] == [(game, "win")]


def test_six_play_and_each_record_has_the_number_of_one_for_whom_a_bot_stood_in(phone):
    anna = phone.set_table(*["human"] * 5, deck=36)
    keys = [digit * 64 for digit in "12345"]
    guests = [Guest(phone, anna.table, key) for key in keys]
    for guest, number in zip(guests, keys, strict=True):
        guest.sit(entropy=number)
        guest.open()
    guests.pop().leave_range()
    anna.send(type="stand_in", seat=5)
    for _ in range(1000):
        if anna.view["outcome"]:
            break
        play(anna, *guests, moves=20)
        phone.wait(1)
    for key in keys:
        (game,) = Guest(phone, anna.table, key).games()
        assert loads(game["record"]).tags["Entropy"].split(",")[game["seat"]] == key
        assert f'\n[Entropy ",{",".join(keys)}"]\n' in game["record"]


def test_he_does_not_get_the_seat_of_a_host_who_is_no_longer_waited_for(phone):
    anna = phone.set_table("human")
    boris = seated(phone, anna.table)
    boris.send(type="resign")
    phone.run(anna.connection.close())
    boris.send(type="rematch")
    phone.wait(60)
    assert boris.view["seats"][0]["left"]
    assert Guest(phone, anna.table, VERA).sit()["code"] == "table-full"


def test_his_newest_channel_replaces_the_others_and_guests_are_limited(phone):
    table = phone.set_table("human").table
    first, second = Guest(phone, table), Guest(phone, table)
    assert first.received[-1] == Close.LEFT
    others = [Guest(phone, table, key=None) for _ in range(MOST_GUESTS)]
    assert [one.received for one in others[-2:]] == [[f"table 0 {table}"], [Close.TRY_LATER]]
    second.leave_range()
    assert Guest(phone, table).received == [f"table 0 {table}"]


def test_sockets_and_requests_are_limited(phone):
    anna = phone.set_table("human")
    boris = Guest(phone, anna.table)
    frames = [boris.frame(f"open {number} ") for number in range(MOST_SOCKETS + 1)]
    assert frames[-2:] == [boris.received[0], f"close {MOST_SOCKETS} {Close.TRY_LATER}"]
    statuses = [boris.frame("games 1 ").split()[2] for _ in range(REQUESTS_AT_ONCE + 1)]
    assert statuses == ["200"] * REQUESTS_AT_ONCE + ["429"]
    phone.wait(1)
    assert boris.sit(more="x" * Limits().body_bytes)["code"] == "too-large"
    boris.send(type="hello", more="x" * Limits().message_bytes)
    assert boris.latest("error")["code"] == "too-large"


@pytest.mark.parametrize(
    "frames",
    [["shout 1 "], [b"open 1 "], ["open 2 "], ["say 2 " + "x" * 20_000], ["close 9 "] * 301],
    ids=["unknown", "binary", "opened twice", "too long", "flood"],
)
def test_one_who_misbehaves_is_cut_off_and_the_table_goes_on(phone, frames):
    anna = phone.set_table("human")
    boris = seated(phone, anna.table)
    for frame in frames:
        boris.frame(frame)
    assert boris.frame("games 1 ") == Close.MISBEHAVED
    assert anna.view["seats"][1]["away"] and len(phone.host.connections) == 1


def test_erasing_the_host_leaves_nothing_of_his_guests(phone):
    anna = phone.set_table("human")
    boris = seated(phone, anna.table)
    boris.send(type="resign")
    assert b"Boris" in b"".join(phone.pages.pages.values())
    assert phone.ask("DELETE", "/player") == {}
    stored = b"".join(phone.pages.pages.values())
    assert not [text for text in ("Boris", "Anna", anna.table) if text.encode() in stored]
    assert boris.received[-1] == Close.NORMAL
    assert phone.ask("GET", f"/tables/{anna.table}")["code"] == "no-table"
