"""A game written out."""

import re
from collections.abc import Iterator

from durak.records.record import (
    CARRIED_OVER_FORMAT,
    FORMAT_VERSION,
    HOUSE_RULES_FORMAT,
    NAMED_LEADER,
    OWN_TAG,
    RESIGN_TO_BOT,
    RESIGNATIONS_FORMAT,
    TAG_NAME,
    Record,
    check_size,
    has_house_rules,
)
from durak.records.text import escape
from durak.records.values import carried_over_text, customs_text, result_text
from durak.rules import Customs, Game, cards_text
from durak.rules.deal import check_seat
from durak.rules.errors import quoted
from durak.rules.option_text import rules_text


def dumps(record: Record | Game) -> str:
    """Return the text of a record. It shows every hand, even while the game is running."""
    if isinstance(record, Game):
        record = Record(record)
    _check(record)
    tags = [f'[{name} "{_in_quotes(value)}"]' for name, value in _tags(record)]
    text = "\n".join([*tags, "", *_lines(record), ""])
    check_size(len(text.encode()))
    return text


def _check(record: Record) -> None:
    if not isinstance(record, Record):
        raise TypeError(f"a Game or a Record can be saved, not {quoted(record)}")
    game = record.game
    if isinstance(record.names, str) or len(record.names) not in (0, game.rules.players):
        raise ValueError(f"names must be a list of {game.rules.players}, or empty")
    if not isinstance(record.customs, Customs):
        raise TypeError(f"customs must be a Customs, not {quoted(record.customs)}")
    for name in record.tags:
        if not re.fullmatch(TAG_NAME, name):
            raise ValueError(f"{quoted(name)} can't name a tag: use one word of up to 40 letters")
        if OWN_TAG.fullmatch(name):
            raise ValueError(f"the tag {name} is written from the game itself")
    if len({name.lower() for name in record.tags}) < len(record.tags):
        raise ValueError("two tags differ only in letter case")
    for ply in record.comments:
        if ply not in range(game.ply + 1):
            raise ValueError(f"a comment follows move {quoted(ply)}, but there are {game.ply}")
    ended_by_a_move = game.outcome is not None and game.outcome.resigned is None
    for seat, ply in record.resignations.items():
        check_seat(game.rules, seat)
        if ply not in range(game.ply if ended_by_a_move else game.ply + 1):
            raise ValueError(
                f"seat {seat} resigns after move {quoted(ply)}, when the game was not running"
            )


def _oldest_format(record: Record) -> int:
    game = record.game
    if any(game.deal.carried_over):
        return CARRIED_OVER_FORMAT
    if game.deal.named_leader or record.customs.redeal or has_house_rules(game.rules):
        return HOUSE_RULES_FORMAT
    return RESIGNATIONS_FORMAT if record.resignations else FORMAT_VERSION


def _tags(record: Record) -> Iterator[tuple[str, str]]:
    deal = record.game.deal
    yield "Format", str(_oldest_format(record))
    yield "Rules", rules_text(record.game.rules)
    if customs := customs_text(record.customs):
        yield "TableCustoms", customs
    yield from ((f"Name{seat}", name) for seat, name in enumerate(record.names))
    # The result stands before the cards, so that a record cut off anywhere is seen to be short.
    yield "Result", result_text(record)
    if deal.is_position:
        yield "Start", f"position {carried_over_text(deal.carried_over)}".strip()
    elif deal.named_leader:
        yield "Start", NAMED_LEADER
    yield from ((f"Hand{seat}", cards_text(hand)) for seat, hand in enumerate(deal.hands))
    yield "Stock", cards_text(deal.stock)
    yield "Trump", str(deal.trump)
    yield "Attacker", str(deal.attacker)
    if deal.is_position and deal.known:
        yield "Known", cards_text(deal.known)
    yield from record.tags.items()


def _lines(record: Record) -> Iterator[str]:
    game = record.game
    yield from _comment(record, 0)
    bouts: list[list[str]] = [_resignations(record, 0)]
    for ply, step in enumerate(game.history, start=1):
        bouts[-1] += [f"{step.seat}:{step.move}", *_comment(record, ply)]
        if step.end:
            bouts.append([])
        bouts[-1] += _resignations(record, ply)
    yield from (f"{number}. {' '.join(bout)}" for number, bout in enumerate(bouts, 1) if bout)
    if game.outcome is None:
        yield "*"
    elif game.outcome.resigned is not None:
        yield f"{game.outcome.resigned}:resign"


def _resignations(record: Record, ply: int) -> list[str]:
    return [f"{seat}:{RESIGN_TO_BOT}" for seat in record.resigning_after(ply)]


def _in_quotes(text: str) -> str:
    return escape(text, '"')


def _comment(record: Record, ply: int) -> list[str]:
    text = record.comments.get(ply, "").strip()
    return ["{" + escape(text, "{}") + "}"] if text else []
