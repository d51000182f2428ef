"""Hints, reviews, puzzles and the position editor, against a server with its engine."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import durak
from durak.analysis import Change, Coaching, Lesson, Mistake, Point, Review, Swing
from durak.analysis.appraisals import Appraisal
from durak.analysis.documents import coaching_json
from durak.analysis.puzzles import puzzles
from durak.analysis.reasons.wording import because
from durak.records import Record
from durak.rules import DONE, Card, Move
from tests.support.browser.clipping import clipped_text
from tests.support.browser.visitor import DESKTOP, PHONE, SIDEWAYS
from tests.support.games import play, position
from tests.support.serving import Server


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("advice"), "--workers", 1) as running:
        running.post("/api/puzzles/1/solution", timeout=900)  # The engine may have to compile.
        yield running


@pytest.mark.both_hosts
def test_a_hint_and_then_the_review_find_the_winning_move(visit):
    ann = visit().take_over(position("7S AH", "8S 9D"))
    ann.wait_for_turn()
    ann.page.keyboard.press("h")
    expect(ann(".board-note.hint")).to_contain_text("The defender can hold nothing that beats")
    expect(ann(".expected")).to_have_text("Solved exactly: a win with best play")
    assert ann.cards(".card[data-suggested]") == ["AH"]
    ann.axe()
    ann.tap("7S")
    expect(ann(".board-note.hint")).to_be_empty()
    ann.finish()

    ann.press("Review")
    expect(ann(".summary-line")).to_contain_text("1 blunder")
    expect(ann(".swing dd")).to_have_text(["cost a lot", "about even", "helped a lot"])
    expect(ann("button.turning")).to_contain_text("Turning point, win → draw. You lead 7")
    expect(ann("h1 small")).to_have_text("You · Vaska")
    ann.axe()
    ann.press("Show mistakes")
    expect(ann(".place")).to_contain_text("Blunderexact1 of 1")
    ann.press("Best line")
    expect(ann(".line-moves li:last-child")).to_have_attribute("aria-current", "step")
    expect(ann(".line-moves .visually-hidden")).to_have_text(["You:", "Vaska:"] * 2)
    expect(ann(".line-moves [data-own]")).to_have_count(2)
    assert ann.cards() == []
    ann.press("Previous move")
    expect(ann(".line-moves li").nth(-2)).to_have_attribute("aria-current", "step")
    ann.page.get_by_role("button", name="Back", exact=True).click()
    expect(ann(".worth")).to_have_text(["draw", "win"])
    expect(ann(".chart .dot")).to_have_count(1)
    assert (ann.cards("[data-played]"), ann.cards(".card[data-suggested]")) == (["7S"], ["AH"])
    ann.axe()
    ann.press("Next move")
    expect(ann("[data-played], .card[data-suggested]")).to_have_count(0)
    expect(ann(".detail .expected")).to_have_text("Solved exactly: a draw with best play")
    ann.press("Next mistake")

    ann.press("Try again")
    ann.wait_for_turn()
    ann.tap("AH")
    ann.finish()
    expect(ann(".ending h2")).to_have_text("You win!")


def test_a_review_of_other_peoples_game_does_not_say_you(visit, server):
    game = play(position("7S AH", "8S 9D"), "7S 7S/8S done 9D 9D/AH")
    ann = visit().open(f"/games/{server.keep(Record(game, ['Dina', 'Egor']))}/review?watched=1")
    expect(ann(".swing dt").first).to_have_text("Player's moves")
    expect(ann("main")).not_to_contain_text("You")


def test_one_who_resigned_has_lost_whatever_the_bot_made_of_his_cards(visit, server):
    game = position("7S AH KH", "8S 9D 6C", "10C JC QC")
    while game.outcome is None:
        game.play(game.legal_moves()[0])
    assert 0 not in game.outcome.losers
    record = Record(game, ["Ann", "Boris", "Vera"], resignations={0: 2})
    ann = visit(DESKTOP).open(f"/games/{server.keep(record)}?move=1")
    expect(ann(".happened")).to_contain_text("You lead")
    ann(".step-resign").click()
    expect(ann(".place")).to_contain_text("Move 2 of")
    expect(ann(".detail")).to_contain_text("You resign, and a bot plays on")
    later = next(ply for ply, step in enumerate(game.history, 1) if ply > 2 and step.seat == 0)
    ann('[type="range"]').fill(str(later))
    expect(ann(".happened")).to_contain_text("Ann's bot")
    expect(ann(".log")).to_contain_text("Ann's bot")
    ann.page.keyboard.press("End")
    expect(ann(".happened")).to_contain_text("You are the durak")
    ann.press("Review")
    expect(ann(".summary-line")).to_contain_text("1 decision")
    expect(ann(".summary-line")).to_contain_text("up to the resignation after move 2")


def test_the_list_of_moves_says_who_laid_each_card(visit, server):
    game = position("7S KS KC", "7C 6D", "8S 9C QD AH", pace="free", transfer="play")
    play(game, "7S transfer:7C 7C/9C 7S/8S")
    other = play(
        position("7S 7C KS", "8S 9C AD 6C", "7D QC", pace="free"), "7S 2>7D 0>7C 7S/8S take"
    )
    ann = visit(DESKTOP).open(f"/games/{server.keep(Record(other, ['Ann', 'Boris', 'Vera']))}")
    expect(ann(".bouts li")).to_have_text(["You → Boris78Vera7You7Boris takes"])
    ann(".step-cover").click()
    expect(ann(".place")).to_contain_text("Move 4 of")
    ann.open(f"/games/{server.keep(Record(game, ['Ann', 'Boris', 'Vera']))}")
    expect(ann(".bouts li").first).to_have_text("You → Boris7Boris → Vera7879")
    ann.axe()


def wordy_review():
    """Of the pass at move 31, whatever the network makes of it."""
    played, better = Appraisal(DONE, 0.3, 0), Appraisal(Move.parse("JS"), 0.6, 0)
    cards = {"card": Card.parse("6S"), "better": better.move.card}
    reasons = because("missed-trump-draw", **cards), because("keeps-pressure", card=cards["better"])
    points = [Point(0, 0.5, 0, False, DONE), Point(31, 0.6, 0, False, DONE, played=played)]
    points += [Point(moves, 0, 0, True) for moves in (45, 46)]
    found = Review(0, points, [Mistake(31, played, better, *reasons)])
    swing = Swing(0.5, -0.4, 0.4, -0.5, Change(31, "own", better, played), unlucky=False, deal=0)
    lesson = Lesson([because("top-trump", percent=31, instead=48)], [], [])
    return coaching_json(Coaching(found, 0.6, swing, {31: lesson}))


def test_a_review_shows_its_progress_and_fits_a_phone(visit, server):
    ann = visit(DESKTOP, locale="ru-RU")
    halfway = {"state": "running", "progress": 0.5, "review": None}
    go_on = ann.fake_answer("/review", halfway)
    game = position("7S AH", "8S 9D")
    game.play("7S")
    ann.open(f"/games/{server.keep(game)}/review")
    expect(ann(".replay progress")).to_have_attribute("value", "0.5")
    go_on()
    ann.press("К ошибкам")
    expect(ann(".verdict.better")).to_contain_text("Только этот ход выигрывает")
    ann.axe()

    # Long reasons, and an exact ending too short for its label.
    ann.fake_answer("/review", {"state": "done", "progress": 1, "review": wordy_review()})
    record = durak.load(Path(__file__).parents[1] / "analysis/pass-loses-the-trump.durak")
    ann.go_to(f"/games/{server.keep(record)}/review")
    expect(ann(".accuracy")).to_be_visible()
    assert clipped_text(ann, [(320, 568), (667, 375)]) == []
    ann.press("К ошибкам")
    expect(ann(".verdict.played")).to_contain_text("принёс бы вам карту 6 из-под колоды")
    for size in [(320, 568), PHONE]:
        ann.resize(size)
        assert ann(".detail").evaluate("node => node.scrollHeight - node.clientHeight") == 0
    assert clipped_text(ann, [(667, 375)]) == []


@pytest.mark.both_hosts
def test_a_mistake_comes_back_as_a_puzzle_until_it_is_put_right(visit):
    ann = visit()
    ann.open(f"/games/{ann.server.keep(position('7S AH', '8S 9D'))}").press("Play from here")
    ann.wait_for_turn()
    ann.tap("7S")
    ann.finish()
    ann.go_to("/puzzles")
    ann.page.get_by_role("link", name="Look through my games").click()
    expect(ann(".note-title")).to_have_text("Find a better move")
    assert ann.cards() == ["7S", "AH"]
    ann.axe()
    ann.tap("7S")
    expect(ann(".board-note p").last).to_have_text("That is what you played. Try again.")
    ann.press("Where every card is")
    expect(ann('dialog [data-place="hand"]:not(li)')).to_have_count(2)
    ann.page.keyboard.press("Escape")
    ann.wait_for_turn()
    ann.tap("AH")
    expect(ann(".note-title")).to_contain_text("Right!")
    assert clipped_text(ann, [(320, 568), PHONE]) == []
    ann.press("Next")
    expect(ann(".own-search")).to_contain_text("1 position comes back tomorrow")

    ann.page.evaluate("{ const now = Date.now; Date.now = () => now() + 24 * 3600_000 }")
    ann.call("router", "refresh", None)
    ann.wait_for_turn()
    ann.tap("AH")
    ann.press("Next")
    expect(ann(".own-search")).to_contain_text("There is nothing to put right")


def test_a_mistake_that_a_retried_game_shares_is_asked_once(visit, server):
    key = "m" * 32
    for day, moves in enumerate(["7S 7S/8S done 9D 9D/AH", "7S take done AH take"], 1):
        record = durak.records.dumps(play(position("7S AH", "8S 9D"), moves))
        entry = {"record": record, "seat": 0, "time": f"2020-01-0{day}T00:00:00Z"}
        server.post("/api/history/restore", entry, headers={"Durak-Player": key})
    ann = visit(storage={"durak.player": json.dumps({"version": 1, "key": key})})
    ann.open("/puzzles/mine").wait_for_turn()
    ann.tap("AH")
    ann.press("Next")
    expect(ann(".own-search")).to_contain_text("There is nothing to put right in your latest")


def test_damaged_or_lost_mistakes_are_passed_over(visit):
    reason = {"code": "missed-win", "params": {}, "text": ""}
    mistake = {"moves": 0, "played": {"move": "7S"}, "better": {"move": "AH"}, "findings": []}
    mistake |= {"reason": reason, "better_reason": reason, "good_moves": ["AH"]}
    lost = {"game_id": "a" * 16, "seat": 0, "due": 0, "mistake": mistake}
    stored = {"version": 1, "waiting": [None, {"mistake": 1}, lost], "reviewed": 5}
    ann = visit(storage={"durak.own-mistakes": json.dumps(stored)}).open("/puzzles/mine")
    expect(ann(".own-search")).to_contain_text("There is nothing to put right")
    ann.forgive("404")


def test_the_puzzles_are_narrowed_to_a_theme_which_the_next_one_keeps(visit):
    ann = visit().open("/puzzles")
    ann.choose("Pairs")
    expect(ann("main")).to_contain_text("only in harder puzzles")
    ann.choose("Picking up")
    ids = [str(one.id) for one in puzzles() if "pick-up" in one.themes and one.grade == "easy"]
    expect(ann(".tile")).to_have_text([str(number + 1) for number in range(len(ids))])
    assert clipped_text(ann, [(320, 568)]) == []
    ann.page.get_by_role("link", name="Next puzzle").click()
    expect(ann("h1")).to_have_text("Puzzle 1Easy · Picking up")
    solve(ann, ids[0])
    expect(ann(".theme-tags")).to_contain_text("Picking up")
    expect(ann(".ending .primary")).to_have_attribute("href", re.compile(f"/puzzles/{ids[1]}$"))


def solve(visitor, number):
    line = []
    while visitor.wait_for_turn():
        move = visitor.server.post(f"/api/puzzles/{number}/solution", {"line": line})["move"]
        answer = visitor.server.post(f"/api/puzzles/{number}/move", {"line": line, "move": move})
        line = answer["line"]
        if move in ("take", "done"):
            visitor.page.keyboard.press(move[0])
        else:
            visitor.tap(move.split("/")[-1])


@pytest.mark.both_hosts
def test_a_puzzle_is_played_out_and_remembered(visit, server):
    ann = visit().open("/puzzles/1")
    ann.wait_for_turn()
    hand, best = ann.cards(), server.post("/api/puzzles/1/solution")["move"]
    ann.axe()
    ann.tap(next(card for card in hand if card != best))
    expect(ann(".task")).to_contain_text("Wrong move")
    ann.press("Try again")
    assert ann.cards() == hand
    ann.press("Hint")
    expect(ann(".card[data-suggested]")).to_have_attribute("data-card", best)
    solve(ann, 1)
    expect(ann(".ending h2")).to_have_text("Solved!")
    expect(ann(".ending p")).to_contain_text("Gold is for a first try")
    ann.press("Start over")
    solve(ann, 1)
    expect(ann(".ending p")).to_contain_text("keeps its colour")

    ann('.ending a:has-text("Next puzzle")').click()
    expect(ann("h1")).to_contain_text("Puzzle 2")
    solve(ann, ann.page.url.rpartition("/")[2])
    expect(ann(".ending p")).to_contain_text("turns gold")
    ann.open("/puzzles")
    expect(ann(".panel label:has(progress)")).to_contain_text("Solved: 2 of")
    marks = ann("a[data-solved]").evaluate_all("all => all.map((tile) => tile.dataset.solved)")
    assert marks == ["helped", "clean"]
    assert json.loads(ann.page.evaluate("localStorage['durak.puzzles']"))["version"] == 1
    ann.axe()


def test_a_puzzle_seen_in_another_browser_is_no_first_try(visit, server):
    storage = {"durak.player": json.dumps({"version": 1, "key": "p" * 32})}
    number, place = 179, 60
    phone, desktop = (
        visit(size, storage=storage).open(f"/puzzles/{number}") for size in (SIDEWAYS, DESKTOP)
    )
    expect(phone("h1")).to_contain_text(f"Puzzle {place}")
    with desktop.page.expect_response(
        lambda answer: answer.url.endswith("/player/puzzles") and "tried" in answer.text()
    ):
        desktop.press("Hint")
    desktop.press("All puzzles")
    tile = desktop(".tile[aria-current]")
    expect(tile).to_have_attribute("aria-label", f"Puzzle {place}, tried, not yet solved")
    expect(desktop(".panel label:has(progress)")).to_contain_text("Solved: 0 of")

    solve(phone, number)
    phone('.ending a:has-text("All puzzles")').click()
    tile = phone(".tile[aria-current]")
    expect(tile).to_have_text(str(place))
    expect(tile).to_have_attribute("data-solved", "helped")
    expect(tile).to_be_in_viewport()


@pytest.mark.both_hosts
def test_the_puzzle_of_the_day_shows_its_solution_without_counting_it(visit):
    ann = visit(SIDEWAYS).open("/puzzles/daily")
    expect(ann("h1")).to_contain_text("Puzzle of the day")
    ann.press("Show the solution")
    expect(ann(".ending h2")).to_have_text("That is the solution")
    expect(ann(".hand .card")).to_have_count(0)
    expect(ann.go_to("/puzzles")(".daily a")).to_have_text("Solve it")


@pytest.mark.both_hosts
def test_a_position_is_set_up_checked_advised_on_and_shared(visit):
    ann = visit().open("/editor")
    status, pick = ann(".editor-status"), lambda card: ann(f'[data-pick="{card}"]').click()
    expect(status).to_contain_text("is possible")
    ann.press("Clear")
    expect(status).to_have_text("Tap the cards that you hold.")
    pick("7S")
    for key in ("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter"):
        ann.page.keyboard.press(key)
    ann.choose("Opponent holds")
    pick("8S")
    pick("9D")
    ann.page.get_by_role("spinbutton", name="Opponent").fill("1")
    expect(status).to_have_text("Opponent holds 1, but you have named 2.")
    ann.axe()
    ann.press("cards in hand: one more")
    ann.press("Advise me")
    expect(ann(".advice")).to_contain_text("Solved exactly")
    ann.page.go_back()
    expect(ann('[data-pick="9D"]')).to_have_attribute("data-place", "known")
    ann.press("Advise me")
    expect(ann(".advice")).to_contain_text("Solved exactly")
    hand, advice = ann.cards(), ann(".advice").text_content()
    assert hand == ["7S", "AH"]
    ann.press("Share this position")
    ann.forgive("400")

    boris = visit(DESKTOP).open(ann("dialog input").input_value())
    expect(boris(".advice")).to_have_text(advice)
    assert boris.cards() == hand
    boris.press("Throw-in for two")
    boris.choose("Throw-in for four")
    boris.press("Use these rules")
    expect(boris(".seat")).to_have_count(4)
    expect(boris.page).to_have_url(re.compile("game=table&hand=7S.AH"))
    boris.axe()


def test_a_table_in_any_order_is_accepted_and_one_tap_allows_a_led_pair(visit):
    start = "/editor?game=duel&hand=9S.JS.6C.QD.7H&trump=H&cards1=4&attacker=1"
    ann = visit().open(f"{start}&table=8C.7S-8S")
    expect(ann(".editor-status")).to_contain_text("is possible")
    ann.choose("Attack on the table")
    ann('[data-pick="8D"]').click()
    ann.press("cards in hand: one fewer")
    expect(ann(".rule-offer")).to_contain_text("several cards at once")
    assert clipped_text(ann, [(320, 568)]) == []
    ann.press("several cards at once")
    expect(ann(".editor-status")).to_contain_text("is possible")
    expect(ann(".rule-offer")).to_be_empty()
    expect(ann.page).to_have_url(re.compile("pace=several.*table=8C.7S-8S.8D"))
    ann.forgive("400")

    # Edit returns to this form even if its link had asked for advice in vain.
    mend = ann.fake_answer("/position")
    link = "/editor?game=duel&hand=7S.AH&trump=H&cards1=2&known1=8S.9D&advice=1"
    ann.go_to(link)
    expect(ann(".editor-status .failed")).to_be_visible()
    mend()
    ann.press("Advise me")
    expect(ann(".advice")).to_contain_text("Solved exactly")
    assert clipped_text(ann, [(320, 568)]) == []
    ann.press("Edit")
    expect(ann.page).to_have_url(re.compile("known1=8S.9D$"))
    ann.forgive("ERR_FAILED")


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("hand=7S.<b>&table=x-y&stock=-1&players=9", "“<B>” is not a card"),
        ("hand=7S.8S&gone=7S", "is in two places"),
    ],
)
def test_a_bad_link_to_a_position_says_what_is_wrong(visit, query, problem):
    ann = visit().open(f"/editor?{query}&advice=1")
    expect(ann(".editor-status")).to_contain_text(problem)
    ann.forgive("400")
