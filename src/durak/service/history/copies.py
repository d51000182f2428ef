"""Games that a player brings from elsewhere. His history has each once, however it arrives."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.history.identity import identity_of
from durak.service.history.stored_games import time_played
from durak.service.limits.shares import size_of
from durak.service.players.keys import is_id, new_id, player_digest, repeatable_id
from durak.service.protocol.answers import Entry
from durak.service.store import SamePlay, StoredGame


class Kept(NamedTuple):
    entry: Entry
    is_new: bool


class Copies:
    def __init__(self, context: Context) -> None:
        self._store, self._shares, self._rng = context.store, context.shares, context.rng

    async def entries_like(self, address: str, key: str, game: StoredGame) -> list[Entry]:
        """The history's entries with this play, from any seat."""
        found = await self._with_same_play(address, key, game)
        return [one.entry for one in found if one.entry and not one.is_forgotten]

    async def is_missing(self, address: str, key: str, game: StoredGame) -> bool:
        """Whether adding it would change the history, and it was not removed or erased."""
        played = datetime.fromisoformat(game.summary["time"]).timestamp()
        if played <= (await self._store.erased_at(player_digest(key)) or 0):
            return False
        found = await self._with_same_play(address, key, game)
        # It has had another id here if its own was taken, or if version 1.1.0 sent it.
        removed = [one for one in found if one.is_forgotten]
        if any(one.game_id == game.id or one.seconds == played for one in removed):
            return False
        same = _same_game(_entry_of(game), found)
        return same is None or _tells_more(_entry_of(game), same[0])

    async def add(self, address: str, key: str, game: StoredGame) -> Kept:
        """It keeps its id if that is free, so that its links work on every host."""
        own_id = repeatable_id(key, identity_of(game.record), game.entries[0].seat)
        async with self._shares.histories.turn(address):
            linked = await self._store.linked(player_digest(key))
            for game_id in filter(is_id, (game.id, own_id)):
                try:
                    return await self._add(address, linked, _with_id(game, game_id))
                except Refusal as refusal:  # It is taken, perhaps just now and by this very game.
                    if refusal.code != "stale-table":
                        raise
            return await self._add(address, linked, _with_id(game, new_id(self._rng)))

    async def _add(self, address: str, linked: Collection[str], game: StoredGame) -> Kept:
        found = await self._store.with_same_play(linked, game.record)
        same = _same_game(_entry_of(game), found)
        if same:
            entry, is_forgotten = same
            if is_forgotten:  # It was played here, and is still kept as it was played.
                await self._store.bring_back(linked, entry["game_id"], entry["seat"])
            if not _tells_more(_entry_of(game), entry):
                return Kept(entry, is_forgotten)
            game = _with_id(game, entry["game_id"])
        self._shares.count_creation(address)
        self._shares.admit_import(address, size_of(game))
        await self._store.save_game(game, replace=same is not None)
        return Kept(_entry_of(game), same is None)

    async def _with_same_play(self, address: str, key: str, game: StoredGame) -> list[SamePlay]:
        async with self._shares.histories.turn(address):
            linked = await self._store.linked(player_digest(key))
            return await self._store.with_same_play(linked, game.record)


def _same_game(new: Entry, found: Iterable[SamePlay]) -> tuple[Entry, bool] | None:
    """The entry that is this game already, and whether it is forgotten."""
    same = [(old, forgotten) for _, old, forgotten, _ in found if old and _is_same(new, old)]
    return min(same, key=lambda one: (one[1], _tells_more(new, one[0])), default=None)


def _is_same(new: Entry, old: Entry) -> bool:
    """Of two entries with one identity."""
    if "watched" in (new["result"], old["result"]):
        return True
    if new["imported"] or old["imported"]:
        return new["seat"] == old["seat"]
    if time_played(new) == time_played(old):
        return True  # From another seat, it is his opponent's copy.
    # A known deal, which always counts as help, may be played again with the very same moves.
    return new["seat"] == old["seat"] and not (new["helped"] or old["helped"])


def _tells_more(new: Entry, old: Entry) -> bool:
    """A history knows more of a game than its record does, and a player more than an onlooker."""

    def rank(entry: Entry) -> tuple[bool, bool]:
        return not entry["imported"], entry["result"] != "watched"

    return rank(new) > rank(old)


def _entry_of(game: StoredGame) -> Entry:
    (entry,) = game.entries
    return {**game.summary, "seat": entry.seat, "result": entry.result, "level": entry.level}


def _with_id(game: StoredGame, game_id: str) -> StoredGame:
    return game._replace(id=game_id, summary={**game.summary, "game_id": game_id})
