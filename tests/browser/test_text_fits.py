"""No text is clipped or overlapped, in either language, in wide fonts, from 320 pixels up."""

import json

from playwright.sync_api import expect

from durak import Game, Rules
from durak.records import dumps
from tests.support.browser.clipping import FIND, clipped_text
from tests.support.games import random_game

# English words are shorter, so they are tried only where there is least room.
TABLE_SIZES = {"en": [(320, 568)], "ru": [(320, 568), (360, 740), (667, 375)]}
SCREEN_SIZES = {"en": [(320, 568)], "ru": [(568, 320), (360, 740), (320, 568)]}
KEEP_THE_BOARD = """async () => {
    const { Board } = await import("/static/board/board.js");
    const { setClock } = Board.prototype;
    Board.prototype.setClock = function (clock) {
        if (this.element.isConnected) window.board = this;
        setClock.call(this, clock);
    };
}"""
# The player and the others in every role, a card's choice of moves, calls beside a full log and a
# series' result, without playing up to them.
IN_EVERY_ROLE = f"""async () => {{
    const view = board.view;
    const everyone = view.seats.map((_, seat) => seat);
    const [own, next] = [view.seat, (view.seat + 1) % everyone.length];
    const bout = (leader, defender, taking = false) => {{
        const attackers = everyone.filter((seat) => seat !== defender);
        const table = [{{ attack: "10S", cover: null }}];
        return {{ table, bout: {{ ...view.bout, leader, defender, attackers, taking }} }};
    }};
    const all = (facts) => ({{ seats: view.seats.map((seat) => ({{ ...seat, ...facts }})) }});
    const changes = [
        {{ ...bout(own, next, true), turn: own, legal: ["done", "10C"] }},
        {{ ...bout(next, own), turn: own, legal: ["take", "transfer:10C"] }},
        all({{ stand_in: true }}),
        {{ ...bout(next, own, true), turn: next, legal: [] }},
        {{ ...bout(-1, next), turn: next, legal: [] }},
        {{ ...bout(own, next), passed: everyone }},
        {{ playing: [] }},
        all({{ away: true }}),
        all({{ resigned: true }}),
    ];
    const [find, faults] = [{FIND}, []];
    const look = async () => {{
        // A plate whose size has changed fits its words only before the next frame is painted.
        if (find().length === 0) return;
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        faults.push(...find());
    }};
    // The player's own plate is the same at any table, and the first three have the longest words.
    for (const change of everyone.length > 2 ? changes.slice(0, 3) : changes) {{
        board.jump({{ ...view, ...change }});
        await look();
    }}

    const led = {{ moves: 1, steps: [{{ seat: next, move: "10S", end: null }}] }};
    const legal = ["take", "10S/10H", "transfer:10H", "show:10H"];
    const hand = ["10H", "6C", "7C", "8C", "9C", "JC"];
    board.jump({{ ...view, ...bout(next, own), ...led, turn: own, legal, hand }});
    document.querySelector('.hand [data-card="10H"]').click();
    if (document.querySelectorAll(".chooser button").length !== 3) faults.push("no choice");
    await look();

    const steps = Array(6).fill(led.steps[0]);
    board.jump({{ ...view, ...bout(next, own), moves: 6, steps, turn: own, legal, hand }});
    const said = [["Перевожу!"], ["Показываю 10♥"], ["Меня — и перехитрили!", "reaction"]];
    for (const words of said) {{
        for (const seat of everyone) if (seat !== own) board.say(seat, ...words);
        await new Promise(requestAnimationFrame);
        await look();
    }}

    const outcome = {{ losers: [own], reason: "cards", epaulettes: [], resigned: null }};
    const tally = {{ games: 14, draws: 1, durak: everyone.map((seat) => 7 - seat), former: [] }};
    const over = {{ ...view, phase: "over", turn: null, legal: [], playing: [], outcome, tally }};
    board.jump({{ ...over, final_hands: everyone.map(() => hand), live: over }});
    for (const seat of [own, next]) board.say(seat, "Мур, в следующий раз отыграюсь!", "reaction");
    await look();
    if (!document.querySelector(".ending .tally").checkVisibility()) faults.push("no tally");
    if (document.querySelector(".pill.game").offsetHeight > 40) faults.push("a name in 3 lines");
    for (const bubble of document.querySelectorAll(".bubble")) bubble.replaceChildren();
    board.jump(view);
    return [...new Set(faults)];
}}"""
ADVISE = """async () => {
    const { BoardNote } = await import("/static/shared/study/board-note.js");
    const text = "Covering with 8♠ would let them throw in 8♦, which they hold.";
    const reason = { code: "avoids-rank", params: { cheaper: "8S", card: "8D" }, text };
    const note = new BoardNote(board, "hint");
    note.advise({ move: "7S/10S", reason, score: 0.5 }, note.closeButton());
    board.jump({ ...board.view, table: Array(3).fill({ attack: "7S", cover: "9S" }) });
}"""
UNDER_NOTES = f"""() => {{
    const all = (selector) => [...document.querySelectorAll(selector)];
    const notes = board.notes.getBoundingClientRect();
    const hidden = all(".seat .count, .plate, .stock, .hand .card").filter((node) => {{
        const {{ left, right, top, bottom }} = node.getBoundingClientRect();
        return left < notes.right && right > notes.left && top < notes.bottom && bottom > notes.top;
    }});
    const aid = document.querySelector(".aid");
    if (!aid.checkVisibility({{ visibilityProperty: true }})) hidden.push(aid);
    return [...hidden.map((node) => `a note hides ${{node.className}}`), ...({FIND})()];
}}"""


def test_every_role_and_the_result_fit_and_notes_hide_no_seat(visit, server):
    tickets, faults = [], []
    four = Rules(players=4, pace="several", transfer="show")
    for rules in (Rules(), four, Rules(players=6, deck=52, teams=True)):
        game = Game(rules, seed=1)
        players = game.rules.players
        kinds = ["human" if seat == game.turn else "master" for seat in range(players)]
        table = server.create(*kinds, **{"from": {"record": dumps(game)}})
        tickets.append({"table": table, "token": server.sit(table, ""), "notes": []})
    ann = visit(
        (320, 568), storage={"durak.tickets": json.dumps({"version": 1, "list": tickets})}
    ).open()
    ann.page.evaluate(KEEP_THE_BOARD)
    for language, sizes in TABLE_SIZES.items():
        ann.call("settings", "change", {"language": language})
        for ticket in tickets if language == "ru" else tickets[::2]:
            ann.go_to(f"/t/{ticket['table']}")
            ann.wait_for_turn()
            faults += clipped_text(ann, sizes, IN_EVERY_ROLE)
            if language == "ru":
                ann.page.keyboard.press("m")
                expect(ann(".aid")).to_be_visible()
                ann.page.evaluate(ADVISE)
                faults += clipped_text(ann, [(1024, 600), (568, 320), (320, 568)], UNDER_NOTES)
    assert not faults, "\n".join(faults)


def test_home_the_dialogs_and_the_study_fit(visit, server):
    ann, faults = visit((320, 568)).open(), []
    screens = {"/": ".home", "/puzzles": ".daily", "/puzzles/1": ".task", "/editor": ".deck-grid"}
    screens[f"/games/{server.keep(random_game(Rules(players=6), seed=3))}"] = ".opening p"
    for language in ("en", "ru"):
        ann.call("settings", "change", {"language": language})
        for path, part in screens.items():
            ann.go_to(path)
            expect(ann(part).first).to_be_visible()
            faults += clipped_text(ann, SCREEN_SIZES[language])
        ann.go_to("/")
        for index, *ways in ((0,), (1,), (1, 0), (1, 1), (2,), (3,)):
            ann(".entries .entry").nth(index).click()
            for way in ways:
                ann(".way").nth(way).click()
                expect(ann(".ways")).to_have_count(0)
            expect(ann("dialog")).to_be_visible()
            ann("details").evaluate_all("all => all.forEach((details) => details.open = true)")
            faults += clipped_text(ann, SCREEN_SIZES[language])
            ann.page.keyboard.press("Escape")
            expect(ann("dialog")).to_have_count(0)
    assert not faults, "\n".join(faults)
