"""A review in the terminal: a graph of the expected score, then the worst decisions."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from durak import bots
from durak.analysis import Change, Coaching, Lesson, Mistake, Point, Review, Swing
from durak.analysis.appraisals import Appraisal
from durak.analysis.coaching import coaching
from durak.analysis.swings import grade
from durak.analysis.turns import with_pass_withdrawn
from durak.analysis.work import finish
from durak.records import Record
from durak.rules import Game, Move, Suit
from durak.terminal.replay import seat_names
from durak.terminal.screen import Screen, rules_and_customs

_ROWS, _COLUMNS = 6, 64
_MARKS = {"inaccuracy": "i", "mistake": "m", "blunder": "B"}
_CAUSES = {"own": "Own moves", "others": "The others' moves", "luck": "Luck of the cards"}
_GRADES = ["cost a lot", "cost a bit", "about even", "helped a bit", "helped a lot"]


def review_with_progress(record: Record, seat: int) -> Coaching:
    """The review, with a bar on standard error while it is worked out."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Loading the engine (a minute, the first time)", total=None)
        bots.warm_up()
        bar.update(task, description="Reviewing", total=1)
        work = coaching(record, seat, lambda share: bar.update(task, completed=share))
        return finish(work)


def show_review(record: Record, found: Coaching, worst: int) -> None:
    game, names, review = record.game, seat_names(record), found.review
    screen = Screen(names, game.deal.trump)
    screen.say(f"{screen.names[review.seat]}'s game: {rules_and_customs(record)}", style="bold")
    if not review.points:
        screen.say("There is no move to review yet.")
        return
    screen.say("\nExpected score, turn by turn (a draw counts half)")
    for line in _graph(review, blocks=screen.console.encoding.startswith("utf")):
        screen.say(line)
    kinds: list[str] = [mistake.severity for mistake in review.mistakes]
    counts = ", ".join(f"{name} ({mark}) {kinds.count(name)}" for name, mark in _MARKS.items())
    screen.say(f"\nDecisions {review.decisions}: {counts if kinds else 'no mistake found'}")
    if found.accuracy is not None:
        screen.say(f"Accuracy {found.accuracy:.0%}")
    if swing := found.swing:
        for line in _swing_lines(swing):
            screen.say(line)
        if swing.turning_point:
            screen.say(_turning_line(screen, record.game_for(review.seat), swing.turning_point))
    for mistake in review.mistakes[:worst]:
        own = Screen(names, game.deal.trump, review.seat)
        _show_mistake(own, game, review.seat, mistake, found.lessons[mistake.moves])
    if (counted := record.game_for(review.seat)) is not game:
        screen.say(f"\nThe review ends at the resignation, after {counted.ply} moves.")
    screen.ending(record)


def _swing_lines(swing: Swing) -> Iterator[str]:
    yield "\nWhat decided the game"
    for cause, effect in swing.effects.items():
        words = "sound" if (cause, grade(effect)) == ("own", 0) else _GRADES[grade(effect) + 2]
        yield f"  {_CAUSES[cause]:<19}{words}"
    if swing.unlucky:
        yield "Bad luck: the cards lost this game, not the play."


def _turning_line(screen: Screen, game: Game, change: Change) -> str:
    if change.cause == "luck":
        event = f"the cards that had come to light after {change.moves} moves"
    elif change.moves == game.ply:
        event = "the resignation"
    else:
        seat, move, _ = game.history[change.moves]
        played = _with_suit_symbols(screen, [move], str(move))
        event = f"{screen.names[seat]}'s {played} at move {change.moves + 1}"
    return f"Turning point: {event} ({_score_text(change.before)} to {_score_text(change.after)})"


def _graph(review: Review, blocks: bool) -> list[str]:
    """A column for each point, or for each few in a long game."""
    points = review.points
    step, width = -(-len(points) // _COLUMNS), 2 if 2 * len(points) <= _COLUMNS else 1
    columns = [points[start : start + step] for start in range(0, len(points), step)]
    shades = " ▁▂▃▄▅▆▇█" if blocks else "    ::::#"
    heights = [round(8 * _ROWS * column[-1].score) for column in columns]
    lines = []
    for row in reversed(range(_ROWS)):
        label = {_ROWS - 1: "100%", _ROWS // 2 - 1: "50%", 0: "0%"}.get(row, "")
        cells = (shades[min(max(height - 8 * row, 0), 8)] * width for height in heights)
        lines.append(f"  {label:>4} |{''.join(cells)}".rstrip())
    marks = "".join(_mark(column, review.mistakes).ljust(width, "-") for column in columns)
    return [*lines, f"       +{marks}"]


def _mark(column: Sequence[Point], mistakes: Sequence[Mistake]) -> str:
    moves = {point.moves for point in column}
    return next((_MARKS[one.severity] for one in mistakes if one.moves in moves), "")


def _show_mistake(screen: Screen, game: Game, seat: int, mistake: Mistake, lesson: Lesson) -> None:
    view = with_pass_withdrawn(game.rewound(mistake.moves).view(seat))
    bout = 1 + sum(step.end is not None for step in view.history)
    size = "exact" if mistake.exact else "estimated"
    screen.say()
    title = f"{mistake.severity.capitalize()} ({size}) at move {mistake.moves + 1}, bout {bout}"
    screen.say(title, style="bold", end="")
    screen.position(view)

    def say(label: str, moves: Sequence[Move], text: str) -> None:
        screen.say(Text(f"  {label:<8}", "dim"), _with_suit_symbols(screen, moves, text))

    against = [mistake.reason, *lesson.findings]
    in_favour = [mistake.better_reason] if mistake.better_reason.code != "best-odds" else []
    for label, one, reasons in (
        ("Played", mistake.played, against),
        ("Better", mistake.better, in_favour),
    ):
        say(label, [one.move], " ".join([f"{one.move} ({_score_text(one)}).", *map(str, reasons)]))
    if len(lesson.line) > 1:
        say("Line", lesson.line, " ".join(map(str, lesson.line)))


def _score_text(value: Appraisal | Point) -> str:
    """Only a proof may say 0% or 100%."""
    if value.exact:
        return ("loss", "draw", "win")[round(2 * value.score)]
    return f"{min(max(value.score, 0.01), 0.99):.0%}"


def _with_suit_symbols(screen: Screen, moves: Sequence[Move], line: str) -> str:
    """The line with its cards written as the rest of the screen writes them."""
    for card in (card for move in moves for card in (move.card, move.target) if card):
        line = line.replace(str(card), screen.card(card).plain)
    return line.translate({ord(suit.symbol): screen.suit(suit).plain for suit in Suit})
