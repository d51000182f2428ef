"""A thinking process. It answers pickled calls from the server, over its standard streams."""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
from collections.abc import Callable
from typing import Any

LENGTH = struct.Struct("<I")


def pack(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def _listen(read: Callable[[int], bytes], calls: queue.SimpleQueue[bytes]) -> None:
    while header := read(LENGTH.size):
        calls.put(read(*LENGTH.unpack(header)))
    os._exit(0)  # The server is gone, however it ended. Don't finish a search or a compilation.


def _answer(call: bytes) -> tuple[bool, Any]:
    try:
        function, arguments = pickle.loads(call)
        return True, function(*arguments)
    except Exception as error:
        return False, error


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # Acknowledging people's moves comes first.
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)  # A stray print must not land among the answers.
        calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=_listen, args=(requests.read, calls), daemon=True).start()
        try:
            while True:
                answers.write(pack(_answer(calls.get())))
                answers.flush()
        finally:
            os._exit(1)  # Closing the stream that the other thread is reading would block.
