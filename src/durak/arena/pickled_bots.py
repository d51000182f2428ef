"""A Python bot that is given as an object, and copied into another process for each game."""

import io
import pickle
import random
import sys
from dataclasses import dataclass, field
from typing import Any

import cloudpickle

from durak import bots
from durak.bots.searching import Searcher

_seeds = random.Random()
"""For the generators of the copy that is being made. An import can't disturb it."""


@dataclass(frozen=True)
class PickledBot:
    """A bot, or a class or a function that makes one. Code from a notebook is copied with it."""

    name: str
    data: bytes = field(repr=False)
    import_path: tuple[str, ...]
    needs_engine: bool

    @classmethod
    def of(cls, bot: object) -> "PickledBot":
        """The bot as it is now."""
        named = getattr(bot, "func", bot) if callable(bot) else bot  # Looks into a `partial`.
        name, file = getattr(named, "__name__", type(named).__name__), io.BytesIO()
        pickler = _Pickler(file)
        try:
            pickler.dump(bot)
        except Exception as error:  # An object's own pickling may raise anything.
            raise ValueError(
                f"{name} can't be copied for each game ({error}): "
                "give its class, or a function that makes it"
            ) from error
        return cls(name, file.getvalue(), tuple(sys.path), pickler.needs_engine)

    def load(self, seed: int | None) -> Any:
        """A copy, in which every random generator is a new one that follows from the seed."""
        if self.needs_engine:
            bots.warm_up()  # Or its first move would be timed with the loading.
        sys.path[:] = dict.fromkeys([*self.import_path, *sys.path])
        _seeds.seed(seed)
        return pickle.loads(self.data)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    needs_engine = False

    def reducer_override(self, thing: object) -> Any:
        self.needs_engine |= isinstance(thing, Searcher)
        # Its state would be the same in every game, and another in each run of the script.
        kind, numpy = type(thing), sys.modules.get("numpy.random")
        if kind is random.Random or (numpy and kind is numpy.RandomState):
            return _new_generator, (kind,)
        if numpy and kind is numpy.Generator:
            return _new_generator, (numpy.default_rng,)
        return super().reducer_override(thing)


def _new_generator(make: Any) -> Any:
    return make(_seeds.getrandbits(32))
