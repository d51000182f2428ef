"""What a host gives the service."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from durak.bots.base import DEFAULT_THINK_MS
from durak.service.clock import Clock
from durak.service.limits.settings import Limits
from durak.service.limits.shares import Shares
from durak.service.peers import Peers
from durak.service.players.quitters import Quitters
from durak.service.protocol.encoding import encode
from durak.service.store import Store
from durak.service.thinkers import CustomBot, Thinkers


@dataclass(frozen=True, kw_only=True)
class Context:
    store: Store
    thinkers: Thinkers
    clock: Clock
    rng: Random
    """The source of every secret, token and id, so outside tests it must be a `SystemRandom`."""
    limits: Limits = field(default_factory=Limits)
    think_ms: float = DEFAULT_THINK_MS
    grace: float = 30
    """Seconds until a bot stands in for someone who is away."""
    custom_bots: Mapping[str, CustomBot] = field(default_factory=dict)
    on_device: bool = False
    """The host runs on the player's own device, and is no server."""
    strangers: bool = False
    """Whether strangers can find a game."""
    keep_days: int | None = None
    """After so long, played games are deleted."""
    encode: Callable[[object], str] = encode
    """A host may have a quicker way to compact JSON."""
    peers: Peers = field(default_factory=Peers)

    @cached_property
    def quitters(self) -> Quitters:
        return Quitters(self.clock)

    @cached_property
    def shares(self) -> Shares:
        return Shares(self.clock, self.limits, self.thinkers)
