"""Trained networks on disk, as the package ships them and training writes them."""

from pathlib import Path
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray

FORMAT = 1
FOLDER = Path(__file__).parent / "networks"
_CACHE_LINE = 64
_MOST_MIB = 64
"""Unpacked. Our own networks take less than 2."""


def read(path: Path) -> NDArray[np.int16]:
    with path.open("rb") as source:
        try:
            if sum(part.file_size for part in ZipFile(source).infolist()) > _MOST_MIB * 2**20:
                raise MemoryError
            with np.lib.npyio.NpzFile(source) as file:
                version, nets = np.asarray(file["format"]), np.asarray(file["nets"])
        except (
            MemoryError,
            OverflowError,
        ) as error:  # NumPy believes a file's stated shape.
            raise ValueError(f"{path} claims more than {_MOST_MIB} MiB of weights") from error
        except Exception as error:  # NumPy and zipfile raise many kinds for a damaged file.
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
