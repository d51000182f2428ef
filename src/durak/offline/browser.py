"""Where Python meets the worker's JavaScript, which is in `worker/`."""

from collections.abc import Awaitable
from pathlib import Path
from typing import Any

from durak.offline.host import Host
from durak.service.errors import Refusal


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


async def start(pages: Any) -> Host:
    return Host(StoredPages(pages), Path.cwd())
