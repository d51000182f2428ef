"""Which lesson the guided game gives, whatever the learner does."""

import re
from pathlib import Path
from random import Random

import durak
from tests.support.clients import against
from tests.support.node import exported, in_node, parameters

SOURCE = (Path(durak.__file__).parent / "web/shared/guide/guided-game.js").read_text(
    encoding="utf-8"
)
DEAL = re.search("DEAL = `(.+?)`", SOURCE, re.DOTALL)[1]
RANKS = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
TRUMP = "H"
# The lessons shown with each view. A learner presses Next as often as `presses` says.
TEACH = """async (games) => {
    const { afterReading, teach } = await load("screens/table/lesson-choice.js");
    return games.map((views) => {
        let progress = { given: [], shown: null, at: 0 };
        return views.map((view) => {
            const shown = [];
            for (let presses = view.presses; ; presses--) {
                const due = teach(view, progress);
                const reloaded = teach(view, due.progress);
                if (JSON.stringify(reloaded) !== JSON.stringify(due)) throw Error("not the same");
                progress = due.progress;
                if (due.lesson) shown.push({ ...due.lesson, lit: due.lit });
                if (!presses || !due.lesson || due.lesson.asks) return shown;
                progress = afterReading(progress);
            }
        });
    });
}"""


def worth(move):
    card = move.rpartition("/")[2]
    return {"done": 50, "take": 200}.get(move) or RANKS.index(card[:-1]) + 100 * (card[-1] == TRUMP)


def stray(host, rng):
    """Every view of a learner who plays thriftily, plays at random, and takes moves back."""
    learner, straying = against(host, "easy", **{"from": {"record": DEAL}}), rng.random()
    while not (view := learner.my_turn())["outcome"] and view["ply"] < 70:
        if view["can_undo"] and rng.random() < 0.08:
            learner.send("undo", ply=view["ply"])
            learner.until(lambda after, ply=view["ply"]: after["ply"] > ply)
        elif rng.random() < straying:
            learner.move(rng.choice(view["legal"]))
        else:
            learner.move(min(view["legal"], key=worth))
    learner.close()
    presses = rng.choice([[0], [9], [0, 1, 9]])
    return [view | {"presses": rng.choice(presses)} for view in learner.seen]


def trumps_plain_card(move):
    return "/" in move and move[-1] == TRUMP and move.partition("/")[0][-1] != TRUMP


def true_lessons(view, move):
    """The texts that would be true of this view if they named this move's cards."""
    steps, legal, table = view["steps"], view["legal"], view["table"]
    own = max((at for at, step in enumerate(steps) if step["seat"] == 0), default=0)
    last, since = steps[own] if steps else {"move": None, "end": None}, steps[own:]
    did, taking = move == last["move"], view["bout"]["taking"]
    led = own == 0 or steps[own - 1]["end"]
    ends = [step["end"] for step in since if step["end"]]
    cover, card = "/" in move, move[:-1] in RANKS
    same_suit = cover and move[-1] == move.partition("/")[0][-1]
    only_trumps = all(other[-1] == TRUMP for other in legal if other != "done")
    on_table = {card[:-1] for pair in table for card in pair.values() if card}
    facts = {
        "goal.text": True,
        "attack.text": card and not table and move == min(legal, key=worth, default=""),
        "attack.did": did and card and led,
        "throw-in.text": card and move[:-1] in on_table and not taking,
        "throw-in.did": did and card and not led,
        "done.text": legal == ["done"] and all(pair["cover"] for pair in table),
        "done.did": last["move"] == "done" and last["end"] and not last["end"]["taken"],
        "keep.text": "done" in legal and len(legal) > 1 and only_trumps,
        "keep.did": did and card and move[-1] == TRUMP and view["stock"],
        "refill.text": view["stock"] and ends,
        "cover.text": same_suit,
        "cover.did": did and same_suit,
        "trump.text": trumps_plain_card(move),
        "trump.did": did and trumps_plain_card(move),
        "trump.seen": trumps_plain_card(move) and any(s["move"] == move for s in since[1:]),
        "take.text": legal == ["take"],
        "take.did": last["move"] == "take",
        "take.told": True,
        "pile-on.text": taking and card and move[:-1] in on_table,
        "pile-on.nothing": taking and "done" in legal,
        "pile-on.did": any(step["move"] == "take" and step["seat"] == 1 for step in steps),
        "ending.text": view["stock"] == 0,
        "practice.text": move in legal,
    }
    return {key for key, holds in facts.items() if holds}


def test_straying_learners_are_told_the_truth_once_and_at_once(server):
    games = [stray(server, Random(seed)) for seed in range(30)]
    texts, used = exported("messages/lessons.js")["en"], set()
    taught = in_node(TEACH, games)
    for views, lessons in zip(games, taught, strict=True):
        said = []
        for view, shown in zip(views, lessons, strict=True):
            step = view["steps"][-1] if view["steps"] and not view["outcome"] else {"seat": None}
            if step["seat"] == 0 and (step["move"] == "take" or trumps_plain_card(step["move"])):
                idea = "take" if step["move"] == "take" else "trump"
                assert idea in [name for name, _ in said] or shown[0]["name"] == idea
            for lesson in shown:
                key, about = f"{lesson['name']}.{lesson['wording']}", lesson["about"] or {}
                assert key in true_lessons(view, about.get("text", "none"))
                assert all(about[name] for name in parameters(texts[f"lesson.{key}"]) - {"suit"})
                assert lesson["lit"] in (view["legal"] if lesson["asks"] else [None])
                if said[-1:] != [(lesson["name"], (key, about))]:
                    said.append((lesson["name"], (key, about)))
                used.add(f"lesson.{key}")
        assert len(said) == len(dict(said)), "a lesson was given twice"
    assert used == {key for key in texts if key.count(".") == 2}
