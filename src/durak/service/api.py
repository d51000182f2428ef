"""The service, as a host sees it."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict

from durak import __version__, bots
from durak.records import MAX_BYTES
from durak.rules import PRESETS
from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.options import CHOICES
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.history.backups import Backups
from durak.service.history.game_files import FILE_BYTES, FILE_GAMES
from durak.service.history.games import History
from durak.service.peers import News
from durak.service.players.erasing import Erasing
from durak.service.players.pairing import Pairing
from durak.service.players.players import Players
from durak.service.players.standing import Standings
from durak.service.protocol.answers import HostInfo
from durak.service.protocol.messages import PROTOCOL_VERSION, REACTIONS
from durak.service.protocol.options import conflicts
from durak.service.protocol.text import CHAT_CHARS, NAME_CHARS
from durak.service.rooms.previews import Previews
from durak.service.rooms.registry import Rooms
from durak.service.rooms.seating import Seating
from durak.service.store import Trouble
from durak.service.study.advice import Positions
from durak.service.study.games import GameStudy
from durak.service.study.jobs import Jobs
from durak.service.study.puzzles import Puzzles

_UPKEEP_SECONDS = 600


class Service:
    """`protocol/routes.py` lists the methods of its parts that clients can call.

    An `address` is whatever tells one asker from another, for the limits. A `key` is a player key.
    """

    def __init__(self, context: Context) -> None:
        self.context, jobs = context, Jobs(context)
        self.rooms = rooms = Rooms(context)
        self.history, self.backups = History(context), Backups(context)
        self.tables = Seating(context, rooms, self.history)
        self.previews = Previews(context, rooms)
        self.players = Players(context, rooms)
        self.standings = Standings(context)
        self.pairing = Pairing(context, rooms, self.players)
        self.erasing = Erasing(context, rooms, self.pairing)
        self.study = GameStudy(context, jobs, rooms, self.history)
        self.puzzles = Puzzles(context.clock, jobs)
        self.positions = Positions(context.shares, jobs, self.players)

    async def run(self) -> None:
        """Keep memory and storage bounded, and pair strangers, until cancelled."""
        await asyncio.gather(self.rooms.drop_idle_forever(), self.pairing.run(), self._tidy_store())

    async def hear(self, news: News, linked: Collection[str]) -> None:
        """What another process has told its `Peers`."""
        if news == "linked":
            self.rooms.relink(linked)
        elif news == "quit":
            self.context.quitters.note(*linked)
        else:
            await self.erasing.catch_up(linked)

    async def trouble(self) -> Trouble | None:
        return self.context.peers.trouble() or await self.context.store.trouble()

    def info(self) -> HostInfo:
        """Get the host's levels, options and limits."""
        engine = self.context.thinkers.state
        fixed = {"name_chars": NAME_CHARS, "chat_chars": CHAT_CHARS, "record_bytes": MAX_BYTES}
        fixed |= {"file_games": FILE_GAMES, "file_bytes": FILE_BYTES}
        return {
            "version": __version__,
            "protocol": PROTOCOL_VERSION,
            "levels": bots.LEVELS,
            "guests": list(self.context.custom_bots),
            "searching": [level for level in bots.LEVELS if bots.needs_warm_up(level)],
            "engine": engine,
            "engine_ready": engine == "ready",
            "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
            "options": CHOICES,
            "customs": CUSTOM_CHOICES,
            "conflicts": conflicts(),
            "grace": self.context.grace,
            "reactions": REACTIONS,
            "pairing": self.pairing.info(),
            "keep_days": self.context.keep_days,
            "limits": asdict(self.context.limits) | fixed,
        }

    async def _tidy_store(self) -> None:
        context = self.context
        while not context.on_device:
            now = int(context.clock.now().timestamp())
            played_before = context.keep_days and now - context.keep_days * 86400
            with suppress(Refusal):  # The store has logged why.
                context.shares.store_size = await context.store.size()
                unstarted_before = now - context.limits.unstarted_hours * 3600
                await context.store.delete_old(unstarted_before, played_before)
            await context.clock.sleep(_UPKEEP_SECONDS)
