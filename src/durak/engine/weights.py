"""Trained networks on disk, as the package ships them and training writes them."""

import zlib
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

FORMAT = 1
FOLDER = Path(__file__).parent / "networks"
_CACHE_LINE = 64


def read(path: Path) -> NDArray[np.int16]:
    try:
        with np.load(path) as file:
            version, nets = file["format"], file["nets"]
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError, zlib.error) as error:
        raise ValueError(f"{path} does not hold a network's weights") from error
    if not np.array_equal(version, FORMAT):
        raise ValueError(f"{path} has weights of format {version}, not {FORMAT}")
    if nets.dtype.kind != "i" or nets.itemsize != 2:
        raise ValueError(f"{path} has weights of type {nets.dtype}, not int16")
    return aligned(nets)


def aligned(nets: NDArray[np.int16]) -> NDArray[np.int16]:
    """A copy that begins on a cache line, from which the kernel reads a quarter faster."""
    spare = np.empty(nets.size + _CACHE_LINE, np.int16)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    copy = spare[start : start + nets.size].reshape(nets.shape)
    copy[...] = nets
    return copy


def write(path: Path, nets: NDArray[np.int16]) -> None:
    draft = path.with_suffix(".tmp")
    with draft.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, nets=nets)
    draft.replace(path)
