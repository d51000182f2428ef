"""Standard streams that are closed, on a full disk, or unable to show some letters."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TextIO, cast

from durak.cli.errors import OutputFailure


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Inside, a failed write raises `OutputFailure`, or on standard error is passed over."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console has every name's letters.
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # Whatever the locale.
    # Python has `None` for a stream that was closed when it started.
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        output = _Guarded(sys.stdout or nowhere, raises=True)
        messages = _Guarded(sys.stderr or nowhere, raises=False)
        with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, messages)):
            try:
                yield
            finally:
                for guarded in (output, messages):
                    guarded.discard_if_failed(nowhere)


class _Guarded:
    def __init__(self, stream: TextIO, raises: bool) -> None:
        self._stream, self._raises, self._failed = stream, raises, False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(self._stream.write, text)
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def discard_if_failed(self, nowhere: TextIO) -> None:
        """Python would try the unwritten text again as it exits, and complain."""
        if self._failed:
            os.dup2(nowhere.fileno(), self._stream.fileno())

    def _attempt(self, action: Callable[..., object], *arguments: str) -> None:
        try:
            action(*arguments)
        except OSError as error:
            self._failed = True
            if self._raises:
                raise OutputFailure(f"can't write the output: {error.strerror}") from error
