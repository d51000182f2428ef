"""A process that answers each question with a line, and never outlives this one."""

import queue
import subprocess
import sys
import threading
import time
import weakref
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import IO, Any

from durak.arena import process_tree

MAX_LINE = 64 * 1024
_POLL_S = 0.2

# Or Ctrl-C would reach a bot, and count as a forfeit.
_OWN_GROUP: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


class ChildProcess:
    """`stop()` ends it with all that it started, as does dropping it, or the end of this process.

    A thread talks to it, since pipes have no portable time limit.
    """

    def __init__(self, command: str | list[str]) -> None:
        self._child = child = Popen(command, stdin=PIPE, stdout=PIPE, **_OWN_GROUP)
        # The watcher acts if this process is killed. It holds the child's pipes open meanwhile,
        # so that the child doesn't exit first and leave descendants that can't be traced.
        watch = [sys.executable, "-P", process_tree.__file__, str(child.pid)]
        watcher = Popen(watch, stdin=PIPE, stdout=child.stdin, stderr=child.stdout, **_OWN_GROUP)
        self._questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.stop = weakref.finalize(self, _stop, child, watcher, self._questions)
        ends = (child.stdin, child.stdout, self._questions, self._answers)
        threading.Thread(target=_relay, args=ends, daemon=True).start()

    def ask(self, question: bytes, limit_s: float) -> bytes:
        """The next line, cut off after `MAX_LINE`. Raises `TimeoutError` or `EOFError`."""
        self._questions.put(question)
        if line := self._next_answer(time.monotonic() + limit_s):
            return line
        try:
            raise EOFError(f"exited with code {self._child.wait(1)}")
        except subprocess.TimeoutExpired:
            raise EOFError("closed its standard output") from None

    def _next_answer(self, deadline: float) -> bytes:
        while (left := deadline - time.monotonic()) > 0:
            with suppress(queue.Empty):
                return self._answers.get(timeout=min(left, _POLL_S))
            if self._child.poll() is not None:  # Its own children may keep the pipe open.
                return b""
        raise TimeoutError


def _relay(
    to_child: IO[bytes],
    from_child: IO[bytes],
    questions: queue.SimpleQueue[bytes],
    answers: queue.SimpleQueue[bytes],
) -> None:
    with suppress(OSError), from_child, to_child:
        while question := questions.get():
            with suppress(OSError):  # What it wrote before it exited may tell why.
                to_child.write(question)
                to_child.flush()
            answers.put(from_child.readline(MAX_LINE + 1))
    answers.put(b"")


def _stop(child: Popen[bytes], watcher: Popen[bytes], questions: queue.SimpleQueue[bytes]) -> None:
    process_tree.end_tree(child.pid)
    with watcher:
        watcher.kill()
    child.wait()
    questions.put(b"")
