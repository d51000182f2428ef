"""A match's results, with confidence intervals."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from durak.rules import Outcome, Rules

Z_95 = 1.96
FEW_DEALS = 30


def sides(rules: Rules) -> int:
    """How many players or teams compete, which is also the number of games in a deal."""
    return 2 if rules.teams else rules.players


class Estimate(NamedTuple):
    """A measured value and its 95% interval. It unpacks as `value, low, high`.

    The interval is Wilson's. The games of one deal are not independent, so the size of the sample
    is worked out from the spread between deals. With fewer than 30 deals, each deal counts as one
    game.
    """

    value: float
    """The value that was measured."""
    low: float
    """The lower end of the interval."""
    high: float
    """The upper end of the interval."""


def estimate(shares: Sequence[float]) -> Estimate:
    """The mean of one share for each deal, with Wilson's interval.

    Games of one deal are not independent, so the sample's size is the one that the spread between
    deals implies. Where that can't be trusted, a deal counts as one game, to be on the safe side.
    """
    if not shares:
        return Estimate(0.5, 0, 1)
    mean, size = statistics.fmean(shares), float(len(shares))
    if size >= FEW_DEALS and (variance := statistics.variance(shares)) > 0:
        size *= mean * (1 - mean) / variance
    weight = Z_95**2 / size
    centre = (mean + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return Estimate(mean, max(0, centre - reach), min(1, centre + reach))


class Thinking(NamedTuple):
    """The time that a bot took over the moves where it had a choice."""

    decisions: int
    seconds: float
    longest: float

    @classmethod
    def of(cls, times: Sequence[float]) -> "Thinking":
        """The sum of single moves' times."""
        return cls(len(times), sum(times), max(times, default=0))


class Forfeited(NamedTuple):
    """Who forfeited a game, and why."""

    bot: str
    """The bot's name."""
    seat: int
    """The seat that it played."""
    reason: str
    """One of `"raised"`, `"exited"`, `"illegal"` and `"timeout"`."""
    report: str
    """What happened, in words, with the traceback if there is one."""
    record: str
    """The text of the game's record, which ends at the position in which the bot failed."""


class PlayedGame(NamedTuple):
    """One game of a match."""

    seat: int
    """The seat of bot `a`. With teams, it is the first of its seats."""
    outcome: Outcome
    """How the game ended."""
    first_attacker: int
    moves: int
    thinking: tuple[Thinking, Thinking]
    forfeited: Forfeited | None
    """The forfeit that ended the game, or `None` if there was none."""

    @property
    def lost(self) -> bool:
        """Whether A was the durak."""
        return self.seat in self.outcome.losers

    @property
    def drawn(self) -> bool:
        """Whether nobody was."""
        return not self.outcome.losers

    @property
    def score(self) -> float:
        """A's points."""
        return 0.5 if self.drawn else float(not self.lost)


class PlayedDeal(NamedTuple):
    """The games of one deal."""

    number: int
    games: tuple[PlayedGame, ...]


@dataclass(frozen=True)
class Results:
    """The results of a match, from the side of bot `a`."""

    a: str
    b: str
    rules: Rules
    seed: int
    deals: tuple[PlayedDeal, ...]
    seconds: float
    interrupted: bool
    """Whether Ctrl-C cut the match short."""

    def __repr__(self) -> str:
        return f"<Results of {self.a} against {self.b}: {len(self.games)} games>"

    @property
    def games(self) -> list[PlayedGame]:
        """Every game, in the order of the deals."""
        return [game for deal in self.deals for game in deal.games]

    @property
    def score(self) -> Estimate:
        """The share of the points that bot `a` won, with a draw as half a point."""
        return self._by_deal(lambda game: game.score)

    @property
    def durak_rate(self) -> Estimate:
        """The share of the games in which bot `a` was the durak."""
        return self._by_deal(lambda game: game.lost)

    def summary(self) -> dict[str, Any]:
        """Return the figures that `durak match --json` prints, such as `wins` and `draws`."""
        games = self.games
        losses, draws = sum(g.lost for g in games), sum(g.drawn for g in games)

        def share(count: float) -> float | None:
            return count / len(games) if games else None

        return {
            "format": 1,
            "a": self.a,
            "b": self.b,
            "rules": asdict(self.rules),
            "seed": self.seed,
            "interrupted": self.interrupted,
            "deals": len(self.deals),
            "games": len(games),
            "wins": len(games) - losses - draws,
            "draws": draws,
            "losses": losses,
            "score": self.score._asdict() if games else None,
            "durak_rate": self.durak_rate._asdict() if games else None,
            "draw_rate": share(draws),
            "pickups_rate": share(sum(g.outcome.reason == "pickups" for g in games)),
            "first_attacker_durak_rate": share(
                sum(g.first_attacker in g.outcome.losers for g in games)
            ),
            "moves_per_game": share(sum(g.moves for g in games)),
            "forfeits": {
                "a": sum(g.lost for g in games if g.forfeited),
                "b": sum(not g.lost for g in games if g.forfeited),
            },
            "timing": {"seconds": self.seconds, "a": self._timing(0), "b": self._timing(1)},
        }

    def _by_deal(self, measure: Callable[[PlayedGame], float]) -> Estimate:
        return estimate([statistics.fmean(map(measure, deal.games)) for deal in self.deals])

    def _timing(self, side: int) -> dict[str, float]:
        spent = [game.thinking[side] for game in self.games]
        decisions = max(1, sum(t.decisions for t in spent))
        return {
            "mean_ms": 1000 * sum(t.seconds for t in spent) / decisions,
            "max_ms": 1000 * max((t.longest for t in spent), default=0),
        }
