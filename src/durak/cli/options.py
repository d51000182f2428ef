"""Options that several commands share."""

import dataclasses
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from durak import Rules
from durak.cli.errors import as_misuse
from durak.rules.options import CHOICES

Preset = Annotated[
    Literal["duel", "table", "transfer", "teams"] | None,
    Option(help="The game, which the next seven options alter.  [default: duel]"),
]
Players = Annotated[int | None, Option(help="2 to 6.", metavar="N")]
Deck = Annotated[int | None, Option(help="24, 32, 36 or 52 cards.", metavar="N")]
Pace = Annotated[Literal["one", "several"] | None, Option(help="Cards an attacker lays in a turn.")]
FirstLimit = Annotated[
    Literal["first-attack", "first-defence", "none"] | None,
    Option(help="How long an attack is capped at five cards."),
]
Throwers = Annotated[Literal["all", "neighbours"] | None, Option(help="Who may add cards.")]
Transfer = Annotated[
    Literal["no", "play", "show"] | None, Option(help="How an attack may be passed on.")
]
Teams = Annotated[bool | None, Option("--teams/--no-teams", help="Even seats against odd seats.")]

Seed = Annotated[int | None, Option(help="Makes the deals repeatable.", metavar="N")]
ThinkMs = Annotated[float, Option(min=0, help="Time for a move, if a bot searches.", metavar="MS")]
Iterations = Annotated[
    int | None,
    Option(min=0, help="Search so many deals instead, which is repeatable.", metavar="N"),
]
Jobs = Annotated[
    int | None, Option(min=1, max=1024, help="Games at once.  [default: one a core]", metavar="N")
]
Dask = Annotated[
    str | None,
    Option(help="Play on the Dask scheduler at this address, or 'local'.", metavar="ADDRESS"),
]
MoveLimit = Annotated[
    float, Option(help="Seconds after which your own bot forfeits a game.", metavar="SECONDS")
]
Forfeits = Annotated[Path, Option(help="The folder for forfeited games.", metavar="DIR")]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]


def rules_from(preset: str | None, *options: Any) -> Rules:
    """A preset, altered by those of the seven options that were given, in the order of `Rules`."""
    given = {name: value for name, value in zip(CHOICES, options, strict=True) if value is not None}
    with as_misuse():
        return dataclasses.replace(Rules.preset(preset or "duel"), **given)


def complete_bot(incomplete: str) -> list[str]:
    """The built-in bots, for the shell's completion."""
    from durak.bots import NAMES

    return [name for name in NAMES if name.startswith(incomplete)]
