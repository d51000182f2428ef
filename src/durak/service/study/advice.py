"""A position from a real table: checked, drawn and advised on."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import TypeVar

from durak.analysis import ImpossiblePosition, Other, Position
from durak.analysis.documents import hint_json, params_json
from durak.analysis.positions import Steps, advising, guess_view, reconstruct_bout
from durak.records.views import fault_json, texts
from durak.rules import Card, Cards, NotationError, Pair, Suit
from durak.service.errors import Refusal
from durak.service.limits.shares import Shares
from durak.service.players.players import Players
from durak.service.protocol import answers
from durak.service.protocol.messages import DescribedPosition, PositionText, TablePair
from durak.service.protocol.news import Player
from durak.service.protocol.options import chosen_rules
from durak.service.protocol.views import frame_json
from durak.service.study.jobs import Jobs
from durak.service.tables.seats import HUMAN

T = TypeVar("T")


class Positions:
    def __init__(self, shares: Shares, jobs: Jobs, players: Players) -> None:
        self._run, self._jobs, self._players = shares.run_without_engine, jobs, players

    async def preview(self, address: str, body: DescribedPosition) -> answers.CheckedPosition:
        """Check a position, and get its view.

        This needs no engine and answers at once, so an editor can call it after each change. An
        impossible position is refused as `bad-position`, with a `PositionProblem`.
        """
        return _preview(*await self._check(address, body))

    async def read(self, address: str, body: PositionText) -> answers.Position:
        """Read a position from its one-line text.

        The answer holds what the text's `seat` knows, or else what the seat on turn knows. That
        seat becomes seat 0.
        """
        try:
            return _described(await self._run(address, Position.from_text, body.text))
        except NotationError as error:
            why, fault = str(error), fault_json(error)
            raise Refusal(
                "bad-position", why, problem="bad-text", params={"reason": why}, fault=fault
            ) from None

    async def advise(
        self, address: str, key: str | None, body: DescribedPosition
    ) -> answers.Advice:
        """Get the best move in a position.

        This needs the engine. If some discards and some cards in play are both unnamed, the advice
        is averaged over guesses at which cards are gone, and is never `exact`.

        While you play a rated game, a request with any of your keys is refused as `rated-game`. A
        server can do no more than that. It can't tell who asks with another key or with none, and
        the engine also runs on anyone's own computer. It doesn't compare the position with the
        games in progress, because a refusal would then confirm a guess at the opponent's hand.
        """
        # By who asks, never by the cards: a refusal would then confirm a guess at a hidden hand.
        if key and await self._players.rated_game(address, key):
            raise Refusal("rated-game", "there is no advice during your own rated game")
        position, steps = await self._check(address, body)
        self._jobs.admit(address)
        hint = await self._jobs.answer(address, advising(position, steps))
        return {**_preview(position, steps), **hint_json(hint)}

    async def _check(self, address: str, described: DescribedPosition) -> tuple[Position, Steps]:
        try:
            position = _position(described)
            return position, await self._run(address, reconstruct_bout, position)
        except ImpossiblePosition as error:
            problem, params = error.problem, params_json(error.params)
            raise Refusal("bad-position", str(error), problem=problem, params=params) from None


def _position(described: DescribedPosition) -> Position:
    face_up = _read(Card.parse, described.trump_card) if described.trump_card else None
    trump = _read(Suit.parse, described.trump) if described.trump else face_up and face_up.suit
    if trump is None:
        raise ImpossiblePosition("no-trump", "name the trump suit, or the face-up card")
    return Position(
        rules=chosen_rules(described.preset, described.rules),
        hand=_cards(described.hand),
        others=[Other(other.cards, _cards(other.known)) for other in described.others],
        trump=trump,
        stock=described.stock,
        trump_card=face_up,
        gone=_cards(described.gone),
        attacker=described.attacker,
        table=tuple(map(_pair, described.table)),
        taking=described.taking,
    )


def _described(position: Position) -> answers.Position:
    return {
        "rules": asdict(position.rules),
        "hand": texts(position.hand),
        "others": [{"cards": cards, "known": texts(known)} for cards, known in position.others],
        "trump": str(position.trump),
        "trump_card": position.trump_card and str(position.trump_card),
        "stock": position.stock,
        "gone": texts(position.gone),
        "attacker": position.attacker,
        "table": [{"attack": str(a), "cover": c and str(c)} for a, c in position.table],
        "taking": position.taking,
    }


def _pair(pair: TablePair) -> Pair:
    return Pair(*_cards((pair.attack, pair.cover) if pair.cover else (pair.attack,)))


def _preview(position: Position, steps: Steps) -> answers.CheckedPosition:
    seats = [Player(name="", kind=HUMAN, character=None)] * position.rules.players
    view = guess_view(position, steps)
    text = replace(view, discards=position.gone).to_text()  # Not the discards that were guessed.
    return {"view": frame_json(view, seats), "unaccounted": position.unaccounted, "text": text}


def _cards(texts: tuple[str, ...]) -> Cards:
    return tuple(_read(Card.parse, text) for text in texts)


def _read(parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except NotationError as error:
        raise ImpossiblePosition("not-a-card", str(error), text=text[:40]) from None
