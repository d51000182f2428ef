"""What whoever runs the server can choose."""

from dataclasses import dataclass
from pathlib import Path

from durak.service.limits import Limits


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
