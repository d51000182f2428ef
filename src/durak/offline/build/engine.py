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
from durak.engine.webassembly import KERNEL, NETWORK_SHAPE

# Unoptimised code has no byte offsets or vector widths of this machine in it yet.
_NUMBA_SETTINGS = {
    "NUMBA_OPT": "0",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
}
_COMPILER = Path(__file__).with_name("kernel.py")


def engine_files() -> dict[str, bytes]:
    """By name, what belongs in the folder `/engine` of Pyodide's file system."""
    networks = sorted(weights.FOLDER.glob("*.npz"))
    return {KERNEL: _kernel(), **{f"{path.stem}.weights": _network(path) for path in networks}}


def _network(path: Path) -> bytes:
    """Low and high bytes apart, which compresses better."""
    nets = weights.read(path)
    raw = nets.astype("<i2").tobytes()
    return NETWORK_SHAPE.pack(*nets.shape) + raw[0::2] + raw[1::2]


def _kernel() -> bytes:
    try:
        linker = metadata.version("ziglang")
    except metadata.PackageNotFoundError:
        raise RuntimeError(
            "building the engine for a browser needs a linker: pip install 'open-durak[site]'"
        ) from None
    # The callers decide the types of the kernel's arguments.
    callers = sorted(weights.FOLDER.parent.glob("*.py"))
    saved = cache_folder() / f"{digest(Path(__file__), _COMPILER, *callers)}-{linker}.wasm"
    with suppress(OSError):
        return saved.read_bytes()
    kernel = _compile()
    with suppress(OSError):
        saved.parent.mkdir(parents=True, exist_ok=True)
        draft = saved.with_suffix(f".{os.getpid()}")
        draft.write_bytes(kernel)
        draft.replace(saved)
    return kernel


def _compile() -> bytes:
    """In a process of its own, since Numba reads its settings once."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    with tempfile.TemporaryDirectory() as folder:
        # With an empty cache: what Numba loads from one has no LLVM code.
        settings = inherited | _NUMBA_SETTINGS | {"DURAK_CACHE": folder}
        output = Path(folder) / KERNEL
        command = [sys.executable, "-m", "durak.offline.build.kernel", str(output)]
        done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(f"the kernel could not be compiled to WebAssembly:\n{done.stderr}")
        return output.read_bytes()
