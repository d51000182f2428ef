"""`python -m durak.analysis.composing` writes the shipped puzzles."""

from durak.analysis.puzzles.composing import write_collection

if __name__ == "__main__":
    write_collection()
