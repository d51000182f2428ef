"""A record, told bout by bout."""

from contextlib import suppress

from durak.records import Record
from durak.records.text import printable
from durak.rules import Game
from durak.terminal.screen import Screen, read_line, rules_and_customs


def seat_names(record: Record) -> list[str]:
    """The players' names, with a seat's number wherever they would not tell them apart."""
    names = list(record.names) or [""] * record.game.rules.players
    return [
        name if name.strip() and names.count(name) == 1 else f"{name.strip() or 'Seat'} {seat}"
        for seat, name in enumerate(names)
    ]


def show_record(record: Record, seat: int | None, pause: bool) -> None:
    """Print the game with all hands open, or with one seat's only."""
    game = record.game.rewound(0)
    screen = Screen(seat_names(record), game.deal.trump)
    screen.say(f"{', '.join(screen.names)}: {rules_and_customs(record)}", style="bold")
    screen.opening(game.view(None), record.customs)
    _comment_and_resignations(screen, record, 0)
    for step in record.game.history:
        before = game.view(None)
        if not before.table:
            screen.heading(before)
            _hands(screen, game, seat)
        game.play(step.move, step.seat)
        screen.step(before, step, game.view(None))
        _comment_and_resignations(screen, record, game.ply)
        if pause and step.end and game.outcome is None:
            with suppress(EOFError):
                read_line()
    screen.ending(record)
    if record.game.outcome is None and game.turn is not None:
        screen.say(f"\nUnfinished: {screen.names[game.turn]} is to move.", style="bold")
    _hands(screen, game, seat)


def _hands(screen: Screen, game: Game, shown: int | None) -> None:
    width = max(map(len, [*screen.names, "Stock"]))
    for seat, name in enumerate(screen.names):
        if hand := game.hand(seat):
            cards = screen.cards(hand) if shown in (None, seat) else f"{len(hand)} hidden"
            screen.say(f"  | {name:<{width}}  ", cards)
    if game.stock:
        screen.say(f"  | {'Stock':<{width}}  {len(game.stock)}")


def _comment_and_resignations(screen: Screen, record: Record, ply: int) -> None:
    for line in record.comments.get(ply, "").splitlines():
        screen.say(f"    {{{printable(line)}}}", style="italic")
    for seat in record.resigning_after(ply):
        screen.resignation(seat)
