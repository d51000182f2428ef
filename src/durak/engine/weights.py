"""The trained networks on disk: `duel.npz` for two players and `group.npz` for more."""

from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from durak.engine.compiling import Weights
from durak.rules import Rules

FORMAT = 1
FOLDER = Path(__file__).parent / "networks"


def exist_for(rules: Rules) -> bool:
    """Whether there is a network for these rules. None knows the cards below the six."""
    return rules.deck <= 36


def shipped(rules: Rules) -> Weights:
    return _shipped("duel" if rules.players == 2 else "group")


@cache
def _shipped(name: str) -> Weights:
    return read(FOLDER / f"{name}.npz")


def read(path: Path) -> Weights:
    try:
        with np.load(path) as file:
            version, nets = file["format"], file["nets"]
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise ValueError(f"{path} does not hold a network's weights") from error
    if version != FORMAT:
        raise ValueError(f"{path} has weights of format {version}, not {FORMAT}")
    return np.asarray(nets, np.int16)


def write(path: Path, nets: Weights) -> None:
    draft = path.with_suffix(".tmp")
    with draft.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, nets=nets)
    draft.replace(path)
