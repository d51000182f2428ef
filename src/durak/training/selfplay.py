"""Playing games with the current networks, and writing down what there is to learn.

At every choice the judge forecasts each likely move, not only the one that is played. The player
learns from all of them, and the luck of which one was drawn is taken out of the judge's targets.
So is most of the stock's luck, by forecasting other cards that might have been drawn.
"""

from typing import Annotated

import numpy as np

from durak.engine.compiling import Floats, Ints, Records, Rng, Weights, entry, jit
from durak.engine.kernel.bits import ALL_CARDS, count, lowest, random_below, uniform
from durak.engine.kernel.features import (
    Workspace,
    action_index,
    card_index,
    encode,
    public_cards,
)
from durak.engine.kernel.inferences import Inferences, play_and_infer, start_inferences
from durak.engine.kernel.layout import ACTIONS, CARDS
from durak.engine.kernel.network import (
    FORECAST,
    PLAYER,
    final_forecast,
    forecast_by_judge,
    forward,
    predict_priors,
    priors_from_outputs,
    sample_move,
    score,
    skip_to_choice,
)
from durak.engine.kernel.playouts import PLAIN, SENSIBLE, SKILLED, deal
from durak.engine.kernel.position import MAX_CHOICES, MAX_SEATS, Position, side
from durak.engine.kernel.solver import (
    ANY_BOUTS,
    DRAW,
    UNKNOWN,
    WIN,
    Transpositions,
    solvable,
    solve,
)

# The share of games with rule-of-thumb opponents, so that the player learns to read them.
MIXED_GAMES = 0.3
# Most is lost as the stock runs out, so this share of games is written down only once it is down to
# some size from three to LATE_STOCK, and only until the solver knows the result.
LATE_GAMES, LATE_STOCK = 0.75, 12
# What the solver may spend at each choice of an endgame, and the size of its table.
NODES, TRANSPOSITIONS = 1500, 1 << 13
# How far the judge's target leans from its own later forecasts towards the real result.
TD_LAMBDA = 0.8
UNLIKELY = 0.004
# A move that ends the bout is forecast with the stock cut in so many places.
CUTS = 4
# The game, what the move played leads to, and a copy to try moves in.
GAME, NEXT, SPARE = range(3)


class Sample:
    """One choice. Cards and actions are in canonical order."""

    legal: Annotated[Floats, np.float32, ACTIONS]
    gains: Annotated[Floats, np.float32, ACTIONS]  # each move's score above the average
    stakes: Annotated[Floats, np.float32, 1]  # one, and more as few cards are left in play
    played: int
    forecast_error: Annotated[Floats, np.float32, 1]  # how much better it went than the judge said
    target: Annotated[Floats, np.float32, FORECAST]  # by slot; -1 where there is no seat
    holders: Annotated[Ints, np.int64, CARDS]  # 0 the stock, or a slot; -1 for a seen card
    styles: Annotated[Ints, np.int64, MAX_SEATS]  # by slot; -1 where there is no seat
    seats: Annotated[Ints, np.int64, MAX_SEATS]
    expected: Annotated[Floats, np.float32, FORECAST]  # by seat, over all moves
    forecast_played: Annotated[Floats, np.float32, FORECAST]  # by seat, for the move played
    moves: Annotated[Ints, np.int64, MAX_CHOICES]
    actions: Annotated[Ints, np.int64, MAX_CHOICES]


@jit
def _new_game(
    p: Position, inferred: Inferences, work: Workspace, deck: Ints, duel: bool, rng: Rng
) -> None:
    # Half of the games are the two presets that most people play.
    usual = random_below(rng, 5) < (3 if duel else 2)
    p.players = 2 if duel else 4 if usual else (3, 3, 3, 4, 4, 4, 5, 6)[random_below(rng, 8)]
    p.several = (not duel) if usual else random_below(rng, 3) > 0
    p.keeps_cap = (not duel) if usual else random_below(rng, 2)
    p.transfer = 0 if usual else (0, 0, 1, 1, 1, 2)[random_below(rng, 6)]
    p.neighbours = not usual and not duel and random_below(rng, 4) == 0
    p.no_throw_ins = not usual and random_below(rng, 6) == 0
    p.teams = not usual and p.players in (4, 6) and random_below(rng, 2) == 0
    size = CARDS if usual else (24, 32, 36, 36, 36, 36, 36, 36, 36, 36)[random_below(rng, 10)]
    size = size if size >= 6 * p.players else CARDS
    for i in range(size):
        deck[i] = 16 * (i & 3) + 12 - (i >> 2)
    deal(p, deck[:size], 5 if usual or random_below(rng, 3) else 6, rng)
    start_inferences(p, inferred, True)

    mixed, same_style = uniform(rng) < MIXED_GAMES, random_below(rng, 2)
    style = PLAIN + random_below(rng, 2)
    for seat in range(p.players):
        work.styles[seat] = (
            SKILLED if not mixed else style if same_style else random_below(rng, SENSIBLE + 1)
        )
    work.styles[random_below(rng, p.players)] = SKILLED


@jit
def _write_inputs(work: Workspace, row: Floats) -> None:
    for i in range(len(row)):
        row[i] = 0
    for i in range(work.size):
        row[work.index[i]] += work.value[i]


@jit
def _write_hidden_truth(p: Position, work: Workspace, sample: Sample) -> None:
    for i in range(CARDS):
        sample.holders[i] = -1
    cards = ALL_CARDS & ~public_cards(p) & ~p.hands[p.turn]
    while cards:
        card, holder = lowest(cards), 0
        for slot in range(1, work.live):
            if p.hands[work.seats[slot]] >> card & 1:
                holder = min(slot, 3)
        sample.holders[card_index(work, card)] = holder
        cards &= cards - 1
    for slot in range(MAX_SEATS):
        sample.seats[slot] = work.seats[slot] if slot < work.live else -1
        sample.styles[slot] = work.styles[work.seats[slot]] if slot < work.live else -1


@jit
def _forecast_move(
    positions: Records,
    inferences: Records,
    work: Workspace,
    nets: Weights,
    move: int,
    cut: int,
    forecast: Floats,
    rng: Rng,
) -> None:
    """Play a move in the spare copy, with the stock cut by so many cards, and ask the judge."""
    positions[SPARE], inferences[SPARE] = positions[GAME], inferences[GAME]
    p, face_down = positions[SPARE], positions[GAME].stock_size - 1
    for i in range(face_down):
        p.stock[1 + i] = positions[GAME].stock[1 + (i + cut) % face_down]
    play_and_infer(p, inferences[SPARE], move)
    skip_to_choice(p, inferences[SPARE], work, rng)
    forecast_by_judge(p, inferences[SPARE], work, nets, forecast)


@jit
def _forecast_and_play(
    positions: Records,
    inferences: Records,
    work: Workspace,
    nets: Weights,
    n: int,
    sample: Sample,
    rng: Rng,
) -> None:
    """Forecast the likely moves, and play one."""
    me, played = positions[GAME].turn, sample_move(work, n, rng)
    face_down = positions[GAME].stock_size - 1
    for i in range(ACTIONS):
        sample.legal[i] = sample.gains[i] = 0
    for i in range(n):
        sample.moves[i], sample.actions[i] = work.moves[i], action_index(work, work.moves[i])
        sample.legal[sample.actions[i]] = 1
    for k in range(FORECAST):
        sample.expected[k] = 0
    sample.played, total = sample.actions[played], 0.0
    forecast = sample.target  # Free until the game is over.
    for i in range(n):
        if i != played and work.priors[i] <= UNLIKELY:
            continue
        total += work.priors[i]
        _forecast_move(positions, inferences, work, nets, sample.moves[i], 0, forecast, rng)
        if i == played:
            positions[NEXT], inferences[NEXT] = positions[SPARE], inferences[SPARE]
            for k in range(FORECAST):
                sample.forecast_played[k] = forecast[k]
        drew = positions[SPARE].stock_size <= face_down
        cuts = max(1, min(CUTS, face_down)) if drew else 1
        for j in range(cuts):
            if j:
                move, cut = sample.moves[i], j * face_down // cuts
                _forecast_move(positions, inferences, work, nets, move, cut, forecast, rng)
            sample.gains[sample.actions[i]] += score(forecast, me) / cuts
            for k in range(FORECAST):
                sample.expected[k] += work.priors[i] * forecast[k] / cuts
    for k in range(FORECAST):
        sample.expected[k] /= total
    for i in range(n):
        if i == played or work.priors[i] > UNLIKELY:
            sample.gains[sample.actions[i]] -= score(sample.expected, me)
    positions[GAME], inferences[GAME] = positions[NEXT], inferences[NEXT]


@jit
def _set_targets(samples: Records, first: int, end: int) -> None:
    """Set the targets of one game's samples, last to first. `expected` becomes the return."""
    for i in range(end - 1, first - 1, -1):
        sample = samples[i]
        later = samples[i + 1].expected if i + 1 < end else sample.forecast_played
        sample.forecast_error[0] = score(later, sample.seats[0]) - score(
            sample.forecast_played, sample.seats[0]
        )
        for k in range(FORECAST):
            sample.expected[k] += TD_LAMBDA * (later[k] - sample.forecast_played[k])
        for slot in range(MAX_SEATS):
            seat = sample.seats[slot]
            for part in (0, MAX_SEATS):
                sample.target[part + slot] = sample.expected[part + seat] if seat >= 0 else -1


@jit
def _play_until(
    stock_size: int, p: Position, inferred: Inferences, work: Workspace, nets: Weights, rng: Rng
) -> None:
    """Play on with nothing written down, until the stock has no more than so many cards."""
    n = skip_to_choice(p, inferred, work, rng)
    while n and p.stock_size > stock_size:
        predict_priors(p, inferred, work, nets, n)
        play_and_infer(p, inferred, work.moves[sample_move(work, n, rng)])
        n = skip_to_choice(p, inferred, work, rng)


@jit
def _end_if_solved(
    line: Records, frames: Records, transpositions: Transpositions, p: Position, sample: Sample
) -> None:
    """If the solver settles the sample's position, `line[0]`, end the game `p` with its result."""
    me, rival = sample.seats[0], sample.seats[1]
    value = solve(line, frames, transpositions, me, NODES, ANY_BOUTS)
    if value != UNKNOWN:
        p.over, p.playing = 1, line[0].playing
        p.losers = 0 if value == DRAW else side(p, rival if value == WIN else me)
        final_forecast(p, sample.expected)


@entry
def play_games(
    positions: Records,
    inferences: Records,
    work: Workspace,
    nets: Weights,
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    inputs: Floats,
    samples: Records,
    deck: Ints,
    duel: bool,
    rng: Rng,
) -> int:
    """Fill `samples` and both networks' `inputs`. Returns the number of games begun."""
    p, inferred = positions[GAME], inferences[GAME]
    games = first = 0
    p.over, late = 1, False
    for i in range(len(samples)):
        n = skip_to_choice(p, inferred, work, rng)
        while not n:
            _set_targets(samples, first, i)
            _new_game(p, inferred, work, deck, duel, rng)
            for j in range(len(transpositions)):
                transpositions[j] = 0
            games, first = games + 1, i
            late = uniform(rng) < LATE_GAMES
            if late:
                _play_until(3 + random_below(rng, LATE_STOCK - 2), p, inferred, work, nets, rng)
            n = skip_to_choice(p, inferred, work, rng)
        encode(p, inferred, work, True)
        _write_inputs(work, inputs[1, i])
        encode(p, inferred, work, False)
        _write_inputs(work, inputs[0, i])
        _write_hidden_truth(p, work, samples[i])
        forward(nets[PLAYER], work, ACTIONS)
        priors_from_outputs(work, n)
        # Unless entropy counts for more here, the player stops trying moves that are often best.
        samples[i].stakes[0] = 1 + 0.4 * min(max(24 - count(ALL_CARDS & ~p.gone), 0), 10)
        line[0] = positions[GAME]
        _forecast_and_play(positions, inferences, work, nets, n, samples[i], rng)
        if late and solvable(line[0]) and samples[i].styles[1] == SKILLED:
            _end_if_solved(line, frames, transpositions, p, samples[i])
    _set_targets(samples, first, len(samples))
    return games
