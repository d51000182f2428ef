"""How often one phone changes hands in a game. Everyone plays as `normal` would.

Example: python benchmarks/hand_overs.py --games 200
"""

import argparse
from random import Random
from statistics import fmean

from durak import Rules, bots
from durak.rules import DONE
from durak.service.protocol.messages import OnePhone, PassAhead
from durak.service.tables import one_phone
from durak.service.tables.seats import HUMAN, Seat
from durak.service.tables.table import Table

WAYS = {
    "one card at a time": ("one", ""),
    "several led together": ("several", ""),
    "and passing without looking": ("several", "unseen"),
    "or always passing in advance": ("several", "ahead"),
    "or skipping": ("several", "skips"),
    "skipping, and without looking": ("several", "skips unseen"),
}


def hand_overs(rules: Rules, way: str, seed: int) -> int:
    """A player passes without looking only if he has seen every card that he holds."""
    rng, bot = Random(seed), bots.create("normal", seed)
    table = Table.create(rng, rules, [HUMAN] * rules.players, None)
    one_phone.set_up(table, OnePhone(("",) * (rules.players - 1), skips="skips" in way))
    one_phone.seat_others(table, table.seats.sit(Seat(token="owner"), None, (), ()))
    table.deal_if_ready(rng)
    latest, holder, count = table.dealt(), 0, 0
    seen = [frozenset[object]()] * rules.players
    while (seat := table.turn) is not None:
        if one_phone.passes_unasked(table):
            one_phone.pass_unasked(table)
            continue
        view = latest.game.view(seat)
        move = bot.choose(view)
        if not ("unseen" in way and move == DONE and seen[seat] >= {*view.hand}):
            count, holder, seen[seat] = count + (seat != holder), seat, frozenset(view.hand)
        if way == "ahead" and seat != view.bout.defender:
            one_phone.pass_ahead(table, seat, PassAhead("pass_ahead", latest.revision, on=True))
        table.play(seat, latest.revision, str(move))
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    seeds = range(parser.parse_args().games)
    print(f"{'people':30}", *(f"{players:5}" for players in (2, 3, 4, 6)))
    for name, (pace, way) in WAYS.items():
        tables = [Rules(players=players, pace=pace) for players in (2, 3, 4, 6)]
        means = [fmean(hand_overs(rules, way, seed) for seed in seeds) for rules in tables]
        print(f"{name:30}", *(f"{mean:5.0f}" for mean in means))


if __name__ == "__main__":
    main()
