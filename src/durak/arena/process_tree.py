"""Ending a process with all that it started.

Run as a script, this waits until its input is closed, and then ends the process that it was given.
"""

import os
import signal
import sys
from contextlib import suppress


def end_tree(pid: int) -> None:
    """Kill a process that leads a process group, its descendants, and the orphans in its group."""
    import psutil  # Imported late, since the script is started for each bot and seldom gets here.

    tree = []
    with suppress(psutil.Error):
        tree.append(root := psutil.Process(pid))
        root.suspend()  # Or it might start another after the list is made.
        tree += root.children(recursive=True)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    for process in tree:
        with suppress(psutil.Error):
            process.kill()


if __name__ == "__main__":
    sys.stdin.buffer.read()
    end_tree(int(sys.argv[1]))
