"""The tables of the database, version by version."""

from sqlite3 import Connection

# Each script takes the database from the version that is its index to the next. Only ever append.
MIGRATIONS = [
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, document TEXT NOT NULL);
    CREATE TABLE games (id TEXT PRIMARY KEY, summary TEXT NOT NULL, record TEXT NOT NULL);
    CREATE TABLE history (
        number INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL,
        seat INTEGER NOT NULL, result TEXT NOT NULL, level TEXT NOT NULL,
        preset TEXT, helped INTEGER NOT NULL, imported INTEGER NOT NULL,
        UNIQUE (game, seat)
    );
    CREATE INDEX history_by_player ON history (player, number);
    """,
    """
    ALTER TABLE history ADD COLUMN seconds INTEGER NOT NULL DEFAULT 0;
    UPDATE history SET seconds = coalesce((
        SELECT strftime('%s', json_extract(summary, '$.time')) FROM games
        WHERE id = game AND json_valid(summary)
    ), 0);
    DROP INDEX history_by_player;
    CREATE INDEX history_by_player ON history (player, (seconds << 20) + number % (1 << 20));

    CREATE TABLE listed (
        number INTEGER PRIMARY KEY, player TEXT NOT NULL, table_id TEXT NOT NULL,
        UNIQUE (table_id, player)
    );
    CREATE INDEX listed_by_player ON listed (player, number);
    INSERT OR IGNORE INTO listed
        SELECT NULL, json_extract(seat.value, '$.player'), tables.id
        FROM tables, json_each(CASE
            WHEN NOT json_valid(document) THEN '{}'
            WHEN document LIKE '%"ready":true%' THEN document
            WHEN json_extract(document, '$.game_id') IN (SELECT id FROM games) THEN '{}'
            ELSE document
        END, '$.seats') AS seat
        ORDER BY tables.rowid;

    -- Linked keys have the same `person`, which is one of them.
    CREATE TABLE links (player TEXT PRIMARY KEY, person TEXT NOT NULL);
    CREATE INDEX links_by_person ON links (person);
    CREATE TABLE link_codes (
        number INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, player TEXT NOT NULL, used_by TEXT
    );
    CREATE INDEX link_codes_by_player ON link_codes (player, number);
    CREATE TABLE puzzle_marks (
        player TEXT, puzzle INTEGER, mark INTEGER NOT NULL, PRIMARY KEY (player, puzzle)
    ) WITHOUT ROWID;
    """,
]


def version_of(database: Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(database: Connection) -> None:
    version = version_of(database)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
