"""What the page calls the bots in a score, and the button that ends a turn."""

from durak.records.views import view_json
from durak.service.tables.seats import Seats
from tests.support.games import play, position
from tests.support.node import in_node

NAMES = """async (info, views) => {
    (await load("core/host.js")).setHostInfo(info);
    (await load("core/i18n.js")).addMessages((await load("messages/setup.js")).default);
    const { nameOf } = await load("board/characters.js");
    const { formerName } = await load("screens/table/score.js");
    return views.map((view) => [
        ...view.seats.map((_, seat) => nameOf(view, seat)),
        ...view.tally.former.map((one) => formerName(view, one)),
    ]);
}"""
LABELS = """async (views) => views.map((await load("board/prompts.js")).doneLabel)"""


def test_no_two_bots_in_a_score_share_a_name(server):
    seats = Seats([])
    for kind in ("human", "easy", "easy", "easy"):
        seats.add(kind)

    def lose_and_give_way(kind):
        for seat in (1, 2, 3):
            seats.update(seat, losses=1)
            seats.give(seat, kind)
        former = [one.to_json() for one in seats.former]
        return {"seats": [one.to_json() for one in seats], "tally": {"former": former}}

    views = [lose_and_give_way(kind) for kind in ("normal", "hard")]
    own = [{"kind": "mine", "name": "Mine", "character": copy} for copy in (0, 1)]
    views.append({"seats": own, "tally": {"former": []}})
    second, third, mine = in_node(NAMES, server.get("/api/info"), views)
    assert second[1:] == ["Vaska", "Petya", "Dereza", "Bunny", "Prickle", "Lily"]
    # By now the animals have run out.
    assert len(set(third)) == len(third) == 10 and {"Prickle", "Prickle (Easy)"} < set(third)
    assert mine == ["Mine", "Mine 2"]


def test_only_one_who_is_laying_cards_ends_an_attack():
    views = []
    for moves in ("7S", "7S done 7S/9S", "7S done take", "7S done 7S/9S done"):
        game = play(position("7S 7C 6D", "9S 9C 8D", "7D 9D", pace="several"), moves)
        views.append(view_json(game.view(game.turn)))
    assert in_node(LABELS, views) == ["End attack", "Done", "Done", "Pass"]
