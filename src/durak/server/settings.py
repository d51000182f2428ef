"""What whoever runs the server can choose."""

from dataclasses import dataclass, field
from pathlib import Path

from durak.service.limits.settings import Limits


@dataclass(frozen=True)
class Settings:
    """One server's set-up. `durak serve --help` explains each."""

    data: Path
    host: str
    port: int
    public_url: str | None
    think_ms: int
    workers: int
    grace: float
    custom_bots: tuple[str, ...]
    limits: Limits
    site: Path | None = None
    database: str | None = field(default=None, repr=False)
    strangers: bool = False
    keep_days: int | None = None
    metrics_token: str | None = field(default=None, repr=False)
