"""Where the player stands: on Home, in a result, on the ladder and against friends."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser.clipping import clipped_text
from tests.support.browser.visitor import PHONE, SIDEWAYS
from tests.support.one_phone import OWNER, share_phone
from tests.support.past_games import Past
from tests.support.players import sit_down, standing, together

SIZES = [(320, 568), SIDEWAYS, PHONE]
PLACES = """(selector) => [...document.querySelectorAll(selector)]
    .map((node) => node.getBoundingClientRect().toJSON())"""
SCROLLS = "(node) => node.scrollHeight > node.clientHeight"
SHAPES = """(dots) => dots.map((dot) => getComputedStyle(dot))
    .map(({ borderRadius, borderWidth }) => borderRadius + borderWidth)"""
TODAY = "import('/static/shared/player/puzzle-marks.js').then(({ today }) => today())"


def player(key):
    return {"durak.player": json.dumps({"version": 1, "key": key})}


def answer_late(visitor, path, waiting, buttons, shown):
    """Open a page whose standing is held back, and see that its arrival moves none of these."""
    held = []
    visitor.page.route("**/api/player/standing*", lambda route: held.append(route), times=1)
    expect(visitor.open(path)(waiting)).to_be_visible()
    places = visitor.page.evaluate(PLACES, buttons)
    while not held:
        visitor.resize(PHONE)
    held[0].continue_()
    expect(visitor(shown)).to_be_visible()
    assert places and visitor.page.evaluate(PLACES, buttons) == places


def test_home_leads_on_from_where_the_player_stands(visit, server):
    key = "standing-on-home" * 2
    past = Past(server, key)
    for losers, other in [([1], "normal"), ([0], "hard"), ([1], "<b>Bob"), ([0], "Cy")]:
        past.play(losers, other)
    rating = standing(server, key)["rating"]["rating"]
    ann = visit(storage=player(key))
    answer_late(ann, "/", ".standing > p", "nav .button", ".standing-lines")
    lines = ann(".standing-lines b:visible")
    expect(lines).to_have_text([f"{rating}?", "Grey", "Solve it", "Find them"])
    ann.axe()

    # He solves the day's puzzle in another browser, and has no mistakes to put right.
    daily = server.get("/api/puzzles", params={"date": ann.page.evaluate(TODAY)})["daily"]
    server.post("/api/player/puzzles", {"marks": {daily: "clean"}}, headers={"Durak-Player": key})
    review_again = ann.fake_answer("/history", {"games": []})
    lines.last.click()
    expect(ann(".own-search")).to_contain_text("nothing to put right")
    review_again()
    ann.page.go_back()
    all_done = [f"{rating}?", "Grey", "Solved", "All done"]
    expect(lines).to_have_text(all_done)
    expect(ann.page.get_by_role("link", name="Solved")).to_have_attribute(
        "href", f"{server.url.rstrip('/')}/puzzles"
    )

    # What was last heard stands in for a host that doesn't answer.
    answer_again = ann.fake_answer("/standing")
    ann.open()
    expect(lines).to_have_text(all_done)
    answer_again()
    ann.forgive("ERR_FAILED")

    ann(".standing-lines > a").first.click()
    expect(ann(".scores tbody tr")).to_have_text(["<b>Bob110", "Cy101"])
    assert len(set(ann(".legend .dot").evaluate_all(SHAPES))) == 3
    ann.press("Ladder and feats")
    expect(ann('.rung[data-state="beaten"]')).to_have_accessible_name(
        "Play Vaska (Normal). Throw-in for two. 1 win."
    )
    ann.axe()
    ann.press("Play Bunny (Easy). Transfer for two.")
    ann.wait_for_turn()
    view = server.get(f"/api/tables/{ann.table}")
    assert (view["preset"], view["seats"][1]["kind"]) == ("transfer", "easy")

    ann.call("settings", "change", {"language": "ru"})
    shared = together(server, Ann=key, Bob="b" * 32)[0].view["table_id"]
    sit_down(server, key).my_turn()
    past.play([0], "easy", rules={"transfer": "play"})
    expect(ann.go_to("/")(".standing")).to_contain_text("Найти")
    for size in [*SIZES, (360, 560)]:
        ann.resize(size)
        expect(ann(f'.unfinished [data-table="{shared}"]')).to_be_visible()
        assert size not in (SIDEWAYS, PHONE) or not ann(".home").evaluate(SCROLLS)
    faults = clipped_text(ann, SIZES)
    ann.press("В переводном")
    expect(ann(".feats")).to_be_visible()
    assert faults + clipped_text(ann, SIZES) == []


def test_a_result_tells_what_the_game_did_also_after_a_reload(visit, server):
    key = OWNER
    while (view := sit_down(server, key, "human", "easy").finish())["outcome"]["losers"] != [1]:
        pass
    effect = standing(server, key, game=view["game_id"])["game"]
    ann = visit(storage=player(key))
    answer_late(ann, f"/t/{view['table_id']}", ".ending", ".ending .button:not(.award)", ".award")
    told = f"Rating {effect['rating']}? +{effect['change']}Bunny beaten"
    expect(ann(".game-effect")).to_contain_text(told)
    ann.page.reload()
    expect(ann(".game-effect")).to_contain_text(told)
    ann.press("Bunny beaten")
    expect(ann(".rung[data-new]")).to_have_count(1)
    ann.press("Close")
    ann.call("settings", "change", {"language": "ru"})
    expect(ann(".award")).to_contain_text("Зайка побеждён")
    for size in [(568, 320), *SIZES]:
        ann.resize(size)
        assert not ann(".ending").evaluate(SCROLLS), size
    assert clipped_text(ann, [(568, 320), *SIZES]) == []
    ann.call("settings", "change", {"language": "en"})

    ann.press("Play again")
    ann.wait_for_turn()
    ann.page.keyboard.press("m")
    expect(ann(".aid")).to_be_visible()
    ann.resign()
    expect(ann(".game-effect")).to_have_text("Not rated: played with help.")

    # A feat that is won against a friend is told too, and on one phone it is the owner's.
    won = None
    while not (won and won["feats"]):
        view = share_phone(server).finish()
        won = standing(server, key, game=view["game_id"])["game"]
    toast = ann.go_to(f"/t/{view['table_id']}")(".toast")
    expect(toast).to_contain_text(re.compile("[Nn]ew feats? for Ann"))
    with ann.page.expect_response("**/api/player/standing?*") as asked:
        ann.page.reload()
    asked.value.finished()
    ann.resize(PHONE)
    assert toast.all_inner_texts() == []

    ann.go_to("/history").press("Erase my data")
    ann("dialog .danger").click()
    expect(ann(".standing")).to_contain_text("Get rid of your cards")
