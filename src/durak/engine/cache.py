"""The folder in which the compiled kernel is kept."""

import hashlib
import os
import tempfile
from functools import cache
from pathlib import Path

import numba
import platformdirs


@cache
def cache_folder() -> str | None:
    # Numba misses an edit in a callee's file, so each version of the sources has its own folder.
    digest = hashlib.sha256(numba.__version__.encode())
    engine = Path(__file__).parent
    for source in (engine / "compiling.py", *sorted(engine.glob("kernel/*.py"))):
        digest.update(source.read_bytes())
    root = os.environ.get("DURAK_CACHE") or platformdirs.user_cache_dir("open-durak", False)
    folder = Path(root) / f"kernel-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)
