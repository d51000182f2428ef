"""The device's host in process: tabs that share one storage, which may fail."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from durak.offline.database import PAGE_BYTES
from durak.offline.host import Host
from durak.service.errors import Refusal
from durak.storage.migrations.schema import MIGRATIONS
from tests.support.in_process import FakeClock, Loop


class Storage:
    def __init__(self):
        self.pages, self.saves, self.largest_save = {}, 0, 0
        self.is_full = self.is_refused = False
        self.before_save = lambda: None

    async def revision(self):
        if self.is_refused:
            raise Refusal("storage", "refused")
        return str(self.saves)

    async def load(self):
        return await self.revision(), self.content()

    async def save(self, revision, pages, count):
        if self.is_full:
            raise Refusal("storage", "full")
        self.before_save()
        if revision != await self.revision():
            return None
        self.pages = {n: page for n, page in (self.pages | pages).items() if n <= count}
        self.saves, self.largest_save = self.saves + 1, max(self.largest_save, len(pages))
        return await self.revision()

    def content(self):
        return b"".join(self.pages[number + 1] for number in range(len(self.pages)))

    def hold(self, content):
        starts = range(0, len(content), PAGE_BYTES)
        self.pages = {n: content[at : at + PAGE_BYTES] for n, at in enumerate(starts, 1)}
        self.saves += 1


class Tab:
    def __init__(self, loop, storage, folder, load_engine=None):
        async def start():
            return Host(storage, folder, FakeClock(), Random(folder.name), 0, load_engine)

        folder.mkdir()
        self.loop, self.received = loop, []
        self.host = self.run(start())

    def run(self, coroutine):
        task = self.loop.create_task(coroutine)
        self.loop.run_forever()
        return task.result()

    def ask(self, method, address, body=None):
        data = b"" if body is None else json.dumps(body).encode()
        return json.loads(self.run(self.host.answer(method, address, data)).text)

    def deal(self):
        table = self.ask("POST", "/tables", {"seats": ["human", "normal"]})["table"]
        self.ask("POST", f"/tables/{table}/seats")
        return self.join(table)

    def join(self, table):
        async def connect():
            return self.host.connect(table, self.received.append)

        self.connection = self.run(connect())
        self.send(type="hello", player="any key at all")
        return table

    def send(self, **message):
        self.run(self.connection.receive(json.dumps(message)))

    def latest(self, kind):
        messages = (json.loads(text) for text in reversed(self.received) if isinstance(text, str))
        return next(message for message in messages if message["type"] == kind)

    @property
    def view(self):
        return self.latest("view")

    def move(self, choice=0):
        self.send(type="move", ply=self.view["ply"], move=self.view["legal"][choice])

    def finish(self):
        while not self.view["outcome"]:
            self.move()
        return self.view["game_id"]

    def games(self):
        return [game["game_id"] for game in self.ask("GET", "/history")["games"]]


@pytest.fixture
def storage():
    return Storage()


@pytest.fixture
def open_tab(storage, tmp_path):
    loop, tabs = Loop(), []

    def make(**options):
        tabs.append(Tab(loop, storage, tmp_path / str(len(tabs)), **options))
        return tabs[-1]

    yield make
    loop.cancel_all_and_close()


def test_every_view_is_saved_before_it_is_shown(open_tab, storage):
    tab = open_tab()
    table = tab.deal()
    storage.largest_save = 0
    for _ in range(5):
        tab.move()
        after_a_kill = open_tab()
        after_a_kill.join(table)
        assert after_a_kill.view == tab.view
    assert storage.largest_save <= 2
    game = tab.finish()
    assert open_tab().games() == [game]


def test_with_no_engine_yet_a_hint_marks_nothing_and_master_does_not_move(open_tab):
    tries = []

    async def load_engine():
        tries.append(True)
        raise Refusal("no-engine", "the connection is dead")

    tab = open_tab(load_engine=load_engine)
    table = tab.deal()
    assert not tries
    assert tab.ask("POST", f"/tables/{table}/hint")["code"] == "no-engine"
    tab.finish()
    assert not tab.ask("GET", "/history")["games"][0]["helped"]

    table = tab.ask("POST", "/tables", {"seats": ["human", "master"]})["table"]
    tab.ask("POST", f"/tables/{table}/seats")
    tab.join(table)
    if tab.view["legal"]:
        tab.move()
    assert (tab.view["turn"], len(tries)) == (1, 2)


def test_a_second_tab_follows_the_game_and_may_play_on(open_tab):
    first, second = open_tab(), open_tab()
    second.join(first.deal())
    while not first.view["outcome"]:
        first.move()
        second.run(second.host.follow_other_tab())
        assert second.view == first.view
        first, second = second, first
    assert first.games() == second.games() == [first.view["game_id"]]


def overtake(storage, action):
    """Let what `action` saves arrive during the next save, which was made without it."""
    before = storage.pages.copy(), storage.saves
    action()
    after = storage.content()
    storage.pages, storage.saves = before

    def arrive():
        storage.before_save = lambda: None
        storage.hold(after)

    storage.before_save = arrive


def test_of_two_moves_at_once_in_one_game_the_later_is_refused(open_tab, storage):
    first, second = open_tab(), open_tab()
    table = second.join(first.deal())
    overtake(storage, first.move)
    second.move(-1)
    assert second.latest("error")["code"] == "stale-ply"
    second.run(second.host.follow_other_tab())
    assert second.view == first.view
    assert open_tab().ask("GET", f"/tables/{table}")["steps"] == first.view["steps"]


def test_moves_at_once_in_two_games_are_both_kept(open_tab, storage, tmp_path):
    first, second = open_tab(), open_tab()
    first.deal(), second.deal()
    overtake(storage, first.finish)
    assert {second.finish(), first.view["game_id"]} == set(open_tab().games())
    (tmp_path / "copy").write_bytes(storage.content())
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_full_storage_changes_nothing_and_the_game_goes_on_afterwards(open_tab, storage):
    tab = open_tab()
    table, view = tab.deal(), tab.view
    storage.is_full = True
    tab.send(type="resign")
    assert (tab.latest("error")["code"], tab.view, tab.games()) == ("storage", view, [])
    assert [one["table_id"] for one in tab.ask("GET", "/player/tables")["tables"]] == [table]
    storage.is_full = False
    assert [tab.finish()] == open_tab().games()


def test_refused_storage_is_not_taken_for_an_empty_history(open_tab, storage):
    storage.is_refused = True
    tab = open_tab()
    assert tab.ask("GET", "/history")["code"] == "storage"
    assert tab.ask("GET", "/puzzles/1")["id"] == 1


@pytest.mark.parametrize(
    ("script", "code"),
    [("PRAGMA user_version = 99", "newer-format"), ("CREATE TABLE tables (other)", "damaged")],
)
def test_a_database_that_cannot_be_used_is_left_alone(open_tab, storage, tmp_path, script, code):
    storage.hold(content := database_after(script, tmp_path))
    assert open_tab().ask("POST", "/tables", {"seats": ["human", "easy"]})["code"] == code
    assert storage.content() == content


@pytest.mark.parametrize("is_full", [False, True])
def test_a_migration_is_saved_at_once_or_else_with_the_first_write(
    open_tab, storage, tmp_path, is_full
):
    storage.hold(old := database_after(f"{MIGRATIONS[0]} PRAGMA user_version = 1", tmp_path))
    storage.is_full = is_full
    tab = open_tab()
    assert tab.games() == open_tab().games() == []
    assert (storage.content() == old, storage.saves) == (is_full, 1 if is_full else 2)
    storage.is_full = False
    tab.deal()
    assert [tab.finish()] == open_tab().games()


def test_erasing_leaves_nothing_in_any_stored_page_or_other_tab(open_tab, storage):
    first, second = open_tab(), open_tab()
    for _ in range(8):
        table = first.ask("POST", "/tables", {"seats": ["human", "normal"]})["table"]
        first.ask("POST", f"/tables/{table}/seats", {"name": "Annushka"})
        first.join(table)
        first.send(type="resign")
    second.join(table)
    before = storage.content()
    assert b"Annushka" in before and first.ask("DELETE", "/player") == {}
    second.send(type="rematch")
    assert second.ask("GET", f"/tables/{table}")["code"] == "no-table"
    assert b"Annushka" not in storage.content() and len(storage.content()) < len(before)
    second.deal()
    assert [second.finish()] == open_tab().games()


def database_after(script, folder):
    with closing(sqlite3.connect(folder / "made")) as database:
        database.executescript(f"PRAGMA journal_mode = WAL; {script}")
    return (folder / "made").read_bytes()


def test_what_needs_a_server_is_refused(open_tab):
    assert open_tab().ask("POST", "/player/links", {})["code"] == "needs-server"


def test_parameters_mean_what_they_do_on_a_server(open_tab):
    tab = open_tab()
    for _ in range(2):
        table = tab.deal()
        tab.send(type="resign")
    frames = f"/games/{tab.view['game_id']}/frames?seat=0&open="
    opened = ["hands" in tab.ask("GET", frames + word)["frames"][0] for word in ("false", "True")]
    assert opened == [False, True]
    assert tab.ask("GET", frames + "maybe")["message"] == "open: give true or false"
    assert len(tab.ask("GET", "/history?limit=1")["games"]) == 1
    assert tab.ask("GET", "/history?limit=0")["message"] == "limit: give a whole number, 1 to 200"
    record = tab.run(tab.host.answer("GET", f"/tables/{table}/record", b""))
    assert (record.status, record.media_type, record.file_name[-6:]) == (
        200,
        "text/plain",
        ".durak",
    )


def test_half_a_character_is_no_name(open_tab):
    tab = open_tab()
    table = tab.ask("POST", "/tables", {"seats": ["human", "normal"]})["table"]
    assert tab.ask("POST", f"/tables/{table}/seats", {"name": "\ud800"})["code"] == "bad-message"


def test_a_closed_connection_ends_with_its_code(open_tab):
    tab = open_tab()
    tab.join("nosuchtable")
    assert (tab.latest("error")["code"], tab.received[-1]) == ("no-table", 4001)
    assert not tab.host.connections


@pytest.mark.parametrize(
    "change", [{"type": "add_seat", "chairs": 2}, {"type": "set_seat", "seat": 1}]
)
def test_between_games_a_seat_can_go_to_a_person_or_a_bot(open_tab, change):
    tab = open_tab()
    tab.deal()
    tab.send(type="resign")
    tab.send(**change, kind="human")
    seats = tab.view["seats"]
    assert seats[-1]["open"]
    tab.send(type="set_seat", seat=len(seats) - 1, kind="easy")
    tab.send(type="rematch")
    assert (tab.view["game"], tab.view["seats"][-1]["kind"]) == (2, "easy")
