"""The service, as a host sees it."""

from dataclasses import asdict

from durak import __version__, bots
from durak.records import MAX_BYTES
from durak.rules import PRESETS
from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.options import CHOICES
from durak.service.backups import Backups
from durak.service.context import Context
from durak.service.history import History
from durak.service.messages import PROTOCOL_VERSION, REACTIONS
from durak.service.options import conflicts
from durak.service.players import Players
from durak.service.rates import AddressLimit
from durak.service.rooms.registry import Rooms
from durak.service.seating import Seating
from durak.service.study.advice import Positions
from durak.service.study.games import GameStudy
from durak.service.study.jobs import Jobs
from durak.service.study.puzzles import Puzzles
from durak.service.text import CHAT_CHARS, NAME_CHARS
from durak.service.views import Json


class Service:
    """Its parts' methods answer with JSON values, or raise a `Refusal`.

    An `address` is whatever tells one asker from another, for the limits. A `key` is a player key.
    """

    def __init__(self, context: Context) -> None:
        self.context = context
        rate = context.limits.new_tables_per_minute
        allowed = f"add {rate} tables, records, links or marks a minute"
        creation_limit, jobs = AddressLimit(context.clock, rate / 60, rate, allowed), Jobs(context)
        self._rooms = Rooms(context)
        self.history = History(context, creation_limit)
        self.backups = Backups(context, self.history, creation_limit)
        self.tables = Seating(context, self._rooms, self.history, creation_limit)
        self.players = Players(context, self._rooms, creation_limit)
        self.study = GameStudy(context, jobs, self._rooms, self.history)
        self.puzzles = Puzzles(context.clock, jobs)
        self.positions = Positions(context.thinkers, jobs)

    async def run(self) -> None:
        """Keep memory bounded, until cancelled."""
        await self._rooms.drop_idle_forever()

    async def reload_tables(self) -> None:
        """Show the tables as they are in the store, after another host has written to it."""
        await self._rooms.reload()

    async def health(self) -> Json:
        trouble = await self.context.store.trouble()
        return {
            "status": f"storage-{trouble.kind}" if trouble else "ok",
            "message": trouble and trouble.message,
            "version": __version__,
            "tables": len(self._rooms),
            "engine": self.context.thinkers.state,
        }

    def info(self) -> Json:
        """All that a page needs to offer the right choices."""
        engine = self.context.thinkers.state
        fixed = {"name_chars": NAME_CHARS, "chat_chars": CHAT_CHARS, "record_bytes": MAX_BYTES}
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
            "limits": asdict(self.context.limits) | fixed,
        }
