"""Keeps the compiled kernel on disk. Whatever is wrong with that folder, the engine still runs.

Numba's own cache misses an edit in a callee's file, ignores a folder that it can't write, and
raises for a damaged file or a full disk. These subclasses of it mend all that.
"""

import hashlib
import inspect
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core.caching import CompileResultCacheImpl, FunctionCache

log = logging.getLogger(__name__)

_saved: list[bool] = []
"""For each function that this process compiled, whether it was written to the cache."""


def restart_would_help() -> bool:
    """Whether this process holds the compiler's memory, while a new one would need no compiler."""
    return bool(_saved) and all(_saved)


@cache
def cache_folder() -> Path:
    """Each version of the kernel's sources has its own."""
    engine = Path(__file__).parent
    sources = [engine / name for name in ("compiling.py", "native.py", "vectors.py")]
    sources += sorted(engine.glob("kernel/*.py"))
    root = os.environ.get("DURAK_CACHE") or platformdirs.user_cache_dir("open-durak", False)
    return Path(root) / f"kernel-{digest(*sources)}"


def digest(*sources: Path) -> str:
    content = b"".join([numba.__version__.encode(), *map(Path.read_bytes, sources)])
    return hashlib.sha256(content).hexdigest()[:16]


class _Locator:
    """Tells Numba where a function is cached: by its source's content, not its path or date."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._py_file = inspect.getfile(function)
        self._name = f"{function.__code__.co_firstlineno}-{digest(Path(self._py_file))}"

    @classmethod
    def from_function(cls, function: Callable[..., Any], _file: str) -> "_Locator":
        return cls(function)

    def ensure_cache_path(self) -> None:
        cache_folder().mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(cache_folder())

    def get_source_stamp(self) -> str:
        return self._name

    def get_disambiguator(self) -> str:
        return self._name


class _Implementation(CompileResultCacheImpl):
    _locator_classes: Any = [_Locator]  # noqa: RUF012


class KernelCache(FunctionCache):
    """The cache of one compiled function."""

    _impl_class = _Implementation

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        try:
            super().save_overload(sig, data)
        except Exception as error:  # A damaged index that can't be replaced is read again here.
            if all(_saved):
                log.warning(
                    "The engine can't be saved in %s (%s), so every start compiles it. "
                    "DURAK_CACHE names another folder.",
                    cache_folder(),
                    error,
                )
            _saved.append(False)
        else:
            _saved.append(True)
