"""A built site, which lets the server's installed page play on the device."""

import gzip
import json
from pathlib import Path
from typing import NamedTuple

from durak import __version__
from durak.service.errors import CannotStart

FORMAT = 1
DESCRIPTION = "site.json"
MANUAL = "manual"
SERVICE_WORKER = "service-worker.js"


class Site(NamedTuple):
    """It is held in memory, so that building it again can't change a running server's files."""

    page: str
    zipped: dict[str, bytes]
    """The other files, by their paths."""
    manual: Path
    """The manual's folder. Few ask for it, so it is read only then."""


def load_site(folder: Path) -> Site:
    again = f"build it with: scripts/site {folder}"
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        if (description["format"], description["version"]) != (FORMAT, __version__):
            raise CannotStart(f"the site in {folder} is of another version; {again}")
        page = (folder / "index.html").read_text(encoding="utf-8")
        zipped = {
            name: gzip.compress((folder / name).read_bytes(), compresslevel=6)
            for name in (SERVICE_WORKER, *description["files"])
        }
    except (OSError, LookupError, TypeError, ValueError) as error:
        raise CannotStart(f"{folder} does not hold a whole site ({error}); {again}") from None
    return Site(page.replace('data-host="device"', 'data-host="both"'), zipped, folder / MANUAL)
