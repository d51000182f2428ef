"""The chooser: games as players speak of them, and what it remembers."""

import re
from dataclasses import asdict

from playwright.sync_api import expect

from durak import Rules
from tests.support.browser.clipping import clipped_text


def finer_rules(visitor):
    return visitor("details legend:visible").all_text_contents()


def test_finer_rules_give_way_and_a_game_is_dealt_and_remembered(visit):
    ann = visit((320, 568)).open()
    expect(ann(".large small")).to_have_text("Throw-in for two · Normal")
    ann.press("Choose a game")
    assert ann(".dialog-body").evaluate("body => body.scrollHeight - body.clientHeight") == 0
    assert ann("legend:visible").all_text_contents() == ["Game", "Opponent"]
    ann.choose("Other")
    ann("summary").click()
    customs = ["The next game is led", "Redeal"]
    assert finer_rules(ann) == [
        "Cards in the deck",
        "Pace",
        "Five-card limit",
        *customs,
        "Epaulettes",
    ]
    for value in ("24", "free", "simple", "5"):
        ann(f'input[value="{value}"]').check()
    expect(ann("summary small")).to_have_text("36 cards · several cards at once")
    for choice in ("Transfer", "2 on 2", "Not allowed", "At the durak", "Easy"):
        ann.choose(choice)
    assert finer_rules(ann)[3:] == [
        "Who throws in",
        "How to transfer",
        "Transfer in the first bout",
        *customs,
    ]
    ann.page.get_by_role("switch", name="A level for each seat").check()
    ann.page.get_by_role("group", name="Partner").get_by_role("radio", name="Normal").check()
    assert not clipped_text(ann, [(568, 320), (320, 568)])
    ann.press("Deal")
    expect(ann(".seat")).to_have_count(4)

    ann.open().press("New game Transfer, 2 on 2 · Mixed levels")
    expect(ann(".seat")).to_have_count(4)
    view = ann.server.get(f"/api/tables/{ann.table}")
    rules = Rules(4, 24, "free", "first-defence", "all", "play", teams=True, first_transfer=False)
    assert view["rules"] == asdict(rules)
    assert view["customs"] == {"lead": "at-durak", "redeal": False, "epaulettes": "held"}
    assert [seat["kind"] for seat in view["seats"]] == ["human", "easy", "normal", "easy"]


def test_friends_have_their_own_defaults_and_their_own_memory(visit, server):
    ann = visit(soloGame={"rules": {"players": 5, "transfer": "play"}}).open()
    ann.invite_by_link()
    ann('input[value="3"]').check()
    ann.press("Create the table")
    summary = "Throw-in for three · 36 cards · free pace · hung epaulettes"
    expect(ann(".lobby .summary")).to_have_text(summary)
    view = server.get(f"/api/tables/{ann.table}")
    assert (view["rules"]["pace"], view["customs"]["epaulettes"]) == ("free", "hung")
    expect(ann.open()(".large small")).to_have_text("Transfer for five · Normal")
    expect(ann(".game-row small")).to_contain_text("Throw-in for three")
    ann.invite_by_link()
    expect(ann('input[value="3"]')).to_be_checked()


def test_the_one_game_that_an_earlier_release_remembered_serves_for_both(visit):
    rules = asdict(Rules(3, 32, "several", "first-defence", transfer="show"))
    del rules["first_transfer"]
    ann = visit(rules=rules, level="easy", clock=30).open()
    expect(ann(".large small")).to_have_text("Transfer for three · Easy")
    ann.press("Choose a game")
    expect(ann(".game-choice :checked + .option")).to_have_text(["Other", "Transfer", "3"])
    ann.choose("Throw-in for four")
    expect(ann(".kinds")).to_be_hidden()
    expect(ann("summary small")).to_have_text("36 cards · several cards at once")
    for button in ("Close", "Play with friends", "Invite by a link", "Create the table"):
        ann.press(button)
    expect(ann(".lobby .summary")).to_have_text(
        "Transfer for three · 32 cards · free pace · showing a trump transfers · 30 seconds a move"
    )


def test_a_rule_that_makes_no_difference_to_fewer_players_is_not_told(visit, server):
    table = server.create(rules=asdict(Rules(4, 36, "several", "first-defence", "neighbours")))
    ann = visit().take_seat(table, server.sit(table))
    expect(ann(".summary")).to_contain_text("only neighbours throw in")
    ann.press("Remove this chair")
    expect(ann(".summary")).to_have_text("Throw-in for three · 36 cards · several cards at once")


def test_in_the_editor_the_player_goes_on_defending_in_another_game(visit):
    ann = visit((320, 568), language="ru").open("/editor")
    game, clear = (ann(".editor-form .heading button").nth(index) for index in (0, 1))
    expect(game).to_have_text("Подкидной вдвоём")
    assert game.bounding_box()["x"] < clear.bounding_box()["x"], "they share a row"
    game.click()
    ann.choose("Другая")
    ann.choose("Простой")
    ann('dialog input[value="3"]').check()
    ann.press("Выбрать")
    expect(ann.page).to_have_url(re.compile("players=3.*throwers=none.*attacker=2"))
    ann.page.reload()
    expect(game).to_have_text("Простой втроём")
    expect(ann(".editor-status")).to_contain_text("Позиция возможна")
