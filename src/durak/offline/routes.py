"""The routes of docs/protocol.md that need no other person, as the page asks them of its worker."""

import datetime
import re
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl

from durak.offline.parsing import parse_body
from durak.service.api import Service
from durak.service.errors import Refusal
from durak.service.protocol.messages import (
    AskHint,
    AskReview,
    DescribedPosition,
    ExportedGame,
    NewTable,
    PositionText,
    PuzzleLine,
    PuzzleMarks,
    PuzzleMove,
    Sit,
)
from durak.service.protocol.views import Json
from durak.service.tables.seats import HUMAN

T = TypeVar("T")

KEY = "whoever-holds-this-device-is-its-player"
"""Not the browser's own key, which could be lost while the games remain."""
ADDRESS = ""
_HISTORY_PAGE = 50


class Request(NamedTuple):
    query: dict[str, str]
    body: bytes

    def read(self, shape: type[T]) -> T:
        return parse_body(shape, self.body)

    def number(self, name: str) -> int | None:
        return self.value(name, int)

    def value(self, name: str, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(self.query[name]) if name in self.query else None
        except ValueError as error:
            raise Refusal("bad-message", f"{name}: {error}") from None


class Routes:
    def __init__(self, service: Service) -> None:
        self._service = service
        tables, players, history = service.tables, service.players, service.history
        study, puzzles, positions = service.study, service.puzzles, service.positions
        # Each is given the request, and then what its pattern captured.
        self._routes: dict[str, Callable[..., Any]] = {
            "GET /info": lambda _: service.info(),
            "POST /tables": lambda r: self._create(r.read(NewTable)),
            "GET /tables/(ID)": lambda _, table: tables.look(ADDRESS, table),
            "POST /tables/(ID)/seats": lambda r, table: tables.sit(
                ADDRESS, table, KEY, r.read(Sit)
            ),
            "POST /tables/(ID)/hint": lambda r, table: study.hint(
                ADDRESS, table, r.read(AskHint).token, KEY
            ),
            "DELETE /player": lambda _: service.erasing.erase(ADDRESS, KEY),
            "GET /player/tables": lambda _: players.tables(ADDRESS, KEY),
            "DELETE /player/tables/(ID)": lambda _, table: players.unlist(ADDRESS, KEY, table),
            "POST /player/puzzles": lambda r: players.merge_puzzle_marks(
                ADDRESS, KEY, r.read(PuzzleMarks)
            ),
            "GET /history": lambda r: history.page(ADDRESS, KEY, r.number("before"), _HISTORY_PAGE),
            "GET /history/export": lambda r: service.backups.export(
                ADDRESS, KEY, r.number("before")
            ),
            "POST /history/restore": lambda r: service.backups.restore(
                ADDRESS, KEY, r.read(ExportedGame)
            ),
            "POST /history/check": lambda r: service.backups.check(
                ADDRESS, KEY, r.read(ExportedGame)
            ),
            "DELETE /history/(ID)": lambda _, game: history.forget(KEY, game),
            "POST /games": lambda r: history.import_record(
                ADDRESS,
                KEY,
                r.body,
                r.number("seat") or 0,
                watched=r.query.get("watched") == "true",
            ),
            "POST /games/check": lambda r: history.check_record(ADDRESS, KEY, r.body),
            "POST /games/split": lambda r: history.split_file(ADDRESS, r.body),
            "GET /games/(ID)": lambda _, game: history.summary(game),
            "GET /games/(ID)/record": lambda _, game: history.record(game),
            "GET /games/(ID)/frames": lambda r, game: history.frames(
                ADDRESS,
                game,
                r.number("seat"),
                "open" in r.query,
                r.number("start") or 0,
                r.query.get("line", ""),
            ),
            "POST /games/(ID)/review": lambda r, game: study.review(
                ADDRESS, game, r.read(AskReview).seat
            ),
            "GET /puzzles": lambda r: puzzles.catalogue(
                r.value("date", datetime.date.fromisoformat)
            ),
            r"GET /puzzles/(\d+)": lambda _, number: puzzles.look(int(number)),
            r"POST /puzzles/(\d+)/move": lambda r, number: puzzles.move(
                ADDRESS, int(number), r.read(PuzzleMove)
            ),
            r"POST /puzzles/(\d+)/solution": lambda r, number: puzzles.solution(
                ADDRESS, int(number), r.read(PuzzleLine)
            ),
            "POST /position": lambda r: positions.preview(ADDRESS, r.read(DescribedPosition)),
            "POST /position/read": lambda r: positions.read(ADDRESS, r.read(PositionText).text),
            "POST /advice": lambda r: positions.advise(ADDRESS, r.read(DescribedPosition)),
        }

    async def answer(self, method: str, address: str, body: bytes) -> Any:
        """A JSON value or a `RecordFile`. The address begins after `/api`."""
        path, _, query = address.partition("?")
        request = Request(dict(parse_qsl(query, keep_blank_values=True)), body)
        for pattern, route in self._routes.items():
            if match := re.fullmatch(pattern.replace("ID", "[^/]+"), f"{method} {path}"):
                answer = route(request, *match.groups())
                return await answer if isinstance(answer, Awaitable) else answer
        raise needs_server()

    async def _create(self, body: NewTable) -> Json:
        if body.seats is None or body.seats.count(HUMAN) > 1:
            raise needs_server()
        return await self._service.tables.create(ADDRESS, body)


def needs_server() -> Refusal:
    return Refusal("needs-server", "this needs a server, and the game is running on the device")
