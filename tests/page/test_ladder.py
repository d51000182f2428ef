"""The page's side of the ladder agrees with the service's."""

from dataclasses import asdict
from typing import get_args

from durak import Rules
from durak.bots import LEVELS, plays_as
from durak.service.history.marks import kind_of
from durak.service.protocol.answers import Feat, LadderKind, Unrated
from tests.support.games import ALL_RULES
from tests.support.node import exported, in_node

RULES_FOR_RUNGS = """async (info, kinds, choices) => {
    (await load("core/host.js")).setHostInfo(info);
    const { rulesForRung } = await load("shared/player/ladder.js");
    return kinds.map((kind) => choices.map((chosen) => rulesForRung(kind, chosen)));
}"""


def test_a_rung_deals_a_game_that_can_win_it_by_the_players_own_rules_if_they_can(server):
    kinds, choices = get_args(LadderKind), [*map(asdict, ALL_RULES)]
    dealt = in_node(RULES_FOR_RUNGS, server.get("/api/info"), kinds, choices)
    for kind, games in zip(kinds, dealt, strict=True):
        for chosen, game in zip(ALL_RULES, games, strict=True):
            rules = Rules(**game)
            assert (kind_of(rules), plays_as("master", rules)) == (kind, "master")
            if (kind_of(chosen), plays_as("master", chosen)) == (kind, "master"):
                assert rules == chosen


def test_every_rung_feat_and_reason_has_its_words():
    keys = {f"standing.next.{kind}" for kind in get_args(LadderKind)}
    keys |= {f"beaten.{level}" for level in LEVELS}
    keys |= {f"feat.{feat}{part}" for feat in get_args(Feat) for part in ("", ".about")}
    keys |= {f"unrated.{why}" for why in get_args(Unrated)}
    assert keys <= exported("messages/rating.js")["en"].keys()
