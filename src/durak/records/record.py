"""A game together with what people wrote about it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from durak.rules import Customs, Game, NotationError, Rules

FORMAT_VERSION = 1
"""The format of every game that it can hold, so that older programs read as much as they can."""
RESIGNATIONS_FORMAT = 2
HOUSE_RULES_FORMAT = 3
CARRIED_OVER_FORMAT = NEWEST_FORMAT = 4
RESIGN_WORDS = ("resign", "сдаюсь", "сдался", "сдалась")
RESIGN_TO_BOT = "resign-to-bot"
NAMED_LEADER = "named-leader"
MAX_BYTES = 256 * 1024
"""The largest record that is read or written. An ordinary game takes 1 or 2 KiB."""

TAG_NAME = r"[^\W\d_][\w-]{0,39}"
OWN_TAG = re.compile(
    r"format|rules|tablecustoms|result|start|stock|trump|attacker|known|(name|hand)\d+", re.I
)
"""The tags that describe the game itself. All others are kept in `Record.tags`."""


@dataclass(frozen=True, init=False)
class Record:
    """A game with its players' names, further tags such as `Date`, and comments.

    Only `game` is needed. If the game came from `durak.load`, whatever you leave out stays as its
    file had it.
    """

    game: Game
    """The game itself."""
    names: Sequence[str]
    """A name for each seat, or no names at all."""
    tags: Mapping[str, str]
    """The tags that don't describe the game itself, such as `Date`.

    In a record that was read, you can look them up in any letter case.
    """
    comments: Mapping[int, str]
    """The comments, each under the number of moves made before it. Comment 0 introduces the game.
    """
    resignations: Mapping[int, int]
    """For each seat that resigned and left its cards to a bot, the number of moves made by then.

    A resignation that ended the game is in `game.outcome` instead.
    """
    customs: Customs
    """The customs of the table that dealt the game."""

    def __init__(
        self,
        game: Game,
        names: Sequence[str] | None = None,
        tags: Mapping[str, str] | None = None,
        comments: Mapping[int, str] | None = None,
        resignations: Mapping[int, int] | None = None,
        customs: Customs | None = None,
    ) -> None:
        fields = vars(self)  # A frozen class can't assign them.
        fields.update(names=(), tags={}, comments={}, resignations={}, customs=Customs())
        if isinstance(game, LoadedGame):
            fields.update(game.record_fields())
        given = {
            "names": names,
            "tags": tags,
            "comments": comments,
            "resignations": resignations,
            "customs": customs,
        }
        fields.update(
            {name: value for name, value in given.items() if value is not None}, game=game
        )

    @property
    def losers(self) -> tuple[int, ...]:
        """The durak, and all who left their cards to a bot. It is empty until the game is over."""
        outcome = self.game.outcome
        return tuple(sorted({*outcome.losers, *self.resignations})) if outcome else ()

    def game_for(self, seat: int) -> Game:
        """Return the game as far as it counted for a seat, so it ends where that seat resigned."""
        if seat not in self.resignations:
            return self.game
        game = self.game.rewound(self.resignations[seat])
        game.resign(seat)
        return game

    def resigning_after(self, ply: int) -> list[int]:
        """The seats that were left to a bot after exactly so many moves."""
        return [seat for seat, moves in self.resignations.items() if moves == ply]


class LoadedGame(Game):
    """A game that remembers the rest of its record, so that saving it loses nothing."""

    def __init__(self, record: Record) -> None:
        vars(self).update(vars(record.game.copy()))
        self._loaded = record

    def record_fields(self) -> dict[str, Any]:
        """Comments and resignations go only with moves that have been taken back."""
        loaded = self._loaded
        pairs = zip(self.history, loaded.game.history, strict=False)
        same = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
        return vars(loaded) | {
            "comments": {ply: text for ply, text in loaded.comments.items() if ply <= same},
            "resignations": {seat: ply for seat, ply in loaded.resignations.items() if ply <= same},
        }


class Tags(Mapping[str, str]):
    """Tags that keep their spelling, and are found in any letter case."""

    def __init__(self, tags: Mapping[str, str]) -> None:
        self._tags = {name.lower(): (name, value) for name, value in tags.items()}

    def __getitem__(self, name: str) -> str:
        return self._tags[name.lower()][1]

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._tags.values())

    def __len__(self) -> int:
        return len(self._tags)

    def __repr__(self) -> str:
        return repr(dict(self))


def has_house_rules(rules: Rules) -> bool:
    """Whether any of the options came with format 3, so that an older program can't play it."""
    return rules.pace == "free" or rules.throwers == "none" or not rules.first_transfer


def check_size(size: int, line: int | None = None) -> None:
    """Refuse a record that is over the limit."""
    if size > MAX_BYTES:
        raise NotationError.of("large-record", line, kib=MAX_BYTES // 1024)
