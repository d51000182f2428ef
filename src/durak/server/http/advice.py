"""A position from a real table: checked, drawn and advised on."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, Field

from durak.analysis import ImpossiblePosition, Other, Position
from durak.analysis.documents import hint_json, params_json
from durak.analysis.positions import Steps, advising, guess_view, reconstruct_bout
from durak.rules import Card, Cards, NotationError, Pair, Suit
from durak.server.errors import Refusal
from durak.server.http.requests import json_response, read_json
from durak.server.protocol import Message, NewTable
from durak.server.services import Server, Services, address_of
from durak.server.table import HUMAN
from durak.server.views import Json, frame_json

router = APIRouter(prefix="/api")

T = TypeVar("T")
Count = Annotated[int, Field(ge=0, le=52)]
Texts = Annotated[tuple[str, ...], Field(max_length=52)]


class Part(Message):
    # A misspelt field would otherwise quietly give advice on another position.
    model_config = ConfigDict(extra="forbid")


class Hand(Part):
    cards: Count
    known: Texts = ()


class Laid(Part):
    attack: str
    cover: str | None = None

    def pair(self) -> Pair:
        return Pair(*_cards((self.attack, self.cover) if self.cover else (self.attack,)))


class Description(Part):
    preset: str | None = None
    rules: dict[str, Any] | None = None
    hand: Texts
    others: tuple[Hand, ...]
    trump: str | None = None
    trump_card: str | None = None
    stock: Count = 0
    gone: Texts = ()
    attacker: int = 0
    table: Annotated[tuple[Laid, ...], Field(max_length=26)] = ()
    taking: bool = False

    def position(self) -> Position:
        face_up = _read(Card.parse, self.trump_card) if self.trump_card else None
        trump = _read(Suit.parse, self.trump) if self.trump else face_up and face_up.suit
        if trump is None:
            raise ImpossiblePosition("no-trump", "name the trump suit, or the face-up card")
        return Position(
            rules=NewTable.model_construct(preset=self.preset, rules=self.rules).chosen_rules(),
            hand=_cards(self.hand),
            others=[Other(other.cards, _cards(other.known)) for other in self.others],
            trump=trump,
            stock=self.stock,
            trump_card=face_up,
            gone=_cards(self.gone),
            attacker=self.attacker,
            table=tuple(laid.pair() for laid in self.table),
            taking=self.taking,
        )


class BadPosition(Refusal):
    def __init__(self, error: ImpossiblePosition) -> None:
        super().__init__("bad-position", str(error))
        self._details = {"problem": error.problem, "params": params_json(error.params)}

    def to_json(self) -> Json:
        return super().to_json() | self._details


@router.post("/position")
async def draw(request: Request, server: Server) -> Response:
    return json_response(_drawn(*await _read_position(request, server)))


@router.post("/advice")
async def advise(request: Request, server: Server) -> Response:
    position, steps = await _read_position(request, server)
    server.studies.admit(address_of(request))
    hint = await server.studies.answer(advising(position, steps))
    return json_response(_drawn(position, steps) | hint_json(hint))


async def _read_position(request: Request, server: Services) -> tuple[Position, Steps]:
    description = await read_json(request, server, Description)
    try:
        position = description.position()
        return position, await asyncio.to_thread(reconstruct_bout, position)
    except ImpossiblePosition as error:
        raise BadPosition(error) from None


def _drawn(position: Position, steps: Steps) -> Json:
    seats = [{"name": "", "kind": HUMAN}] * position.rules.players
    view = frame_json(guess_view(position, steps), seats)
    return {"view": view, "unaccounted": position.unaccounted}


def _cards(texts: tuple[str, ...]) -> Cards:
    return tuple(_read(Card.parse, text) for text in texts)


def _read(parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except NotationError as error:
        raise ImpossiblePosition("not-a-card", str(error), text=text[:40]) from None
