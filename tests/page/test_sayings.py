"""What the bots say during a game."""

from functools import partial

from tests.support.node import in_node

# For each game, what is said to a page that is shown its views in turn, or each after a reload.
SAID = """async (info, games, { reloads, chat = true }) => {
    (await load("core/host.js")).setHostInfo(info);
    (await load("core/settings.js")).change({ chat });
    const { sayings } = await load("screens/table/sayings.js");
    return games.map((views) => {
        const said = [];
        const open = () => sayings({ board: { say: (seat, text) => said.push([seat, text]) } });
        let page = open();
        for (const view of views) {
            if (reloads) page = open();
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


def test_bots_speak_rarely_of_what_all_can_see(server):
    games = [views_of_a_game(server, *["normal"] * bots) for bots in (1, 3, 3)]
    hear = partial(in_node, SAID, server.get("/api/info"), games)
    said = hear({})
    assert any(said) and all(len(game) <= 3 for game in said)
    assert all(seat != 0 for game in said for seat, _ in game)
    assert hear({}) == said
    assert not any(hear({"reloads": True}))
    assert not any(hear({"chat": False}))
