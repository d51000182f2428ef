"""Seeded work for the engine. It runs natively and in Pyodide, so it imports only the package."""

import hashlib
import itertools
import random
from contextlib import suppress

from durak import Game, Rules, bots
from durak.analysis import hint, puzzles, review
from durak.analysis.endgames import is_near_end
from durak.analysis.work import finish
from durak.engine.compiling import int64, zeros
from durak.engine.convert import deck_codes, empty_position
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.playouts import random_games
from durak.engine.kernel.position import MAX_MOVES
from durak.engine.root import SearchRoot, solve_open
from durak.engine.trials import Trials
from durak.rules.options import CHOICES

RULES = [
    Rules(),
    Rules.preset("table"),
    Rules(transfer="show", pace="several", deck=24),
    Rules(6, teams=True, transfer="play", throwers="neighbours"),
    Rules(3, deck=52, pace="free"),
]


def choices(every, games=1):
    """Views with more than one move, from the start to the end of games under each of `RULES`."""
    for seed, rules in enumerate(RULES * games):
        game, player = Game(rules, seed=seed), bots.create("normal", seed)
        while game.outcome is None:
            view = game.view(game.turn)
            if game.ply % every == 0 and len(game.legal_moves()) > 1:
                yield view
            game.play(player.choose(view))


def random_games_of_every_variant():
    """One different move would show in the count, the last position or the random numbers."""
    found = []
    # The kernel deals without knowing of `first_transfer`.
    options = [values for name, values in CHOICES.items() if name != "first_transfer"]
    for seed, values in enumerate(itertools.product(*options)):
        with suppress(ValueError):
            rules, rng = Rules(*values), new_rng(seed)
            positions = empty_position(rules)
            made = random_games(positions[0], deck_codes(rules), 10, zeros(MAX_MOVES, int64), rng)
            found.append(f"{made} {rng[0]} {hashlib.sha256(bytes(positions)).hexdigest()[:8]}")
    return found


def solver_results():
    """The small budget settles only some moves, and which ones depends on the whole search."""
    found = []
    for view in choices(every=1, games=3):
        root = SearchRoot(view, random.Random(0))
        if root.solvable:
            found += [root.solve(move, nodes) for nodes in (300, 20_000) for move in root.moves]
        elif is_near_end(view):
            found += solve_open(view, view.sample(random.Random(0)).deal, 2000).values()
    return found


def _figures(network, deals):
    for view in choices(every=5):
        root = SearchRoot(view, random.Random(1), network, near_end=is_near_end(view))
        trials = Trials(root.moves)
        root.try_out(trials, deals)
        for move in root.moves:
            yield from (root.priors.get(move, 0), trials.durak(move), trials.draw(move))
            yield trials.variance(move, root.moves[0])


def playouts():
    return list(_figures(network=False, deals=200))


def network_forecasts():
    return list(_figures(network=True, deals=4))


def seeded_moves():
    return [
        str(bots.create(level, seed, iterations=deals).choose(view))
        for seed, view in enumerate(choices(every=4))
        for level, deals in (("hard", 40), ("expert", 256), ("master", 16))
    ]


def advice():
    hints = [hint(view) for view in itertools.islice(choices(every=30), 4)]
    found = [f"{one.ratings[0].move} {one.reason.code}" for one in hints]
    puzzle = puzzles.puzzles()[0].game()
    line = finish(puzzles.solving(puzzle))
    while puzzle.outcome is None:
        puzzle.play(puzzle.legal_moves()[-1])
    mistakes = review(puzzle, 0).mistakes
    return [*found, *map(str, line), *(f"mistake at {mistake.moves}" for mistake in mistakes)]


CASES = (
    random_games_of_every_variant,
    solver_results,
    playouts,
    network_forecasts,
    seeded_moves,
    advice,
)
