"""Options that several commands share."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from durak import Customs, Rules
from durak.cli.errors import as_misuse

Seed = Annotated[int | None, Option(help="A seed that makes the deals repeatable.", metavar="N")]
ThinkMs = Annotated[
    float,
    Option(min=0, help="Milliseconds that a built-in bot may search for each move.", metavar="MS"),
]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
_Forfeits = Annotated[Path, Option(help="The folder for forfeited games.", metavar="DIR")]


@dataclass(frozen=True)
class RuleOptions:
    """A preset and the fields of `Rules`. Each is `None` unless it was given."""

    preset: Annotated[
        Literal["duel", "table", "transfer", "teams"] | None,
        Option(help="The game to play. The next eight options change its rules.  [default: duel]"),
    ] = None
    players: Annotated[int | None, Option(help="The number of players, 2 to 6.", metavar="N")] = (
        None
    )
    deck: Annotated[
        int | None, Option(help="The number of cards: 24, 32, 36 or 52.", metavar="N")
    ] = None
    pace: Annotated[
        Literal["one", "several", "free"] | None,
        Option(
            help="How many cards an attacker lays in a turn. At 'free', nobody waits for a turn."
        ),
    ] = None
    first_limit: Annotated[
        Literal["first-attack", "first-defence", "none"] | None,
        Option(help="For how long an attack is capped at five cards."),
    ] = None
    throwers: Annotated[
        Literal["all", "neighbours", "none"] | None,
        Option(help="Who may throw in. 'none' is the simple game."),
    ] = None
    transfer: Annotated[
        Literal["no", "play", "show"] | None, Option(help="How an attack may be passed on.")
    ] = None
    teams: Annotated[
        bool | None, Option("--teams/--no-teams", help="Play even seats against odd seats.")
    ] = None
    first_transfer: Annotated[
        bool | None,
        Option(
            "--first-transfer/--no-first-transfer",
            help="Whether the first bout may be transferred.",
        ),
    ] = None

    def rules(self) -> Rules:
        """The preset, altered by the options that were given."""
        given = _given(self)
        with as_misuse():
            return replace(Rules.preset(given.pop("preset", "duel")), **given)


@dataclass(frozen=True)
class CustomOptions:
    """The fields of `Customs`. Each is `None` unless it was given."""

    lead: Annotated[
        Literal["lowest-trump", "at-durak", "after-durak"] | None,
        Option(help="Who leads next: the seat before or after the durak. It implies --series."),
    ] = None
    redeal: Annotated[
        bool | None,
        Option(
            "--redeal/--no-redeal", help="Deal again if someone is dealt five or six of a suit."
        ),
    ] = None
    epaulettes: Annotated[
        Literal["held", "hung"] | None,
        Option(help="Give epaulettes for a six that the durak holds, or picked up at the end."),
    ] = None

    def customs(self) -> Customs:
        """The usual ones, altered by the options that were given."""
        return Customs(**_given(self))


def _given(group: RuleOptions | CustomOptions) -> dict[str, Any]:
    return {name: value for name, value in asdict(group).items() if value is not None}


@dataclass(frozen=True)
class MatchOptions:
    """How the games of `match` and `ladder` are played."""

    seed: Seed = None
    think_ms: ThinkMs = 50
    iterations: Annotated[
        int | None,
        Option(
            min=0,
            help="Search this many deals instead of for a time. With --seed, the results repeat.",
            metavar="N",
        ),
    ] = None
    jobs: Annotated[
        int | None,
        Option(
            min=1,
            max=1024,
            help="How many games to play at once.  [default: one for each core]",
            metavar="N",
        ),
    ] = None
    dask: Annotated[
        str | None,
        Option(help="Play on the Dask scheduler at this address, or 'local'.", metavar="ADDRESS"),
    ] = None
    move_limit: Annotated[
        float,
        Option(
            help="Your own bot forfeits a game if a move takes longer than this.", metavar="SECONDS"
        ),
    ] = 10
    forfeits: _Forfeits = Path("forfeits")


def complete_bot(incomplete: str) -> list[str]:
    """The built-in bots, for the shell's completion."""
    from durak.bots import NAMES

    return [name for name in NAMES if name.startswith(incomplete)]
