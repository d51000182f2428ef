"""People's own bots, named on the command line and never through the network."""

import asyncio
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

from durak import bots
from durak.rules import Move, View
from durak.service.errors import CannotStart
from durak.service.tables.seats import HUMAN


class CustomBotProcesses:
    """A process for each seat number, so that no object sees two hands of one game."""

    def __init__(self, spec: str) -> None:
        from durak.arena.entrants import Entrant  # Imported late: few servers need it.

        entrant = Entrant.parse_custom(spec)
        self._seats = [entrant.custom_bot() for _ in range(6)]
        self._thread = ThreadPoolExecutor(1, "custom-bot")
        self._seats[1].start()  # The usual opponent's seat; a bad file is reported now.
        self.name = self._seats[1].name

    async def choose(self, view: View) -> Move:
        assert view.seat is not None
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._seats[view.seat].choose, view)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        for process in self._seats:
            process.close()


@contextmanager
def start_custom_bots(specs: Iterable[str]) -> Iterator[dict[str, CustomBotProcesses]]:
    """The bots of `--bot`, by the names that seats know them by."""
    with ExitStack() as stack:
        started: dict[str, CustomBotProcesses] = {}
        for spec in specs:
            try:
                bot = stack.enter_context(closing(CustomBotProcesses(spec)))
            except ValueError as error:
                raise CannotStart(str(error)) from None
            if bot.name in (HUMAN, *bots.NAMES, *started):
                raise CannotStart(f"there is already a player called {bot.name}: rename the bot")
            started[bot.name] = bot
        yield started
