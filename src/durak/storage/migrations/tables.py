"""A table's document, from each earlier format to the next."""

from durak import records
from durak.records import Record
from durak.rules import Game
from durak.service.tables.documents import Json
from durak.service.tables.seats import HUMAN, Seat, with_characters

_KEYS_OF_GAME = {
    **{key: key for key in ("deal", "moves", "proof", "unbroken_since", "helped", "aid")},
    **{key: key for key in ("forfeit", "resigned", "resignations")},
    **{"game_id": "id", "ply": "revision", "dealt_customs": "customs", "choices": "undo_points"},
}


def to_format_5(table: Json) -> None:
    steps = (_from_format_1, _from_format_2, _from_format_3, _from_format_4)
    for step in steps[(1, 2, 3, 4).index(table["format"]) :]:
        step(table)


def add_characters(seats: list[Json]) -> None:
    seated = with_characters(Seat(seat["kind"]) for seat in seats)
    for seat, one in zip(seats, seated, strict=True):
        seat["character"] = one.character


def _from_format_1(table: Json) -> None:
    """It kept neither who had played, nor at which move someone had resigned."""
    seats = table["seats"]
    resigned = [index for index, seat in enumerate(seats) if seat.pop("resigned")]
    table |= {"former": [], "lost": [], "resignations": [], "changed": None}
    table["with_friends"] = sum(seat["kind"] == HUMAN for seat in seats) > 1
    if not table["number"]:
        return
    game = _replayed(table)
    table["movers"] = [step.seat for step in game.history]
    # The latest move at which each can have been in the game is assumed.
    last_moves = {seat: ply for ply, seat in enumerate(table["movers"])}
    still_in = () if game.outcome else game.playing
    plies = {seat: game.ply if seat in still_in else last_moves.get(seat, 0) for seat in resigned}
    table["resignations"] = list(plies.items())
    losers = Record(game, resignations=plies).losers
    for index, seat in enumerate(seats):
        is_open = seat["kind"] == HUMAN and seat["token"] is None
        replaced_a_loser = index in losers and not seat["losses"]
        seat["played_as"] = None if is_open or replaced_a_loser else index


def _from_format_2(table: Json) -> None:
    """It had no house rules, and bots of one kind were alike."""
    table |= {"customs": {}, "dealt_customs": {}, "unbroken_since": table["ply"]}
    add_characters([*table["seats"], *table["former"]])


def _from_format_3(table: Json) -> None:
    """It had no rated tables, and named who moved only at the free pace."""
    moves, movers = table["moves"].split(), table.pop("movers", None)
    if moves and not movers:
        movers = [step.seat for step in _replayed(table).history]
    steps = zip(movers or (), moves, strict=True)
    table["moves"] = "".join(f"{seat}>{move} " for seat, move in steps)
    table["choices"] = f"{sum(1 << ply for ply in {*table['choices']}):x}"
    table |= {"saves": 0, "rated": False, "forfeit": None}


def _from_format_4(table: Json) -> None:
    """The game was not kept apart, seats had copies of ratings, and none waited for the absent."""
    for seat in (*table["seats"], *table["former"]):
        rating = seat.pop("rating", None)
        seat["rating_change"] = rating and rating[-1]
    from_page = any(seat.get("request") == "page" for seat in table["seats"])
    game = {new: table.pop(old) for old, new in _KEYS_OF_GAME.items()} | {"without_engine": False}
    table |= {
        "format": 5,
        "game": game if game["deal"] else None,
        "games_dealt": table.pop("number"),
        "waits": from_page and table["with_friends"],
        "erasures": 0,
    }


def _replayed(table: Json) -> Game:
    game = records.loads(table["deal"]).game
    for move in table["moves"].split():
        game.play(move)
    if table["resigned"] is not None:
        game.resign(table["resigned"])
    return game
