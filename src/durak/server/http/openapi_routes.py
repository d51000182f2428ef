"""What a route's signature doesn't tell: its purpose, headers, body and answer."""

from dataclasses import dataclass, field
from typing import Any, get_args

from durak.server.http.network import Switch
from durak.server.http.openapi_shapes import (
    DESCRIBED_POSITION,
    HINT,
    LINK,
    POSITION,
    PUZZLE,
    RATING,
    RESULT,
    SUMMARY,
    File,
    Map,
    Maybe,
)
from durak.service.protocol import messages


@dataclass(frozen=True)
class Route:
    summary: str
    answer: Any
    body: Any = None
    headers: dict[str, bool] = field(default_factory=dict)
    """Whether each is required."""
    refusals: tuple[int, ...] = ()
    """The statuses that don't follow from its having a body, parameters or a player key."""
    example: object = None
    answers_503: bool = False
    """Whether that status comes with the usual answer rather than a refusal."""


_KEY, _ANY_KEY = {"Durak-Player": True}, {"Durak-Player": False}
_RECORD = File("text/plain")
_LINE = {"line": [str], "views": ["Frame"]}
_POSITION = {
    "hand": ["9S", "JS", "6C", "QD", "7H", "AH"],
    "others": [{"cards": 5}],
    "trump_card": "8H",
    "stock": 12,
    "attacker": 1,
    "table": [{"attack": "7S"}],
}

ROUTES = {
    "POST /api/tables": Route(
        "Set a table",
        {"table": str, "commitment": str},
        messages.NewTable,
        refusals=(404, 409),
        example={"preset": "duel", "seats": ["human", "normal"]},
    ),
    "GET /api/tables/{table_id}": Route("A spectator's view", "View", refusals=(409,)),
    "POST /api/tables/{table_id}/seats": Route(
        "Sit down",
        {"seat": int, "token": Maybe(str)},
        messages.Sit,
        _ANY_KEY,
        refusals=(409,),
        example={"name": "Ann"},
    ),
    "GET /api/tables/{table_id}/share": Route("The table's link", LINK, refusals=(409,)),
    "GET /api/tables/{table_id}/qr.svg": Route(
        "The table's link as a QR code", File("image/svg+xml"), refusals=(409,)
    ),
    "GET /api/tables/{table_id}/record": Route(
        "The record of the game that has just ended", _RECORD, refusals=(409,)
    ),
    "POST /api/tables/{table_id}/hint": Route(
        "The best move, at a table without other people",
        HINT | {"ply": int},
        messages.AskHint,
        _ANY_KEY,
        refusals=(409,),
    ),
    "GET /api/pairing": Route(
        "How many are looking for each game, and the player's rating against people",
        {"waiting": Map(int), "rating": Maybe(RATING)},
        headers=_ANY_KEY,
        refusals=(404,),
    ),
    "DELETE /api/player": Route(
        "Erase the player's name, ratings and history", {}, headers=_KEY, refusals=(409,)
    ),
    "GET /api/player/tables": Route(
        "The player's unfinished tables, and those between games",
        {"tables": ["ListedTable"], "idle": ["ListedTable"]},
        headers=_KEY,
    ),
    "DELETE /api/player/tables/{table_id}": Route(
        "Leave a table, and take it off the list", {}, headers=_KEY, refusals=(409,)
    ),
    "POST /api/player/links": Route(
        "Make a private link", LINK | {"code": str, "qr": str}, headers=_KEY
    ),
    "POST /api/player/links/check": Route(
        "Whether this key is linked to a code's maker",
        {"linked": bool},
        messages.UseLink,
        _KEY,
        refusals=(404,),
    ),
    "POST /api/player/links/use": Route(
        "Link this key to a code's maker", {"linked": bool}, messages.UseLink, _KEY, refusals=(404,)
    ),
    "POST /api/player/puzzles": Route(
        "Merge puzzle marks, and get them all",
        {"marks": Map(get_args(messages.PuzzleMark))},
        messages.PuzzleMarks,
        _KEY,
        refusals=(404,),
        example={"marks": {"12": "clean"}},
    ),
    "GET /api/history": Route(
        "A page of the player's games, the latest first",
        {
            "games": ["Entry"],
            "next": Maybe(int),
            "totals": ["Total"],
            "results": [{"result": RESULT, "helped": bool}],
            "rating": Maybe("Rating"),
            "people_rating": Maybe(RATING),
        },
        headers=_KEY,
    ),
    "GET /api/history/export": Route(
        "A page of the history, with records",
        {"games": ["Export"], "next": Maybe(int), "damaged": int},
        headers=_KEY,
    ),
    "POST /api/history/restore": Route(
        "Bring back one exported game", {"game_id": str, "added": bool}, messages.ExportedGame, _KEY
    ),
    "POST /api/history/check": Route(
        "Whether the history lacks an exported game", {"missing": bool}, messages.ExportedGame, _KEY
    ),
    "DELETE /api/history/{game_id}": Route("Take a game out of the history", {}, headers=_KEY),
    "POST /api/games": Route("Import a record", "Entry", _RECORD, _KEY),
    "POST /api/games/check": Route(
        "Read a record without storing it",
        SUMMARY | {"game_id": Maybe(str), "known": ["Entry"]},
        _RECORD,
        _KEY,
    ),
    "POST /api/games/split": Route(
        "Cut a file of many games into its records",
        {
            "games": [
                {"line": int, "record": Maybe(str), "error": Maybe(str), "fault": Maybe("Fault")}
            ]
        },
        _RECORD,
    ),
    "GET /api/games/{game_id}": Route("A game's summary", "Summary"),
    "GET /api/games/{game_id}/record": Route("A game's record", _RECORD),
    "GET /api/games/{game_id}/frames": Route(
        "The view after each move",
        {"frames": ["Frame"], "total": int, "aid": "Aid"},
        refusals=(409, 413),
    ),
    "POST /api/games/{game_id}/review": Route(
        "Start a review, or see how far it is",
        {"state": ("warming", "running", "done"), "progress": float, "review": Maybe("Review")},
        messages.AskReview,
    ),
    "GET /api/puzzles": Route(
        "All puzzles, and that of the day", {"daily": int, "themes": [str], "puzzles": [PUZZLE]}
    ),
    "GET /api/puzzles/{number}": Route("A puzzle's position", PUZZLE | {"view": "Frame"}),
    "POST /api/puzzles/{number}/move": Route(
        "Try a move in a puzzle",
        _LINE | {"verdict": ("right", "solved", "wrong"), "result": ("win", "draw", "loss")},
        messages.PuzzleMove,
        refusals=(409,),
    ),
    "POST /api/puzzles/{number}/solution": Route(
        "The rest of a puzzle's line",
        _LINE | {"move": str, "reason": "Reason"},
        messages.PuzzleLine,
        refusals=(409,),
    ),
    "POST /api/position": Route(
        "Check and draw a position", POSITION, messages.DescribedPosition, example=_POSITION
    ),
    "POST /api/position/read": Route(
        "Read a position's one-line text",
        DESCRIBED_POSITION,
        messages.PositionText,
        example={"text": "durak1 duel H KC/6D.9S - 0:7S"},
    ),
    "POST /api/advice": Route(
        "The best move in a position",
        POSITION | HINT,
        messages.DescribedPosition,
        headers=_ANY_KEY,
        refusals=(409,),
        example=_POSITION,
    ),
    "GET /api/network": Route(
        "Whether the home network is let in", "Network", headers={"Durak-Owner": False}
    ),
    "POST /api/network": Route(
        "Let the home network in, or shut it out",
        "Network",
        Switch,
        {"Durak-Owner": True},
        refusals=(409,),
    ),
    "GET /api/health": Route("Whether the server is well", "Health", answers_503=True),
    "GET /api/info": Route("The server's levels, options and limits", "Info"),
    "GET /api/openapi.json": Route("This description", dict),
}
