"""Game after game at one table: the next deal, and the score."""

import random
from pathlib import Path

from durak.records import Record
from durak.records.values import UNFINISHED, parse_result, result_text
from durak.rules import Customs, Game, NotationError, Rules, durak_of
from durak.rules.customs import needs_redeal

TAG = "EarlierResults"
"""Marks a game of a series, and holds the results before it, like `durak 1; draw`."""


def deal(
    rules: Rules, customs: Customs, seed: int | str | None, leader: int | None = None
) -> tuple[Game, int]:
    """A new game, and the number of decks that were set aside for five of a suit."""
    rng = random.SystemRandom() if seed is None else random.Random(seed)
    deck, redeals = list(rules.cards), 0
    while True:
        rng.shuffle(deck)
        game = Game.from_deck(rules, deck, leader)
        if not (customs.redeal and needs_redeal(game.deal.hands)):
            return game, redeals
        redeals += 1


def next_game(record: Record, seed: int | None) -> tuple[Game, int]:
    """The deal that follows a finished game."""
    rules, customs = record.game.rules, record.customs
    leader = customs.next_leader(durak_of(record.game.view(None)), rules.players)
    return deal(rules, customs, None if seed is None else f"{seed}/{number(record)}", leader)


def results(record: Record) -> list[str]:
    """Those of the series so far, with this game's once it is over."""
    found = [*_earlier(record), result_text(record)]
    return [result for result in found if result != UNFINISHED]


def number(record: Record) -> int:
    """The game's place in its series, from 1."""
    return len(_earlier(record)) + 1


def times_durak(record: Record) -> list[int]:
    """For each seat, the games of the series that it has lost."""
    lost = " ".join(results(record)).split()
    return [lost.count(str(seat)) for seat in range(record.game.rules.players)]


def next_path(record: Record, path: Path) -> Path:
    """A free name for the next game: `evening-2.durak` after `evening.durak`, and so on."""
    if not path.is_file():
        return path  # A pipe or a device takes one game after another.
    count = number(record)
    stem = path.stem.removesuffix(f"-{count}") if count > 1 else path.stem
    while (later := path.with_stem(f"{stem}-{count + 1}")).exists():
        count += 1
    return later


def _earlier(record: Record) -> list[str]:
    try:
        return [parse_result(one) for one in record.tags.get(TAG, "").split(";") if one.strip()]
    except NotationError as error:
        raise NotationError(f"in the tag {TAG}, {error}") from None
