"""Seats, history and puzzles belong to a person, in whichever browser."""

import pytest

from durak.service.players import players
from tests.support.clients import play_out

pytestmark = pytest.mark.both_stores

PHONE, LAPTOP, TABLET, FRIEND = (letter * 32 for letter in "pltf")


def by(key):
    return {"headers": {"Durak-Player": key}}


def visit(server, table, key, token=None):
    socket = server.socket(table)
    socket.send("hello", player=key, token=token)
    socket.until()
    return socket


def start(server, key, *seats, **fields):
    table = server.create(*seats or ("human", "easy"), **fields)
    server.sit(table, player=key)
    return visit(server, table, key)


def new_code(server, key):
    return server.post("/api/player/links", **by(key))["code"]


def use(server, code, key, action="use"):
    return server.http.post(f"/api/player/links/{action}", json={"code": code}, **by(key)).json()


def listed(server, key, field="table_id"):
    return [table[field] for table in server.get("/api/player/tables", **by(key))["tables"]]


def games(server, key):
    return [game["game_id"] for game in server.get("/api/history", **by(key))["games"]]


def marks(server, key, **sent):
    body = {"marks": {name.removeprefix("p"): mark for name, mark in sent.items()}}
    return server.post("/api/player/puzzles", body, **by(key))["marks"]


def test_a_private_link_carries_seats_history_and_puzzles_both_ways(server):
    played = [start(server, key).finish()["game_id"] for key in (PHONE, LAPTOP)]
    running = start(server, PHONE).my_turn()
    table = running["table_id"]
    marks(server, PHONE, p1="clean", p2="tried")
    marks(server, LAPTOP, p1="helped", p2="helped")
    assert visit(server, table, LAPTOP).view["seat"] is None

    link = server.post("/api/player/links", **by(PHONE))
    assert link["url"] == f"{server.url}/link#{link['code']}" and "<svg" in link["qr"]
    assert PHONE not in str(link) and table not in str(link)
    assert use(server, link["code"], LAPTOP, "check") == {"linked": False}
    assert listed(server, LAPTOP) == []
    assert use(server, link["code"], LAPTOP) == {"linked": True}
    for key in (PHONE, LAPTOP):
        assert (games(server, key), listed(server, key)) == (played[::-1], [table])
        assert marks(server, key) == {"1": "clean", "2": "helped"}
    laptop = visit(server, table, LAPTOP)
    assert laptop.view["hand"] == running["hand"]
    assert laptop.finish()["game_id"] == games(server, PHONE)[0]
    assert (games(server, FRIEND), marks(server, FRIEND)) == ([], {})
    codes = server.run(server.database.read("SELECT * FROM link_codes"))
    assert codes and link["code"] not in repr([tuple(row) for row in codes])


def test_a_code_works_for_one_browser_which_may_repeat_it(server):
    code = new_code(server, PHONE)
    assert use(server, code, PHONE) == {"linked": True}  # Opened at home: not used up.
    requests = [
        server.http.build_request("POST", "/api/player/links/use", json={"code": code}, **by(key))
        for key in (LAPTOP, TABLET, LAPTOP)
    ]
    answers = server.at_once(*requests)
    assert [answer.get("code", "linked") for answer in answers] == ["linked", "no-link", "linked"]
    table = start(server, PHONE).view["table_id"]
    assert [listed(server, key) for key in (LAPTOP, TABLET)] == [[table], []]
    assert use(server, code[:-1], TABLET, "check")["code"] == "no-link"


def test_links_join_whole_groups_up_to_the_limit(server, monkeypatch):
    table = start(server, PHONE).view["table_id"]
    for maker, user in [(PHONE, LAPTOP), (TABLET, FRIEND), (FRIEND, LAPTOP)]:
        use(server, new_code(server, maker), user)
    assert [listed(server, key) for key in (PHONE, LAPTOP, TABLET, FRIEND)] == [[table]] * 4
    monkeypatch.setattr(players, "MOST_LINKED", 4)
    assert use(server, new_code(server, PHONE), "x" * 32)["code"] == "too-large"


def test_only_the_last_ten_codes_work_but_they_do_not_expire(server):
    first, second, *_ = (new_code(server, PHONE) for _ in range(11))
    server.clock.seconds += 400 * 86400
    assert use(server, first, LAPTOP)["code"] == "no-link"
    assert use(server, second, LAPTOP) == {"linked": True}


def test_sitting_down_is_safe_to_repeat(server):
    table = server.create(preset="table")
    path, body = f"/api/tables/{table}/seats", {"name": "Ann", "request": "one"}
    request = server.http.build_request("POST", path, json=body, **by(PHONE))
    first, second = server.at_once(request, request)
    assert first == second and server.join(table, first["token"]).view["seat"] == 0
    use(server, new_code(server, PHONE), LAPTOP)
    assert server.post(path, body, **by(LAPTOP)) == {"seat": 0, "token": None}
    others = [
        server.post(path, body, **by(FRIEND)),
        server.post(path, body | {"request": "two"}, **by(PHONE)),
        server.post(path, {}, **by(PHONE)),
    ]
    assert [other["seat"] for other in others] == [1, 2, 3]
    assert len({answer["token"] for answer in [first, *others]}) == 4
    assert server.post(path, body, **by(PHONE)) == first  # Though the game has begun.
    assert server.http.post(path, json=body).json()["code"] == "bad-player"


def test_a_tab_that_is_watching_gets_the_seat_taken_in_another(server):
    table = server.create()
    tab, stranger = visit(server, table, PHONE), visit(server, table, FRIEND)
    server.sit(table, player=PHONE)
    server.sit(table)
    assert (tab.sync()["seat"], len(tab.view["hand"]), tab.view["spectators"]) == (0, 6, 1)
    assert (stranger.sync()["seat"], stranger.view["hand"]) == (None, [])


def test_a_token_goes_before_a_key_and_a_key_before_a_stale_token(server):
    table = server.create()
    _, second = (server.sit(table, player=PHONE) for _ in range(2))
    assert [visit(server, table, PHONE, token).view["seat"] for token in (second, "old")] == [1, 0]
    assert server.socket(table).refused("hello", player=FRIEND, token="old") == "bad-token"
    assert server.socket(table).refused("hello", player="short") == "bad-player"


def test_every_unfinished_game_is_listed_with_whose_turn_it_is(server):
    solo, lobby = start(server, PHONE), start(server, PHONE, "human", "human")
    start(server, PHONE).finish()
    server.advance(1)
    solo.my_turn()
    solo.move()
    view = solo.my_turn()
    first, second = server.get("/api/player/tables", **by(PHONE))["tables"]
    assert (first["table_id"], first["turn"], first["seat"]) == (view["table_id"], 0, 0)
    assert (first["moves"], first["time"]) == (view["moves"], "2026-03-01T19:30:01Z")
    assert (second["table_id"], second["phase"]) == (lobby.view["table_id"], "lobby")
    assert not any(card in str(first) for card in view["hand"])


def test_the_list_tells_who_is_there_and_which_games_are_not_begun(server):
    solo = start(server, PHONE)
    while len(solo.my_turn()["legal"]) == 1:
        solo.move()
    assert listed(server, PHONE, "untouched") == [True]
    solo.move()
    assert listed(server, PHONE, "untouched") == [False]

    table = start(server, LAPTOP, "human", "human").view["table_id"]
    server.sit(table, "Bob", player=FRIEND)
    assert (listed(server, FRIEND, "here"), listed(server, FRIEND, "untouched")) == ([[0]], [False])
    visit(server, table, FRIEND)
    assert listed(server, LAPTOP, "here") == [[0, 1]]


def test_a_finished_table_is_listed_again_when_someone_asks_for_a_rematch(server):
    ann = start(server, PHONE, "human", "human")
    table = ann.view["table_id"]
    server.sit(table, "Bob", player=FRIEND)
    bob = visit(server, table, FRIEND)
    ann.sync()
    play_out(ann, bob)
    assert listed(server, PHONE) == listed(server, FRIEND) == []
    bob.send("rematch")
    assert listed(server, PHONE, "phase") == listed(server, FRIEND, "phase") == ["over"]
    bob.send("leave")
    assert listed(server, PHONE) == []


def test_a_game_taken_off_the_list_is_not_lost(server):
    ann = start(server, PHONE)
    table = ann.my_turn()["table_id"]
    for key, tables in [(FRIEND, [table]), (PHONE, []), (PHONE, [])]:
        assert server.http.delete(f"/api/player/tables/{table}", **by(key)).json() == {}
        assert listed(server, PHONE) == tables
    assert ann.close_code() == 4002
    visit(server, table, PHONE).move()
    assert listed(server, PHONE) == [table]


@pytest.mark.parametrize(
    ("sent", "code"),
    [({"0": "clean"}, "no-puzzle"), ({"x": "clean"}, "bad-message"), ({"1": 5}, "bad-message")],
)
def test_bad_marks_are_refused(server, sent, code):
    body = {"marks": {"2": "clean"} | sent}
    assert server.http.post("/api/player/puzzles", json=body, **by(PHONE)).json()["code"] == code
    assert marks(server, PHONE) == {}


def test_a_hint_can_be_asked_for_by_key(server):
    server.thinkers.state = "ready"
    view = start(server, PHONE).my_turn()
    path = f"/api/tables/{view['table_id']}/hint"
    assert server.http.post(path, **by(FRIEND)).json()["code"] == "spectator"
    for body in ({}, {"token": "old"}):
        assert server.post(path, body, **by(PHONE))["move"] in view["legal"]


def test_a_tab_that_is_watching_gets_the_seat_when_its_browser_is_linked(server):
    hand = start(server, PHONE).my_turn()["hand"]
    tab = visit(server, listed(server, PHONE)[0], LAPTOP)
    use(server, new_code(server, PHONE), LAPTOP)
    assert tab.sync()["hand"] == hand


def test_a_full_list_keeps_the_games_with_friends(server, monkeypatch):
    monkeypatch.setattr(players, "TABLES_LISTED", 2)
    friends = start(server, PHONE, "human", "human").view["table_id"]
    *_, newest = (start(server, PHONE).view["table_id"] for _ in range(3))
    assert set(listed(server, PHONE)) == {friends, newest}
