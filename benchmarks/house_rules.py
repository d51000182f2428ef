"""Whether the network earns its place under each house rule: master against experts.

Every deal is played with master in each seat. At the free pace, whoever may move is asked at
random, so the bots also play out of turn.

Example: python benchmarks/house_rules.py --games 400 --players 2 4
"""

import argparse
import random
from statistics import fmean, stdev

from durak import Game, Rules, bots

OPTIONS = {
    "free pace": {"pace": "free"},
    "no throw-ins": {"throwers": "none", "pace": "several"},
    "no first transfer": {"transfer": "play", "first_transfer": False, "pace": "several"},
    "named leader": {},
}


def dealt(name: str, players: int, seed: int) -> Game:
    game = Game(Rules(players, **OPTIONS[name]), seed)
    if name != "named leader":
        return game
    return Game.from_deal(game.rules, game.deal.hands, game.deal.stock, attacker=seed % players)


def masters_loss(game: Game, seat: int, think_ms: float, seed: int) -> float:
    """One if master is the durak. A draw is shared by all."""
    seats, rng = range(game.rules.players), random.Random(seed)
    levels = ["master" if other == seat else "expert" for other in seats]
    players = [bots.create(level, seed, think_ms=think_ms) for level in levels]
    while game.outcome is None:
        mover = rng.choice([other for other in seats if game.legal_moves(other)])
        game.play(players[mover].choose(game.view(mover)), mover)
    return float(seat in game.outcome.losers) if game.outcome.losers else 1 / len(seats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400, help="for each figure")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--think-ms", type=float, default=5)
    options = parser.parse_args()
    bots.warm_up()
    for name in OPTIONS:
        figures = []
        for players in options.players:
            deals = [
                fmean(
                    masters_loss(dealt(name, players, seed), seat, options.think_ms, seed)
                    for seat in range(players)
                )
                for seed in range(options.games // players)
            ]
            error = 1.96 * stdev(deals) / len(deals) ** 0.5
            figures.append(f"{fmean(deals):.1%} ± {100 * error:.1f}")
        print(f"| {name} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
