"""A person's face goes wherever his name does."""

import pytest

from tests.support.clients import find
from tests.support.players import erase, history, resign

ANN, BOB = "a" * 32, "b" * 32


def faces(seats):
    return [seat.get("face") for seat in seats]


def with_faces(server):
    table = server.create()
    tokens = [server.sit(table, "Ann", ANN, face="sailor"), server.sit(table, "Bob", BOB)]
    return table, *(server.join(table, token) for token in tokens)


def test_everyone_sees_a_face_and_its_change_and_it_outlasts_a_restart(server, make_server):
    table, ann, bob = with_faces(server)
    assert faces(bob.view["seats"]) == ["sailor", None]
    bob.send("set_face", face="cook")
    ann.until(lambda view: faces(view["seats"]) == ["sailor", "cook"])
    ann.send("set_face", face=None)
    bob.until(lambda view: faces(view["seats"]) == [None, "cook"])
    server.close()
    assert faces(make_server(server.data).get(f"/api/tables/{table}")["seats"]) == [None, "cook"]


@pytest.mark.parametrize("face", ["owl", "master", "", 3])
def test_a_bots_face_or_an_unknown_one_is_refused(server, face):
    sent = server.http.post(f"/api/tables/{server.create()}/seats", json={"face": face})
    assert sent.json()["code"] == "bad-message"
    assert sent.json()["message"].startswith("face")


def test_a_face_is_exported_and_restored(server, make_server):
    resign(with_faces(server)[1])
    key, elsewhere = {"Durak-Player": BOB}, make_server()
    (game,) = server.get("/api/history/export", headers=key)["games"]
    short = elsewhere.http.post("/api/history/restore", json=game | {"faces": []}, headers=key)
    assert short.json()["code"] == "bad-seats"
    elsewhere.post("/api/history/restore", game, headers=key)
    assert faces(history(elsewhere, BOB)["games"][0]["seats"]) == ["sailor", None]


def test_erasing_takes_a_face_off_tables_and_out_of_the_others_games(server):
    table, ann, _ = with_faces(server)
    resign(ann)
    erase(server, ANN)
    view = server.get(f"/api/tables/{table}")
    (game,) = history(server, BOB)["games"]
    assert faces([*view["seats"], *view["players"], *game["seats"]]) == [None] * 6


def test_strangers_see_each_others_faces(make_server):
    server = make_server(strangers=True)
    searches = [find(server, ANN, face="granny"), find(server, BOB, face="lad")]
    for search in searches:
        search.next("found")
        search.send("accept")
    table = searches[0].next("paired")["table"]
    assert sorted(faces(server.get(f"/api/tables/{table}")["seats"])) == ["granny", "lad"]
