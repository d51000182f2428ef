"""What clients may send, and how it is read."""

import re
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from durak.fairness import ENTROPY_PATTERN
from durak.rules import Rules
from durak.rules.errors import quoted
from durak.rules.options import CHOICES
from durak.server.errors import Refusal

VERSION = 1
NAME_CHARS = 40
CHAT_CHARS = 300
MAX_DEPTH = 8

Reaction = Literal["hello", "good", "wow", "laugh", "think", "oops", "hurry", "thanks"]
REACTIONS = get_args(Reaction)

T = TypeVar("T")

# Control characters, and the marks that would turn the text around a name back to front.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# The closing quote is optional, so that an unclosed string is scanned only once.
_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)


def one_line(text: str) -> str:
    """Someone's words, in any script, with nothing in them but words."""
    return " ".join(_CONTROLS.sub(" ", text).split())


Entropy = Annotated[str, Field(pattern=ENTROPY_PATTERN)]


class Message(BaseModel):
    """Nothing is converted: `"12"` and `true` are not numbers."""

    model_config = ConfigDict(strict=True, frozen=True)


class Start(Message):
    model_config = ConfigDict(extra="forbid")

    game: str | None = None
    record: str | None = None
    moves: Annotated[int, Field(ge=0)] | None = None


class NewTable(Message):
    # A misspelt field would otherwise quietly give the wrong game.
    model_config = ConfigDict(extra="forbid")

    preset: str | None = None
    rules: dict[str, Any] | None = None
    seats: list[str] | None = None
    clock: Annotated[int, Field(ge=1, le=3600)] | None = None
    start: Start | None = Field(None, alias="from")

    def chosen_rules(self) -> Rules:
        if [self.preset, self.rules, self.start].count(None) < 2:
            raise Refusal("bad-rules", "give only one of preset, rules and from")
        try:
            if self.rules is None:
                return Rules.preset("duel" if self.preset is None else self.preset)
            for name in self.rules.keys() - CHOICES.keys():
                raise ValueError(f"there is no option {quoted(name)}: choose {', '.join(CHOICES)}")
            return Rules(**self.rules)
        except ValueError as error:
            raise Refusal("bad-rules", str(error)) from None


class Sit(Message):
    name: Annotated[str, Field(max_length=NAME_CHARS), AfterValidator(one_line)] = ""
    seat: int | None = None
    entropy: Entropy = ""


class Hello(Message):
    type: Literal["hello"]
    token: str | None = None


class Ping(Message):
    type: Literal["ping"]


class Play(Message):
    type: Literal["move"]
    ply: int
    move: str
    seat: int | None = None


class Undo(Message):
    type: Literal["undo"]
    ply: int


class Plain(Message):
    type: Literal["resign", "leave", "skip"]


class SetSeat(Message):
    type: Literal["set_seat"]
    seat: int
    kind: str


class Rematch(Message):
    type: Literal["rematch"]
    entropy: Entropy = ""


class Aid(Message):
    type: Literal["aid"]
    on: bool


class Chat(Message):
    type: Literal["chat"]
    text: Annotated[str, Field(max_length=CHAT_CHARS), AfterValidator(one_line)]


class React(Message):
    type: Literal["react"]
    reaction: Reaction


Action = Play | Undo | Plain | SetSeat | Rematch | Aid | Chat | React
SOCKET_MESSAGE: TypeAdapter[Hello | Ping | Action] = TypeAdapter(
    Annotated[Hello | Ping | Action, Field(discriminator="type")]
)


def parse(shape: TypeAdapter[T], data: bytes, limit: int) -> T:
    """A message of this shape, or a `Refusal` that says what is wrong with it."""
    check_size(len(data), limit)
    _check_depth(data)
    try:
        return shape.validate_json(data)
    except ValidationError as error:
        raise malformed(error.errors(include_url=False, include_input=False)[0]) from None


def malformed(problem: Any) -> Refusal:
    """The refusal for one of Pydantic's complaints."""
    where = ".".join(map(str, problem["loc"]))[:60]
    return Refusal("bad-message", f"{where or 'the message'}: {problem['msg'][:240]}")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("too-large", f"this may take at most {limit} bytes")


def _check_depth(data: bytes) -> None:
    if data.count(b"[") + data.count(b"{") <= MAX_DEPTH:
        return
    depth = 0
    for match in _STRINGS_AND_BRACKETS.finditer(data.decode("latin-1")):
        depth += (match[0] in "[{") - (match[0] in "]}")
        if depth > MAX_DEPTH:
            raise Refusal("too-deep", f"a message may be nested at most {MAX_DEPTH} deep")
