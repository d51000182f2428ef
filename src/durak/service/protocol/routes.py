"""The routes that every host serves."""

from durak.records import MAX_BYTES
from durak.service.api import Service
from durak.service.history.backups import RESTORE_BYTES, Backups
from durak.service.history.game_files import FILE_BYTES
from durak.service.history.games import History
from durak.service.players.erasing import Erasing
from durak.service.players.pairing import Pairing
from durak.service.players.players import Players
from durak.service.players.standing import Standings
from durak.service.protocol.route import Route
from durak.service.rooms.previews import Previews
from durak.service.rooms.seating import Seating
from durak.service.study.advice import Positions
from durak.service.study.games import GameStudy
from durak.service.study.puzzles import Puzzles

_POSITION = {
    "hand": ["9S", "JS", "6C", "QD", "7H", "AH"],
    "others": [{"cards": 5}],
    "trump_card": "8H",
    "stock": 12,
    "attacker": 1,
    "table": [{"attack": "7S"}],
}

ROUTES = [
    Route("GET /info", Service.info),
    # Tables
    Route("POST /tables", Seating.create, example={"preset": "duel", "seats": ["human", "normal"]}),
    Route("GET /tables/{table_id}", Seating.look),
    Route("POST /tables/{table_id}/seats", Seating.sit, seen_through=True, example={"name": "Ann"}),
    Route("POST /tables/{table_id}/preview", Previews.look, example={"entropy": "c0ffee"}),
    Route("GET /tables/{table_id}/record", Seating.record),
    Route("GET /pairing", Pairing.look),
    # Players
    Route("DELETE /player", Erasing.erase, "player", seen_through=True),
    Route("GET /player/tables", Players.tables, "player"),
    Route("DELETE /player/tables/{table_id}", Players.unlist, "player", seen_through=True),
    Route("GET /player/standing", Standings.standing, "player"),
    Route("GET /player/scores", Standings.scores, "player"),
    Route("POST /player/links/check", Players.check_link_code, "player"),
    Route("POST /player/links/use", Players.use_link_code, "player", seen_through=True),
    Route("POST /player/puzzles", Players.merge_puzzle_marks, "player", seen_through=True),
    # History
    Route("GET /history", History.page, "player"),
    Route("DELETE /history/{game_id}", History.forget, "player", seen_through=True),
    Route("GET /history/export", Backups.export, "player"),
    Route("POST /history/restore", Backups.restore, "player", RESTORE_BYTES),
    Route("POST /history/check", Backups.check, "player", RESTORE_BYTES),
    Route("POST /games", History.import_record, "player", MAX_BYTES),
    Route("POST /games/check", History.check_record, "player", MAX_BYTES),
    Route("POST /games/split", History.split_file, "anyone", FILE_BYTES),
    Route("GET /games/{game_id}", History.summary),
    Route("GET /games/{game_id}/record", History.record),
    Route("GET /games/{game_id}/frames", History.frames),
    # Study
    Route("POST /tables/{table_id}/hint", GameStudy.hint),
    Route("POST /games/{game_id}/review", GameStudy.review),
    Route("GET /puzzles", Puzzles.catalogue),
    Route("GET /puzzles/{number}", Puzzles.look),
    Route("POST /puzzles/{number}/move", Puzzles.move),
    Route("POST /puzzles/{number}/solution", Puzzles.solution),
    Route("POST /position", Positions.preview, example=_POSITION),
    Route("POST /position/read", Positions.read, example={"text": "durak1 duel H KC/6D.9S - 0:7S"}),
    Route("POST /advice", Positions.advise, example=_POSITION),
]
