"""Where a player stands. All of it follows from his history."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from durak.bots import LEVELS
from durak.service.context import Context
from durak.service.history.marks import kind_of, opponents_in, rung_mark
from durak.service.players.keys import player_digest
from durak.service.players.ratings import START, rating_json, why_unrated
from durak.service.players.scores import scores_json
from durak.service.protocol import answers
from durak.service.protocol.answers import ClimbedRung, Feat, LadderKind, Rung
from durak.service.store import MarkedGames, PlayedGame

FEATS: tuple[Feat, ...] = get_args(Feat)
RUNGS = [Rung(kind=kind, level=level) for kind in get_args(LadderKind) for level in LEVELS]


class Standings:
    def __init__(self, context: Context) -> None:
        self._store, self._shares = context.store, context.shares

    async def standing(self, address: str, key: str, game: str = "") -> answers.Standing:
        """Get your rating, ladder and feats.

        Give a game's id as `game` to learn what that game did to them.
        """
        async with self._shares.histories.turn(address):
            linked = await self._store.linked(player_digest(key))
            marked = await self._store.marked_games(linked)
            played = await self._store.games_without_help(linked)
            placed = await self._store.placed_entry(linked, game) if game else None
        counts = Counter[str]()
        for some in marked:
            counts.update(dict.fromkeys(some.marks.split(), some.games))
        ladder = [ClimbedRung(**rung, wins=counts[rung_mark(rung)]) for rung in RUNGS]
        rating = rating_json(played)
        return {
            "games": sum(some.games for some in marked),
            "rating": rating and _figures(rating),
            "ready_for": rating["ready_for"] if rating else None,
            "ladder": ladder,
            "next": _next_rung(ladder, played),
            "feats": {feat: counts[feat] for feat in FEATS},
            "game": placed and _effect(*placed, rating, marked),
        }

    async def scores(self, address: str, key: str) -> answers.Scores:
        """Get your score against each friend."""
        async with self._shares.histories.turn(address):
            linked = await self._store.linked(player_digest(key))
            games = await self._store.games_with_people(linked)
        return await self._shares.run_without_engine(address, scores_json, games)


def _figures(rating: answers.Rating) -> answers.PeopleRating:
    return {
        "rating": rating["rating"],
        "deviation": rating["deviation"],
        "provisional": rating["provisional"],
        "count": rating["count"],
    }


def _next_rung(ladder: Sequence[ClimbedRung], played: Sequence[PlayedGame]) -> Rung | None:
    """The one above his highest in the kind that he played last, or else in another kind.

    One who began high is not sent back to the levels that he skipped.
    """
    latest = next(filter(None, (kind_of(game.rules) for game in reversed(played))), None)
    for kind in (latest, *get_args(LadderKind)):
        above: Rung | None = None
        for rung in reversed([rung for rung in ladder if rung["kind"] == kind]):
            if rung["wins"]:
                break
            above = {"kind": rung["kind"], "level": rung["level"]}
        if above:
            return above
    return None


def _effect(
    place: int, entry: answers.Entry, rating: answers.Rating | None, marked: Sequence[MarkedGames]
) -> answers.GameEffect:
    def marks(wanted: Sequence[MarkedGames]) -> set[str]:
        return {mark for some in wanted for mark in some.marks.split()}

    new = marks([some for some in marked if some.first_place == place])
    new -= marks([some for some in marked if some.first_place < place])
    after, change = _rating_step(rating, entry["game_id"]) if rating else (None, None)
    return {
        "rating": after,
        "change": change,
        "unrated": _why_unrated(entry),
        "rung": next((rung for rung in RUNGS if rung_mark(rung) in new), None),
        "feats": [feat for feat in FEATS if feat in new],
    }


def _rating_step(rating: answers.Rating, game_id: str) -> tuple[int | None, int | None]:
    before = START if rating["count"] == len(rating["games"]) else None
    for game in rating["games"]:
        if game["game_id"] == game_id and before is not None:
            return game["rating"], game["rating"] - before
        before = game["rating"]
    return None, None


def _why_unrated(entry: answers.Entry) -> answers.Unrated | None:
    if entry["helped"]:
        return "helped"
    if entry.get("without_engine"):
        return "without-engine"
    return why_unrated(bool(entry["rules"]["teams"]), opponents_in(entry, entry["seat"]))
