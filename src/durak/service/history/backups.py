"""Taking a history out of a host, and bringing it into one."""

from durak.records import MAX_BYTES
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.history.copies import Copies
from durak.service.history.games import Before
from durak.service.history.stored_games import restored_game, time_played
from durak.service.players.keys import player_digest
from durak.service.protocol.answers import Export, ExportPage, Missing, Restored
from durak.service.protocol.messages import ExportedGame
from durak.service.store import HistoryLine, StoredGame

PAGE_GAMES = 100
PAGE_BYTES = 2 * MAX_BYTES
"""Of records. The one that passes it is the page's last."""
RESTORE_BYTES = 4 * MAX_BYTES
"""The limit of a request to restore a game: JSON's escapes can make a record three times longer."""


class Backups:
    def __init__(self, context: Context) -> None:
        self._context, self._store, self._shares = context, context.store, context.shares
        self._copies = Copies(context)

    async def export(
        self, address: str, key: str, before: Before = None, as_stored: bool = False
    ) -> ExportPage:
        """A page of the history with its records, the latest first, for restoring."""
        async with self._shares.histories.turn(address):
            return await self._page(key, before, as_stored)

    async def _page(self, key: str, before: int | None, as_stored: bool) -> ExportPage:
        linked = await self._store.linked(player_digest(key))
        lines = await self._store.history_lines(linked, before, PAGE_GAMES + 1, as_stored)
        games, size, taken = [], 0, 0
        while taken < min(len(lines), PAGE_GAMES) and size < PAGE_BYTES:
            if game := await self._exported(lines[taken]):
                games.append(game)
                size += len(game["record"].encode())
            taken += 1
        following = lines[taken - 1].place if taken < len(lines) else None
        return {"games": games, "next": following, "damaged": taken - len(games)}

    async def restore(self, address: str, key: str, body: ExportedGame) -> Restored:
        """Add an exported game, unless the history has it.

        Of one second's games, the last added is the latest.
        """
        stored = await self._read(address, key, body)
        entry, is_new = await self._copies.add(address, key, stored)
        return {"game_id": entry["game_id"], "added": is_new}

    async def check(self, address: str, key: str, body: ExportedGame) -> Missing:
        """Whether the history lacks an exported game, so that a device should send it."""
        stored = await self._read(address, key, body)
        return {"missing": await self._copies.is_missing(address, key, stored)}

    async def _read(self, address: str, key: str, game: ExportedGame) -> StoredGame:
        context, run = self._context, self._shares.run_without_engine
        stored = await run(address, restored_game, context.clock.now(), game, player_digest(key))
        # A summary says where a game was played only if that is not the kind of host it is on.
        if not game.imported and game.on_device != context.on_device:
            stored.summary["on_device" if game.on_device else "on_server"] = True
        return stored

    async def _exported(self, line: HistoryLine) -> Export | None:
        """`None` if the game is damaged."""
        try:
            if (stored := await self._store.load_game(line.game_id)) is None:
                return None
            summary = stored.summary
            here = self._context.on_device and not (summary["imported"] or "on_server" in summary)
            return {
                "game_id": stored.id,
                "time": time_played(summary),
                "seat": line.seat,
                "result": line.result,
                "imported": summary["imported"],
                "watched": line.result == "watched",
                "on_device": here or "on_device" in summary,
                "helped": summary["helped"],
                "rated": summary.get("rated"),
                "date": summary.get("date"),
                "names": [seat["name"] for seat in summary["seats"]],
                "kinds": [seat["kind"] for seat in summary["seats"]],
                "characters": [seat["character"] for seat in summary["seats"]],
                "faces": [seat.get("face") for seat in summary["seats"]],
                "unrecorded_resignations": summary.get("unrecorded_resignations", []),
                "record": stored.record,
            }
        except (KeyError, TypeError):
            return None
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            return None
