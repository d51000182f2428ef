"""Custom bots that go wrong in each of the ways that a custom bot can."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path


class Sound:
    def choose(self, view):
        print("thinking aloud")
        return str(random.choice(view.legal_moves()))


class FaultyInSeatZero(Sound):
    def choose(self, view):
        return self.fault() if view.seat == 0 else view.legal_moves()[0]


class Raises(FaultyInSeatZero):
    def fault(self):
        raise KeyError("\x1b[2Jlost")


class Hangs(FaultyInSeatZero):
    def fault(self):
        time.sleep(600)


class Cheats(FaultyInSeatZero):
    def fault(self):
        return "2S"


class Forgets(FaultyInSeatZero):
    def fault(self):
        return None


class Exits(FaultyInSeatZero):
    def fault(self):
        sys.exit(3)


class Dies(FaultyInSeatZero):
    def fault(self):
        os._exit(4)


class NoBot:
    pass


class StartsProcesses:
    """Starts a child that leaves its process group, and an orphan that stays in it."""

    def __init__(self, hangs=True):
        self.hangs = hangs
        child = subprocess.Popen(["sleep", "600"], start_new_session=True)
        os.system(f"sleep 600 & echo {os.getpid()} {child.pid} $! >> pids")

    def choose(self, view):
        if self.hangs:
            Path("thinking").touch()
            time.sleep(600)
        return view.legal_moves()[0]


class Tells:
    def __init__(self, **settings):
        raise RuntimeError(settings)


ready = Sound()
