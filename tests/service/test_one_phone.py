"""People who pass one phone round."""

import pytest

from tests.support.games import position, texts
from tests.support.one_phone import OWNER, share_phone
from tests.support.players import erase, history
from tests.support.secrecy import cards_in, final_record, may_know
from tests.support.tables import restart, steps

BY_OWNER = {"headers": {"Durak-Player": OWNER}}
HANDS = ("7S 9C KD", "9S 8C 10D AD", "7C QC JD")


def three(**options):
    return position(*HANDS, **options)


def make(phone, moves):
    """`+` passes in advance, and `-` takes that back."""
    for move in moves.split():
        phone.sync()
        if move in "+-":
            phone.send("pass_ahead", ply=phone.view["ply"], on=move == "+")
        else:
            phone.move(move)
    return phone.sync()


def listed(server):
    return server.get("/api/player/tables", **BY_OWNER)["tables"]


def test_the_phone_sees_one_hand_at_a_time_and_a_stranger_none(server):
    phone = share_phone(server, "human", "normal", "human", "human")
    table = phone.view["table_id"]
    stranger = server.join(table)
    game = final_record(server, phone.finish()).game
    stranger.sync()
    views = [message for message in phone.seen if message["type"] == "view"]
    assert {view["seat"] for view in views} == {0, 2, 3}
    assert [seat["name"] for seat in phone.view["seats"]] == ["Ann", "Normal", "Bob", "Cy"]
    for view in (*views, *stranger.seen):
        if view["type"] == "view" and not view["outcome"]:
            assert cards_in(view) <= may_know(game, view["seat"], view["moves"])
            assert not view["legal"] or view["seat"] == view["turn"]
    assert stranger.view["seat"] is None


def test_while_a_bot_moves_the_hand_stays_that_of_whoever_has_the_phone(server):
    game = position(*HANDS, attacker=1)
    phone = share_phone(server, "human", "human", "normal", game=game)
    assert phone.move("8C")["turn"] == 2
    assert (phone.view["seat"], phone.view["hand"]) == (1, texts(game.hand(1))[1:])


def test_nobody_is_away_and_no_seat_comes_free(server):
    phone = share_phone(server)
    table, stranger = phone.view["table_id"], server.join(phone.view["table_id"])
    phone.close()
    server.advance(600)
    assert stranger.sync()["moves"] == 0
    assert not any(seat["away"] or seat["stand_in"] for seat in stranger.view["seats"])
    phone = server.join(table, phone.token)
    phone.send("resign", seat=1)
    phone.send("leave")
    server.advance(600)
    assert stranger.sync()["phase"] == "over"
    assert server.http.post(f"/api/tables/{table}/seats", json={}).json()["code"] == "table-full"
    assert stranger.refused("resign", seat=0) == "spectator"


def test_a_pass_in_advance_stands_for_the_attack_and_outlasts_a_restart(server, make_server):
    phone = share_phone(server, game=three(pace="several"))
    assert make(phone, "+")["one_phone"]["passes_ahead"]
    assert make(phone, "7S")["legal"] == ["done"]
    assert not make(phone, "done")["one_phone"]["passes_ahead"], "the defender must not know"
    server, (phone,) = restart(server, make_server, phone)
    view = make(phone, "7S/9S + 7C done 7C/8C")
    assert steps(phone).endswith("1>7S/9S 0>done 2>7C 2>done 1>7C/8C 0>done 2>done")
    assert (view["seat"], view["table"]) == (1, [])
    assert {one["seat"] for one in phone.seen if one["type"] == "view"} == {1, 2}
    assert make(phone, "10D done 10D/JD done")["seat"] == 0, "it ends with the bout"


@pytest.mark.parametrize(
    ("moves", "asked"),
    [("+ 7S 7S/9S", 2), ("+ - 7S 7S/9S", 0), ("+ 7S take", 0), ("7S 7S/9S", 0)],
)
def test_who_is_asked_after_the_defenders_answer(server, moves, asked):
    view = make(share_phone(server, game=three()), moves)
    assert view["seat"] == view["turn"] == asked


def test_a_pass_in_advance_ends_with_a_transfer_and_with_the_game(server):
    game = position("7S 9C KD", "7D 8C AD", "8S 8D JD", transfer="play")
    phone = share_phone(server, game=game)
    assert make(phone, "+ 7S transfer:7D 7S/8S 7D/8D done")["turn"] == 0

    phone = share_phone(server, game=position(*HANDS[:2]))
    make(phone, "+")
    phone.send("resign", seat=1)
    phone.send("rematch")
    view = phone.sync()
    while view["seat"] != 0:
        view = phone.move()
    assert view["game"] == 2 and not view["one_phone"]["passes_ahead"]


@pytest.mark.parametrize(("skips", "asked"), [(False, 0), (True, 2)])
def test_only_by_the_tables_choice_is_one_with_nothing_to_add_skipped(server, skips, asked):
    phone = share_phone(server, game=three(), skips=skips)
    assert make(phone, "KD KD/AD")["seat"] == (1 if skips else 0)
    phone = share_phone(server, game=three(), skips=skips)
    assert make(phone, "7S take")["seat"] == asked
    phone = share_phone(server, game=three(), skips=skips)
    assert make(phone, "9C")["legal"] == ["take"], "nobody is given cards unasked"


def test_a_second_tap_does_not_move_for_the_next_person(server):
    phone = share_phone(server, game=three())
    ply = make(phone, "7S 7S/9S")["ply"]
    phone.move("done")
    assert phone.refused("move", ply=ply, move="done") == "stale-ply"
    assert phone.refused("pass_ahead", ply=ply, on=True) == "stale-ply"


def test_a_resignation_names_its_seat_and_one_rematch_deals(server):
    phone = share_phone(server, "human", "human", "human")
    phone.send("resign", seat=2)
    assert [seat["resigned"] for seat in phone.sync()["seats"]] == [False, False, True]
    assert phone.refused("resign", seat=2) == "already-out"
    assert phone.refused("resign", seat=3) == "bad-seats"
    assert 2 in phone.finish()["outcome"]["losers"]
    assert phone.view["seat"] == 0
    phone.send("set_table", rules={"transfer": "play"}, skips=True)
    phone.send("rematch")
    view = phone.sync()
    assert (view["game"], view["rules"]["transfer"], view["tally"]["durak"][2]) == (2, "play", 1)
    assert view["one_phone"]["skips"]


def test_the_game_is_the_owners_once_unrated_and_is_erased_with_him(server):
    phone = share_phone(server)
    table, game = phone.view["table_id"], phone.finish()["game_id"]
    found = history(server, OWNER)
    (entry,) = found["games"]
    assert (entry["seat"], entry["level"], found["rating"]) == (0, "human", None)
    assert [seat["name"] for seat in entry["seats"]] == ["Ann", "Bob"]
    erase(server, OWNER)
    for path in (f"tables/{table}", f"games/{game}"):
        assert server.http.get(f"/api/{path}").status_code == 404


def test_it_is_listed_until_it_is_taken_off_and_again_after_anyones_move(server):
    phone = share_phone(server, game=three(attacker=1))
    table = phone.view["table_id"]
    assert [(one["one_phone"], one["untouched"]) for one in listed(server)] == [(True, False)]
    server.http.delete(f"/api/player/tables/{table}", **BY_OWNER).raise_for_status()
    assert not listed(server)
    server.join(table, phone.token).move()
    assert len(listed(server)) == 1


def test_no_help_or_record_shows_a_live_hand(server):
    phone = share_phone(server, "human", "human", "easy")
    path = f"/api/tables/{phone.view['table_id']}"
    assert server.http.post(f"{path}/hint", json={}, **BY_OWNER).json()["code"] == "no-help"
    assert server.http.get(f"{path}/record").json()["code"] == "not-over"
    assert phone.refused("aid", on=True) == "no-help"
    assert phone.view["game_id"] is None


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"clock": 30}, "bad-rules"),
        ({"rules": {"pace": "free"}}, "bad-rules"),
        ({"seats": ["human", "easy"]}, "bad-seats"),
        ({"seats": ["human", "easy"], "one_phone": {"others": []}}, "bad-seats"),
        ({"rules": {"players": 3}}, "bad-seats"),
        ({"one_phone": {"others": ["x" * 41]}}, "bad-message"),
    ],
)
def test_what_does_not_fit_one_phone_is_refused(server, fields, code):
    body = {"one_phone": {"others": ["Bob"]}} | fields
    assert server.http.post("/api/tables", json=body).json()["code"] == code


def test_between_games_it_stays_a_table_on_one_phone(server):
    phone = share_phone(server)
    phone.send("resign", seat=0)
    assert phone.refused("set_table", clock=30) == "bad-rules"
    assert phone.refused("set_table", rules={"pace": "free"}) == "bad-rules"
    assert phone.refused("set_seat", seat=1, kind="human") == "bad-seats"
    assert phone.refused("add_seat", chairs=2) == "bad-seats"


def test_at_another_table_nobody_speaks_for_another(server):
    table = server.create()
    ann, _ = (server.join(table, server.sit(table, name)) for name in ("Ann", "Bob"))
    assert ann.refused("resign", seat=1) == "wrong-seat"
    assert ann.refused("pass_ahead", ply=0, on=True) == "bad-message"
