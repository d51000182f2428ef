"""One person against the computer."""

from contextlib import closing
from itertools import combinations, product

import pytest

from durak.rules import PRESETS
from tests.support.clients import against, duel, to_move
from tests.support.games import ALL_RULES
from tests.support.in_process import InProcess


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_is_played_to_its_end(server, preset):
    bots = ["easy", "normal", "baseline"][: PRESETS[preset].players - 1]
    view = against(server, *bots, preset=preset).finish()
    assert (view["preset"], view["phase"], view["tally"]["games"]) == (preset, "over", 1)


def test_a_table_takes_any_rules(server):
    rules = {"players": 6, "deck": 52, "transfer": "show", "throwers": "neighbours", "teams": True}
    view = against(server, *["normal"] * 5, rules=rules).finish()
    assert view["preset"] is None
    assert view["rules"].items() >= rules.items()


def test_every_card_is_playable_or_says_why_not(server):
    ann = against(server, "normal")
    ann.finish()
    turns = [view for view in ann.seen if view["legal"]]
    for view in turns:
        playable = {move.rpartition("/")[2] for move in view["legal"]} - {"take", "done"}
        assert sorted([*playable, *view["why_not"]]) == sorted(view["hand"])
    assert any(view["why_not"] for view in turns)


def test_steps_cover_this_bout_and_the_last(server):
    ann = against(server, "normal")
    ann.finish()
    history = [view["steps"][-1] for view in ann.seen[1:]]
    for view in ann.seen:
        past = history[: view["moves"]]
        starts = [0] + [index + 1 for index, step in enumerate(past) if step["end"]]
        assert view["steps"] == past[starts[-2:][0] :]


def test_a_move_sent_fifty_times_is_applied_once(server):
    mover, _ = to_move(*duel(server))
    for _ in range(50):
        mover.send("move", ply=0, move=mover.view["legal"][0])
    assert mover.next("view")["ply"] == 1
    assert [mover.next("error")["code"] for _ in range(49)] == ["stale-ply"] * 49
    assert mover.sync()["ply"] == 1


def test_of_two_tabs_moving_at_once_one_is_heard(server):
    first, _ = to_move(*duel(server))
    tabs = [first, server.join(first.view["table_id"], first.token)]
    for tab, move in zip(tabs, first.view["legal"], strict=False):
        tab.send("move", ply=0, move=move)
    assert [code for tab in tabs for code in tab.errors()] == ["stale-ply"]
    assert tabs[0].sync() == tabs[1].sync()
    assert (first.view["ply"], len(first.view["table"])) == (1, 1)


def test_a_reload_resumes_the_game(server):
    ann = against(server, "normal")
    ann.my_turn()
    ann.move()
    before = ann.my_turn()
    ann.close()
    assert server.join(before["table_id"], ann.token).view == before


def test_resigning_against_bots_ends_the_game(server):
    ann = against(server, "easy", "easy", "easy", preset="teams")
    assert ann.view["can_resign"] and ann.view["resign_ends_game"]
    ann.send("resign")
    outcome = ann.until(lambda view: view["outcome"])["outcome"]
    assert (outcome["losers"], outcome["reason"], outcome["resigned"]) == ([0, 2], "resigned", 0)
    assert ann.refused("resign") == "game-over"


def test_bots_alone_play_for_a_spectator(server):
    watcher = server.join(server.create("easy", "normal"))
    assert watcher.view["moves"] == 0
    assert watcher.until(lambda view: view["outcome"])["hand"] == []


def test_undo_goes_back_to_the_last_choice_and_ply_still_grows(server):
    ann = against(server, "normal")
    assert ann.refused("undo", ply=ann.my_turn()["ply"]) == "nothing-to-undo"
    assert not ann.sync()["helped"]
    while len(ann.my_turn()["legal"]) == 1:
        ann.move()
    before = ann.view
    ann.move()
    ply = ann.my_turn()["ply"]
    assert ann.view["can_undo"]
    ann.send("undo", ply=ply)
    assert ann.next("view") == before | {"ply": ply + 1, "helped": True}
    assert ann.refused("undo", ply=ply) == "stale-ply"
    assert ann.refused("move", ply=before["ply"], move=before["legal"][0]) == "stale-ply"


def test_the_memory_aid_accounts_for_every_card(server):
    ann = against(server, "normal")
    ann.send("aid", on=True)
    assert ann.until(lambda view: view["aid"])["helped"]
    ann.finish()
    for view in (view for view in ann.seen if view["aid"]):
        aid = view["aid"]
        lying = [card for pair in view["table"] for card in pair.values() if card]
        face_up = [view["trump_card"]] if view["stock"] else []
        cards = view["hand"] + lying + face_up + aid["gone"] + aid["known"][1] + aid["unseen"]
        assert len(set(cards)) == len(cards) == 36
    ann.send("rematch")
    view = ann.until(lambda view: view["game"] == 2)
    assert (view["aid"], view["helped"]) == (None, False)


def test_no_help_is_offered_against_people(server):
    mover, _ = to_move(*duel(server))
    view = mover.move()
    assert (view["can_help"], view["can_undo"]) == (False, False)
    assert mover.refused("undo", ply=1) == mover.refused("aid", on=True) == "no-help"
    assert mover.refused("skip") == "still-playing"


def test_info_tells_the_page_what_to_offer(server):
    info = server.get("/api/info")
    assert info["levels"] == ["easy", "normal", "hard", "expert", "master"]
    assert info["presets"]["table"]["players"] == 4
    assert info["options"]["deck"] == [36, 24, 32, 52]
    assert info["customs"]["epaulettes"] == ["held", "hung"]
    assert info["conflicts"] == [
        {one: first, other: second}
        for one, other in combinations(info["options"], 2)
        for possible in [{(getattr(rules, one), getattr(rules, other)) for rules in ALL_RULES}]
        for first, second in product(info["options"][one], info["options"][other])
        if (first, second) not in possible
    ]
    assert {"pace": "free", "throwers": "none"} in info["conflicts"]
    assert (info["engine"], info["engine_ready"], info["guests"]) == ("off", False, [])


def test_without_the_engine_master_still_plays_and_the_view_says_so(server):
    assert against(server, "master").finish()["warming_up"]
    assert not against(server, "normal").view["warming_up"]


def test_the_same_seed_gives_the_same_game(tmp_path):
    seen = []
    for number, seed in enumerate([1, 1, 2]):
        with closing(InProcess(tmp_path / str(number), seed)) as server:
            ann = against(server, "easy")
            ann.finish()
            seen.append(ann.seen)
    assert seen[0] == seen[1] != seen[2]
