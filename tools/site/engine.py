"""The files that the engine needs in a browser."""

import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from durak.engine import weights
from durak.engine.cache import cache_folder, digest
from durak.engine.webassembly import FUSED_KERNEL, KERNEL, NETWORK_SHAPE

# Unoptimised code has no byte offsets or vector widths of this machine in it yet.
_NUMBA_SETTINGS = {
    "NUMBA_OPT": "0",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
}
_KERNELS = (KERNEL, FUSED_KERNEL)
_COMPILER = Path(__file__).with_name("kernel.py")


def engine_files() -> dict[str, bytes]:
    """By name, what belongs in the folder `/engine` of Pyodide's file system."""
    networks = sorted(weights.FOLDER.glob("*.npz"))
    return _kernels() | {f"{path.stem}.weights": _network(path) for path in networks}


def _network(path: Path) -> bytes:
    """Low and high bytes apart, which compresses better."""
    nets = weights.read(path)
    raw = nets.astype("<i2").tobytes()
    return NETWORK_SHAPE.pack(*nets.shape) + raw[0::2] + raw[1::2]


def _kernels() -> dict[str, bytes]:
    try:
        linker = metadata.version("ziglang")
    except metadata.PackageNotFoundError:
        raise RuntimeError(
            "building the engine for a browser needs a linker: use scripts/site"
        ) from None
    # The callers decide the types of the kernel's arguments.
    callers = sorted(weights.FOLDER.parent.glob("*.py"))
    saved = cache_folder() / f"{digest(Path(__file__), _COMPILER, *callers)}-{linker}"
    with suppress(OSError):
        return _read(saved)
    kernels = _compile()
    with suppress(OSError):
        saved.mkdir(parents=True, exist_ok=True)
        for name, kernel in kernels.items():
            draft = saved / str(os.getpid())
            draft.write_bytes(kernel)
            draft.replace(saved / name)
    return kernels


def _read(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _KERNELS}


def _compile() -> dict[str, bytes]:
    """In a process of its own, since Numba reads its settings once."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    with tempfile.TemporaryDirectory() as folder:
        # With an empty cache: what Numba loads from one has no LLVM code.
        settings = inherited | _NUMBA_SETTINGS | {"DURAK_CACHE": folder}
        command = [sys.executable, str(_COMPILER), folder]
        done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(f"the kernel could not be compiled to WebAssembly:\n{done.stderr}")
        return _read(Path(folder))
