"""Where Python meets the worker's JavaScript, which is in `worker/`."""

import gc
from collections.abc import Awaitable
from pathlib import Path
from typing import Any

from durak.offline.host import Host
from durak.service.errors import Refusal
from durak.service.protocol.options import conflicts
from durak.service.protocol.routes import ROUTES


class StoredPages:
    """`Pages` over those of `worker/pages.js`."""

    def __init__(self, pages: Any) -> None:
        self._pages = pages

    async def revision(self) -> str:
        return str(await _refusing(self._pages.revision()))

    async def load(self) -> tuple[str, bytes]:
        loaded = await _refusing(self._pages.load())
        return loaded.revision, loaded.content.to_bytes()

    async def save(self, revision: str, pages: dict[int, bytes], count: int) -> str | None:
        return await _refusing(self._pages.save(revision, pages, count)) or None


async def _refusing(work: Awaitable[Any]) -> Any:
    try:
        return await work
    except Exception as error:  # Pyodide's own type for whatever JavaScript throws.
        raise Refusal("storage", f"the browser's storage failed: {error}") from None


def prepare() -> None:
    """Work out what is the same at every start. The worker's snapshot of memory then has it."""
    conflicts()
    for route in ROUTES:
        _ = route.pattern, route.parameters, route.types
    gc.collect()
    gc.freeze()


async def start(pages: Any, engine: Any) -> Host:
    async def load_engine() -> None:
        try:
            await engine.waitFor()
        except Exception as error:
            raise Refusal("no-engine", f"the engine could not be downloaded: {error}") from None

    return Host(StoredPages(pages), Path.cwd(), load_engine=load_engine)
