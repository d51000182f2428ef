"""The file that a match's games are written to as they are played."""

import errno
import os
from contextlib import suppress
from pathlib import Path


class GamesFile:
    """Records with a blank line between them. Whatever happens, it ends with a whole one."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        if Path(path).is_file() and Path(path).stat().st_size:
            raise FileExistsError(errno.EEXIST, "it exists already", os.fspath(path))
        self._path, self._size = os.fspath(path), 0
        self._file = Path(path).open("wb", buffering=0)  # noqa: SIM115

    def add(self, records: list[str]) -> None:
        """Write all of these texts, or after Ctrl-C or on a full disk none of them."""
        data = "\n".join(["", *records] if self._size else records).encode()
        try:
            written = 0
            while written < len(data):
                written += self._file.write(data[written:])
        except BaseException as error:
            with suppress(OSError):  # A pipe takes nothing back.
                self._file.truncate(self._size)
            if isinstance(error, OSError):
                error.filename = self._path
            raise
        self._size += len(data)

    def close(self) -> None:
        self._file.close()
