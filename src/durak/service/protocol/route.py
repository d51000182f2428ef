"""What a route is, and how any host answers one."""

import inspect
import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints
from urllib.parse import parse_qsl

from durak.service.errors import TEMPORARY, Refusal
from durak.service.players.keys import player_digest
from durak.service.protocol.encoding import File, encode

GIVEN = {"address", "key", "secret", "body", "request"}
"""The parameters of a handler that the host fills. All others come from the path or the query."""

_CODES = {
    400: "bad-message too-deep bad-rules bad-seats bad-record bad-move bad-line bad-position",
    401: "bad-token bad-player",
    403: "foreign-host foreign-origin spectator not-host not-owner no-help no-chat",
    404: "no-table no-game no-puzzle no-link no-pairing not-found",
    413: "too-large",
    429: "slow-down quota",
    500: "internal damaged",
    503: " ".join(TEMPORARY),
}
_STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}
_TRUTH = {"true": True, "1": True, "false": False, "0": False}
_READERS: dict[type, tuple[Callable[[str], Any], str]] = {
    str: (str, "text"),
    int: (int, "a whole number"),
    bool: (lambda text: _TRUTH[text.lower()], "true or false"),
    date: (date.fromisoformat, "a date like 2026-03-01"),
}


def status_of(code: str) -> int:
    """A code that isn't listed is a conflict with the table's state."""
    return _STATUSES.get(code, 409)


class Reply(NamedTuple):
    status: int
    text: str
    media_type: str = "application/json"
    file_name: str = ""

    @classmethod
    def refusing(cls, refusal: Refusal) -> "Reply":
        return cls(status_of(refusal.code), encode(refusal.to_json()))


class Parameter(NamedTuple):
    kind: type
    allowed: range | None
    required: bool

    @classmethod
    def of(cls, hint: Any, required: bool) -> "Parameter":
        """From a type, which may be optional, and may be annotated with a range."""
        hint, allowed = get_args(hint) if get_origin(hint) is Annotated else (hint, None)
        if (kind := next(iter(get_args(hint)), hint)) not in _READERS:
            raise TypeError(f"a route's parameter must be a str, int, bool or date, not {hint}")
        return cls(kind, allowed, required)

    def read(self, name: str, text: str | None) -> Any:
        parse, wanted = _READERS[self.kind]
        if text is None:
            raise Refusal("bad-message", f"{name}: it is missing")
        try:
            value = parse(text)
        except (KeyError, ValueError):
            raise Refusal("bad-message", f"{name}: give {wanted}") from None
        if (allowed := self.allowed) and value not in allowed:
            raise Refusal("bad-message", f"{name}: give {wanted}, {allowed[0]} to {allowed[-1]}")
        return value


@dataclass(frozen=True)
class Route:
    """What it takes and what it answers are its handler's parameters and return type."""

    name: str
    """Its method, and its path under `/api`."""
    handler: Callable[..., Any]
    """Its docstring is the route's description, which the manual shows."""
    who: Literal["anyone", "player", "owner"] = "anyone"
    """A player is whoever has a player key. The owner is whoever started the server."""
    body_bytes: int | None = None
    """The most that its body may take, if that isn't the host's usual limit."""
    seen_through: bool = False
    """It goes on to its end even if the asker leaves."""
    example: object = None
    """Of its body."""
    is_trouble: Callable[[Any], bool] | None = None
    """Whether an answer is to have the status 503."""

    @cached_property
    def method(self) -> str:
        return self.name.split()[0]

    @cached_property
    def path(self) -> str:
        return self.name.split()[1]

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """Those of the path and the query."""
        return {
            name: Parameter.of(self.types[name], one.default is one.empty)
            for name, one in inspect.signature(self.handler).parameters.items()
            if name not in {*GIVEN, "self"}
        }

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(self.path)))

    def arguments(self, path: str, query: str, **given: Any) -> dict[str, Any]:
        """All that the handler takes but its body. `given` has the asker's `key`, or `None`."""
        if self.who == "player":
            player_digest(given["key"])
        texts = dict(parse_qsl(query, keep_blank_values=True))
        texts |= match.groupdict() if (match := self.pattern.fullmatch(path)) else {}
        values = {name: value for name, value in given.items() if name in self.types}
        for name, parameter in self.parameters.items():
            if parameter.required or name in texts:
                values[name] = parameter.read(name, texts.get(name))
        return values

    async def answer(self, service: object, arguments: dict[str, Any]) -> Reply:
        """A handler that is a method is called on the service, or on the part that has it."""
        parts = [service, *vars(service).values()]
        owner = [part for part in parts if self.handler in vars(type(part)).values()]
        answer = self.handler(*owner, **arguments)
        answer = await answer if isinstance(answer, Awaitable) else answer
        if isinstance(answer, File):
            return Reply(200, answer.text, answer.media_type, answer.name)
        status = 503 if self.is_trouble and self.is_trouble(answer) else 200
        return Reply(status, encode(answer or {}))


def find(routes: Iterable[Route], method: str, path: str) -> Route | None:
    found = (one for one in routes if one.method == method and one.pattern.fullmatch(path))
    return next(found, None)
