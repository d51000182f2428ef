"""The bots' names, faces and sayings."""

import json

from playwright.sync_api import expect

from tests.support.browser.clipping import WIDE_FONTS

# For each game, what is said to a page that is shown its views in turn, or each after a reload.
SAID = """async ([games, reloads]) => {
    const { sayings } = await import("/static/screens/table/sayings.js");
    return JSON.parse(games).map((views) => {
        const said = [];
        const load = () => sayings({ board: { say: (seat, text) => said.push([seat, text]) } });
        let page = load();
        for (const view of views) {
            if (reloads) page = load();
            page.shown(view);
            page.shown(view);
        }
        return said;
    });
}"""
PUBLIC = ("table_id", "game", "moves", "seats", "steps", "stock", "outcome")


def views_of_a_game(server, *bots):
    table = server.create("human", *bots, rules={"players": len(bots) + 1})
    ann = server.join(table, server.sit(table))
    views = [ann.view]
    while not ann.view["outcome"]:
        if ann.view["legal"]:
            ann.send("move", ply=ann.view["ply"], move=ann.view["legal"][0])
        views.append(ann.next("view"))
    ann.close()
    return [{field: view[field] for field in PUBLIC} for view in views]


def test_bots_are_told_apart_and_speak_rarely_of_what_all_can_see(visit, server):
    levels = ["easy", "normal", "normal", "normal", "hard"]
    table = server.create("human", *levels, rules={"players": 6})
    ann = visit((320, 568), locale="ru-RU")
    ann.take_seat(table, server.sit(table, "васька"))
    bots = ann(".seat:has(.level-mark)")
    expect(bots).to_have_count(5)
    ann.page.evaluate(WIDE_FONTS)
    ann.resize((321, 568))
    seats = bots.evaluate_all(
        """(seats) => seats.map((seat) => {
            const name = seat.querySelector(".name");
            return [seat.ariaLabel, name.textContent, seat.querySelector("img").src,
                seat.querySelectorAll(".level-mark i").length, name.scrollWidth > name.clientWidth];
        })"""
    )
    labels, names, faces, diamonds, cut_off = zip(*seats, strict=True)
    assert len(set(names)) == len(set(faces)) == 5 and not any(cut_off)
    assert (diamonds, labels[1]) == ((1, 2, 2, 2, 3), "Васька (бот), Любитель")

    games = json.dumps([views_of_a_game(server, *["normal"] * bots) for bots in (1, 3, 3)])
    said = ann.page.evaluate(SAID, [games, False])
    assert any(said) and all(len(game) <= 3 for game in said)
    assert all(seat != 0 for game in said for seat, _ in game)
    assert ann.page.evaluate(SAID, [games, False]) == said
    assert not any(ann.page.evaluate(SAID, [games, True]))
    ann.page.evaluate("import('/static/core/settings.js').then((m) => m.change({ chat: false }))")
    assert not any(ann.page.evaluate(SAID, [games, False]))

    lines = ann.page.evaluate("import('/static/messages/sayings.js').then((m) => m.default.ru)")
    cast = ann.page.evaluate("import('/static/messages/characters.js').then((m) => m.default.ru)")
    characters = {key.partition(".")[2] for key in cast} - {"namesake"}
    moments = ("takes", "holds", "gives", "escapes", "durak")
    assert lines.keys() == {f"says.{who}.{moment}" for who in characters for moment in moments}
