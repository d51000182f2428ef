"""Save and load games as text, with their names, tags and comments.

A bad record raises `durak.NotationError`. So does a file of several games where one is expected.
"""

from durak.records.files import load, load_games, read, save, save_games
from durak.records.reading import loads
from durak.records.record import FORMAT_VERSION, MAX_BYTES, Record
from durak.records.writing import dumps

__all__ = [
    "FORMAT_VERSION",
    "MAX_BYTES",
    "Record",
    "dumps",
    "load",
    "load_games",
    "loads",
    "read",
    "save",
    "save_games",
]
