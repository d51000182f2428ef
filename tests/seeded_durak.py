"""`durak`, with the server's randomness seeded by the text of the file that is named first.

This is no option of the real command, because whoever knew the seed would know every card.
"""

import sys
from pathlib import Path
from random import Random

from durak.cli import main
from durak.server import run

SEED_FILE = Path(sys.argv.pop(1))


class SeededByFile(Random):
    """Starts afresh when the file changes, so a test's deals don't depend on the tests before."""

    text = None

    def getrandbits(self, bits):
        if (text := SEED_FILE.read_text(encoding="utf-8")) != self.text:
            self.text = text
            self.seed(text)
        return super().getrandbits(bits)


run.SystemRandom = SeededByFile
main()
