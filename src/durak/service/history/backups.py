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
        """Get a page of your history with its records, to restore on another host.

        The latest game comes first. With `as_stored`, the games are ordered by when they were
        stored, whatever their times. For the next page, give this one's `next` as `before`.
        """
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
        """Add an exported game to your history, unless it is there already.

        The body may take at most 1 MiB. Send the oldest game first, which keeps the order of games
        with the same `time`. Each game that is stored counts towards the limit
        `new_tables_per_minute`. A restored game counts in your totals unless it is `imported`, and
        taking it out of your history deletes it.

        A game is known by its rules, its cards and its moves. Names, tags and comments don't count.
        If your history has the same game from the same seat, nothing is added, so the request is
        safe to repeat.

        - A deal that is played again may repeat every move. Such a game is always `helped`, and its
          `time` tells it from the first.
        - A game with the same `time` is the same from any seat, so an opponent's export adds none
          of the games that you played together. A game in which one person held two seats is
          restored from one of them.
        - If your history has the game only as an imported record, the restored game takes the
          record's place and its id.
        - A game that was played on this host and taken out of your history comes back as the host
          has kept it.
        """
        stored = await self._read(address, key, body)
        entry, is_new = await self._copies.add(address, key, stored)
        return {"game_id": entry["game_id"], "added": is_new}

    async def check(self, address: str, key: str, body: ExportedGame) -> Missing:
        """Ask whether your history lacks an exported game, without storing anything.

        The app asks this before it sends a game. A game that you have removed, or have erased from
        a linked browser, is not missing. A game that `--keep-days` has deleted is missing, so a
        device that still has it may send it again.
        """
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
