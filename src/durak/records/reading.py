"""A record read by playing it through, so that only legal games get in."""

from collections.abc import Container
from io import BytesIO
from itertools import islice

from durak.records.header import Header, parse_seat
from durak.records.record import (
    MAX_BYTES,
    RESIGN_TO_BOT,
    RESIGN_WORDS,
    RESIGNATIONS_FORMAT,
    Record,
    check_size,
)
from durak.records.scanning import Token, on_line, scan
from durak.records.splitting import Part, in_game, split
from durak.records.text import decode
from durak.records.values import UNFINISHED, parse_result, result_text
from durak.rules import Game, IllegalMove, Move, NotationError


class SeveralGames(NotationError):
    """A file of many games, where one record was expected."""


def loads(source: str | bytes) -> Record:
    """Read a record from text or bytes. A `NotationError` gives the line at fault and why."""
    try:
        check_size(len(source))
        return _read(source if isinstance(source, str) else decode(source), 1)
    except NotationError:
        _check_only_one_game(source[:MAX_BYTES])
        raise


def read_part(part: Part) -> Record:
    """Read one game of a file. A `NotationError` gives its number, and the line in that file."""
    try:
        return _read(text_of(part), part.line)
    except NotationError as error:
        raise in_game(part.number, error) from None


def text_of(part: Part) -> str:
    """One game of a file as text, unless it is too large for a record."""
    text = decode(part.data, part.line)
    check_size(len(part.data), part.line)
    return text


def _check_only_one_game(source: str | bytes) -> None:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    for second in islice(split(BytesIO(data)), 1, 2):
        error = SeveralGames.of("second-game", second.line)
        error.args = (f"{error}: read such a file with durak.records.load_games",)
        raise error from None


def _read(text: str, first_line: int) -> Record:
    header, body = _tags_and_moves(list(scan(text, first_line)))
    rules, customs = header.rules(), header.customs()
    game = header.game(rules)
    comments: dict[int, list[str]] = {}
    resignations: dict[int, int] = {}
    line, closed = header.last_line, False
    for token in body:
        line = token.line
        with on_line(line):
            if token.kind == "comment":
                comments.setdefault(game.ply, []).append(token.text)
            elif closed:
                raise NotationError.of("move-after-end", text=token.text)
            elif token.text == "*":
                closed = True
            elif token.kind == "move":
                seat, words = _seat_and_words(game, token.text)
                if words.lower() == RESIGN_TO_BOT:
                    header.check_format(RESIGNATIONS_FORMAT, RESIGN_TO_BOT)
                    resignations[_resigner(game, seat, RESIGN_TO_BOT, resignations)] = game.ply
                else:
                    _play(game, seat, words)
    joined = {ply: " ".join(texts) for ply, texts in comments.items()}
    record = Record(game, header.names(rules), header.other_tags(), joined, resignations, customs)
    if "result" in header.tags:
        _check_result(record, header.tags["result"], line, closed)
    return record


def _tags_and_moves(tokens: list[Token]) -> tuple[Header, list[Token]]:
    header, body, first_move = Header(), [], None
    for token in tokens:
        if token.kind != "tag":
            body.append(token)
            if first_move is None and token.kind != "comment":
                first_move = token
        elif first_move is None:
            header.add(token)
        elif token.name.lower() in header.tags:
            raise NotationError.of("second-game", token.line)
        else:
            raise NotationError.of("move-among-tags", first_move.line, text=first_move.text)
    return header, body


def _seat_and_words(game: Game, text: str) -> tuple[int | None, str]:
    head, colon, rest = (part.strip() for part in text.partition(":"))
    seat = parse_seat(head, game.rules) if colon and head.isdigit() else None
    words = text if seat is None else rest
    if not words:
        raise NotationError.of("broken-move", text=text)
    return seat, words


def _resigner(game: Game, seat: int | None, word: str, earlier: Container[int] = ()) -> int:
    if seat is None:
        raise NotationError.of("who-resigns", word=word)
    if seat in earlier:
        raise NotationError.of("resigned-twice", seat=seat)
    if game.outcome is not None:
        raise NotationError.of("resigned-late", seat=seat)
    return seat


def _play(game: Game, seat: int | None, words: str) -> None:
    if words.lower() in RESIGN_WORDS:
        game.resign(_resigner(game, seat, "resign"))
        return
    move = Move.parse(words)
    try:
        if game.rules.pace == "free":
            seat = _who_may_play(game, move) if seat is None else seat
        elif game.turn is not None and seat not in (None, game.turn):
            raise IllegalMove(f"it is seat {game.turn}'s turn, not seat {seat}'s", "not-your-turn")
        game.play(move, seat)
    except IllegalMove as error:
        raise NotationError.of(
            "illegal-move", move=move, why=error.code, reason=str(error)
        ) from None


def _who_may_play(game: Game, move: Move) -> int | None:
    """At the free pace, a card's holder or the first who can pass. `None` is the seat on turn."""
    if move.card is not None:
        holders = (seat for seat in range(game.rules.players) if move.card in game.hand(seat))
        return next(holders, None)
    attackers = game.view(None).bout.attackers
    return next((seat for seat in attackers if move in game.legal_moves(seat)), None)


def _check_result(record: Record, tag: Token, last_line: int, closed: bool) -> None:
    with on_line(tag.line):
        stated, played = parse_result(tag.text), result_text(record)
        if record.game.outcome is not None and stated != played:
            raise NotationError.of("wrong-result", stated=stated, played=played)
    if stated != played:
        raise NotationError.of("moves-missing", last_line, stated=stated)
    if stated == UNFINISHED and not closed:
        raise NotationError.of("end-missing", last_line)
