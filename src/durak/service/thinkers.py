"""All that the service asks of whatever does its slow work."""

from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeVar

from durak.rules import Move, View
from durak.service.errors import Refusal

T = TypeVar("T")
Call = tuple[Callable[..., Any], tuple[Any, ...]]
EngineState = Literal["off", "warming", "ready", "failed"]


class Thinkers(Protocol):
    """Runs picklable calls where the engine is loaded. Each raises what its function raises."""

    ready: int
    """How many calls can run at once."""
    on_change: Callable[[], None]
    """Set by the service, and called when `ready` changes."""

    @property
    def state(self) -> EngineState: ...

    async def load(self) -> None:
        """Wait for the engine's download, on a host that has one. A failure is a `Refusal`."""

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """Make a call when no live table is waiting, and the engine has warmed up.

        A call can't be interrupted, so long work is split into calls of about 100 ms.
        """

    async def run_live(self, prepare: Callable[[], Call]) -> Any:
        """Go before all of `run`. The call is prepared when its turn comes, for the time left."""

    async def run_without_engine(self, function: Callable[..., T], *arguments: Any) -> T:
        """Make a call that needs no engine, but is slow enough to hold up the tables."""


class CustomBot(Protocol):
    """Someone's own bot, which the host offers beside the levels."""

    async def choose(self, view: View) -> Move: ...


def no_engine() -> Refusal:
    return Refusal("no-engine", "this server runs without the engine; its log says why")
