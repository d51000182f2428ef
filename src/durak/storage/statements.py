"""The store's SQL, in SQLite's words. `postgres.py` has the few that PostgreSQL says otherwise."""

from durak.service.store import EARLIER_MOVES, GAMES_RATED, MOVES, RESULTS_LISTED

AMONG_LINKED = "IN (SELECT value FROM json_each(:linked))"
AMONG_IDS = "IN (SELECT value FROM json_each(:ids))"
SIZE = "SELECT (page_count - freelist_count) * page_size FROM {}, {}, {}".format(
    "pragma_page_count", "pragma_freelist_count", "pragma_page_size"
)
ONE_AT_A_TIME = "SELECT 'SQLite has one writer'"
"""Transactions that begin with this don't overlap."""
IS_SERVING = "'SQLite has one server' IS NOT NULL"
"""False for a server whose tables have been given to others."""

_IS_LINKED = f"player {AMONG_LINKED}"

# Tables

TABLE_ROW = "(:id, :document, :saves, :seconds, :started)"
# A copy that is behind puts NULL where none may be, which undoes its whole transaction.
SAVE_TABLE = f"""
    INSERT INTO tables VALUES {TABLE_ROW}
    ON CONFLICT (id) DO UPDATE SET
        document = excluded.document, seconds = excluded.seconds, started = excluded.started,
        saves = CASE WHEN tables.saves < excluded.saves AND {IS_SERVING} THEN excluded.saves END
"""
SAVE_EARLIER_MOVES = """
    INSERT INTO earlier_moves VALUES (:id, :moves)
    ON CONFLICT (table_id) DO UPDATE SET moves = excluded.moves
"""
_DOCUMENT = f"""replace(document, '{EARLIER_MOVES}', coalesce(
    '{MOVES}' || (SELECT moves FROM earlier_moves WHERE table_id = tables.id), ''
))"""
TABLE = f"SELECT {_DOCUMENT} FROM tables WHERE id = :id"
TABLES = f"SELECT {_DOCUMENT} FROM tables WHERE id {AMONG_IDS}"
UNLIST = "DELETE FROM listed WHERE table_id = :id"
LIST = "INSERT INTO listed (player, table_id) VALUES (:player, :id)"
LISTED = f"""
    SELECT {_DOCUMENT} FROM tables JOIN (
        SELECT id, max(number) AS place FROM listed JOIN tables ON id = table_id WHERE {_IS_LINKED}
        GROUP BY id ORDER BY document LIKE '%"with_friends":true%' DESC, place DESC LIMIT :limit
    ) AS chosen USING (id) ORDER BY place DESC
"""
SIT = "INSERT INTO sat VALUES (:player, :id) ON CONFLICT DO NOTHING"
SAT_AT = f"SELECT DISTINCT table_id FROM sat WHERE {_IS_LINKED}"

# Games and histories

_ADD_GAME = "INSERT INTO games VALUES (:id, :summary, :record, :seconds) ON CONFLICT (id) DO"
ADD_PLAYED = f"{_ADD_GAME} NOTHING"
ADD_COPY = (
    "DELETE FROM history WHERE game = :id AND NOT EXISTS (SELECT 1 FROM games WHERE id = :id)",
    f"{_ADD_GAME} UPDATE SET summary = NULL",  # Which is refused, since the id is taken.
)
ADD_ENTRY = """
    INSERT INTO history
        (player, game, seat, result, level, preset, helped, imported, seconds, identity, marks)
    VALUES (
        :player, :id, :seat, :result, :level, :preset, :helped, :imported, :seconds, :identity,
        :marks
    )
    ON CONFLICT DO NOTHING
"""
# As bytes, because text that is no longer UTF-8 would fail like the whole database.
_GAMES = "SELECT id, CAST(summary AS BLOB) AS summary, CAST(record AS BLOB) AS record FROM games"
GAME, GAMES = f"{_GAMES} WHERE id = :id", f"{_GAMES} WHERE id {AMONG_IDS}"
REWRITE_GAME = (
    "UPDATE games SET summary = :summary, record = :record WHERE id = :id AND record = :old"
)

# One number for the order of play, so that a page can end at it. It must read as in the index.
_PLACE = "(history.seconds << 20) + number % (1 << 20)"
_ENTRIES = f"""
    SELECT {_PLACE} AS place, game, summary, seat, result, level
    FROM history JOIN games ON games.id = game WHERE {_IS_LINKED}
"""
PAGE = f"{_ENTRIES} AND {_PLACE} < :before ORDER BY place DESC LIMIT :limit"
SAME_PLAY = f"""
    SELECT player, game, summary, seat, result, level, history.seconds
    FROM history LEFT JOIN games ON games.id = game
    WHERE {_IS_LINKED} AND identity = :identity
"""
# The latest are picked before the join, or every summary would be read and sorted.
WITHOUT_HELP = f"""
    SELECT game, summary, seat, result FROM (
        SELECT {_PLACE} AS place, game, seat, result FROM history
        WHERE {_IS_LINKED} AND NOT imported AND NOT helped AND level != 'human'
        ORDER BY place DESC LIMIT {GAMES_RATED}
    ) AS latest JOIN games ON id = game ORDER BY place DESC
"""
ENTRY = f"{_ENTRIES} AND NOT imported AND game = :id ORDER BY seat LIMIT 1"
WITH_PEOPLE = f"""
    SELECT seat, summary FROM games JOIN (
        SELECT game, min(seat) AS seat, min({_PLACE}) AS place FROM history
        WHERE {_IS_LINKED} AND NOT imported AND level = 'human' GROUP BY game
    ) AS played ON id = game ORDER BY place
"""
MARKED = f"""
    SELECT marks, count(*), min({_PLACE}) FROM history WHERE {_IS_LINKED} AND NOT imported
    GROUP BY marks
"""
LINES = f"""
    SELECT {_PLACE} AS place, game, seat, result FROM history
    WHERE {_IS_LINKED} AND {_PLACE} < :before ORDER BY place DESC LIMIT :limit
"""
LINES_AS_STORED = LINES.replace(_PLACE, "number")
TOTALS = f"""
    SELECT preset, level, helped, count(*) FILTER (WHERE result = 'win') AS wins,
        count(*) FILTER (WHERE result = 'loss') AS losses,
        count(*) FILTER (WHERE result = 'draw') AS draws
    FROM history WHERE {_IS_LINKED} AND NOT imported
    GROUP BY preset, level, helped ORDER BY preset NULLS FIRST, level, helped
"""
RESULTS = f"""
    SELECT result, helped FROM history WHERE {_IS_LINKED} AND NOT imported
    ORDER BY {_PLACE} DESC LIMIT {RESULTS_LISTED}
"""

_IS_COPY = """(imported OR summary LIKE '%"restored": true%')"""
# A forgotten game's entry stays under another name, so that erasing can still find the game,
# and a device that has it too doesn't send it again.
FORGOTTEN = "-"
FORGET = (
    f"""
    DELETE FROM games WHERE id = :id
    AND EXISTS (SELECT 1 FROM history WHERE {_IS_LINKED} AND game = :id AND {_IS_COPY})
    """,
    f"UPDATE history SET player = '{FORGOTTEN}' || player WHERE {_IS_LINKED} AND game = :id",
)
BRING_BACK = f"""
    UPDATE history SET player = ltrim(player, '{FORGOTTEN}')
    WHERE {_IS_LINKED} AND game = :id AND seat = :seat
"""

# Players

LINKED = "SELECT player FROM links WHERE person = (SELECT person FROM links WHERE player = :player)"
SAVE_CODE = (
    "INSERT INTO link_codes (code, player) VALUES (:code, :player)",
    """
    DELETE FROM link_codes WHERE player = :player AND number NOT IN
        (SELECT number FROM link_codes WHERE player = :player ORDER BY number DESC LIMIT :kept)
    """,
)
CODE_OWNER = (
    "SELECT player FROM link_codes WHERE code = :code AND coalesce(used_by, :player) = :player"
)
USE_CODE = (
    ONE_AT_A_TIME,
    "UPDATE link_codes SET used_by = :player WHERE code = :code AND used_by IS NULL",
    f"""
    INSERT INTO links SELECT player, player FROM ({CODE_OWNER} UNION SELECT :player) AS two
    WHERE true ON CONFLICT DO NOTHING
    """,
    f"""
    UPDATE links SET person = (SELECT person FROM links WHERE player = ({CODE_OWNER}))
    WHERE player IN ({LINKED}) AND EXISTS ({CODE_OWNER})
    """,
)
MARKS = f"SELECT puzzle, max(mark) FROM puzzle_marks WHERE {_IS_LINKED} GROUP BY puzzle"
RAISE_MARK = """
    INSERT INTO puzzle_marks VALUES (:player, :puzzle, :mark)
    ON CONFLICT (player, puzzle) DO UPDATE SET mark = :mark WHERE puzzle_marks.mark < :mark
"""
RATING = f"""
    SELECT player, rating, deviation, games FROM ratings WHERE {_IS_LINKED}
    ORDER BY games DESC, player LIMIT 1
"""
CHANGE_RATING = """
    INSERT INTO ratings VALUES (:player, :rating, :deviation, 1) ON CONFLICT (player) DO UPDATE
    SET rating = ratings.rating + :change, deviation = :deviation, games = ratings.games + 1
"""

# Deleting

GAMES_OF = f"""
    SELECT game, seat, level = 'human' AND NOT {_IS_COPY} AND summary NOT LIKE '%"one_phone": true%'
    FROM history JOIN games ON games.id = game WHERE {_IS_LINKED}
"""
ERASE = (
    *(
        f"DELETE FROM {table} WHERE {_IS_LINKED}"
        for table in ("history", "listed", "sat", "links", "link_codes", "puzzle_marks", "ratings")
    ),
    f"DELETE FROM link_codes WHERE used_by {AMONG_LINKED}",
)
NOTE_ERASURE = """
    INSERT INTO erasures VALUES (:mark, :seconds)
    ON CONFLICT (mark) DO UPDATE SET seconds = :seconds
"""
ERASED_AT = "SELECT seconds FROM erasures WHERE mark = :mark"

AT_ONCE = 200
"""Deleting more in one transaction would hold up moves."""
UNSTARTED = f"SELECT id FROM tables WHERE NOT started AND seconds < :before LIMIT {AT_ONCE}"
OLD_TABLES = f"SELECT id FROM tables WHERE seconds < :before LIMIT {AT_ONCE}"
OLD_GAMES = f"SELECT id FROM games WHERE seconds < :before LIMIT {AT_ONCE}"
DELETE_TABLES = (
    f"DELETE FROM tables WHERE id {AMONG_IDS} AND seconds < :before",
    *(
        f"""
        DELETE FROM {table} WHERE table_id {AMONG_IDS}
        AND NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id)
        """
        for table in ("listed", "sat", "earlier_moves")
    ),
)
DELETE_GAMES = (
    f"DELETE FROM games WHERE id {AMONG_IDS}",
    f"DELETE FROM history WHERE game {AMONG_IDS}",
)
