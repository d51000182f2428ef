"""The tables of each database, version by version."""

from sqlite3 import Connection

from durak.storage.migrations.rows import REWRITES

_INDEX_IDENTITIES = "CREATE INDEX history_by_identity ON history (player, identity);"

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
    """
    ALTER TABLE tables ADD COLUMN saves INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD COLUMN seconds INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD COLUMN started INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD COLUMN seconds INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET seconds = strftime('%s');
    UPDATE games SET seconds = strftime('%s');
    CREATE INDEX unstarted ON tables (seconds) WHERE NOT started;
    CREATE INDEX games_by_age ON games (seconds);

    CREATE TABLE earlier_moves (table_id TEXT PRIMARY KEY, moves TEXT NOT NULL);

    -- Every table that may have a player's name.
    CREATE TABLE sat (player TEXT, table_id TEXT, PRIMARY KEY (player, table_id)) WITHOUT ROWID;
    CREATE INDEX sat_by_table ON sat (table_id);
    INSERT OR IGNORE INTO sat
        SELECT json_extract(seat.value, '$.player'), tables.id
        FROM tables, (SELECT '$.seats' AS list UNION SELECT '$.former'),
            json_each(CASE WHEN json_valid(document) THEN document ELSE '{}' END, list) AS seat
        WHERE seat.type = 'object';

    CREATE TABLE ratings (
        player TEXT PRIMARY KEY, rating INTEGER NOT NULL, deviation REAL NOT NULL,
        games INTEGER NOT NULL
    ) WITHOUT ROWID;
    """,
    # Followed by the `REWRITES`.
    f"""
    ALTER TABLE history ADD COLUMN identity TEXT NOT NULL DEFAULT '';
    ALTER TABLE history ADD COLUMN marks TEXT NOT NULL DEFAULT '';
    {_INDEX_IDENTITIES}
    CREATE TABLE erasures (mark TEXT PRIMARY KEY, seconds INTEGER NOT NULL) WITHOUT ROWID;
    """,
]

# The same tables, with their columns in the same order.
POSTGRES_MIGRATIONS = [
    """
    CREATE TABLE version AS SELECT 0 AS number;
    -- Free room in each page lets a move's row stay in its page, and the indexes as they are.
    CREATE TABLE tables (
        id text PRIMARY KEY, document text NOT NULL, saves bigint NOT NULL,
        seconds bigint NOT NULL, started boolean NOT NULL
    ) WITH (fillfactor = 50, toast_tuple_target = 4000);
    CREATE INDEX unstarted ON tables (id) WHERE NOT started;
    CREATE TABLE earlier_moves (table_id text PRIMARY KEY, moves text NOT NULL);
    CREATE TABLE games (
        id text PRIMARY KEY, summary text NOT NULL, record text NOT NULL, seconds bigint NOT NULL
    );
    CREATE INDEX games_by_age ON games (seconds);
    CREATE TABLE history (
        number bigserial PRIMARY KEY, player text NOT NULL, game text NOT NULL,
        seat integer NOT NULL, result text NOT NULL, level text NOT NULL, preset text,
        helped boolean NOT NULL, imported boolean NOT NULL, seconds bigint NOT NULL,
        UNIQUE (game, seat)
    );
    CREATE INDEX history_by_player ON history (player, ((seconds << 20) + number % (1 << 20)));
    CREATE TABLE listed (
        number bigserial PRIMARY KEY, player text NOT NULL, table_id text NOT NULL,
        UNIQUE (table_id, player)
    );
    CREATE INDEX listed_by_player ON listed (player, number);
    CREATE TABLE sat (player text, table_id text, PRIMARY KEY (player, table_id));
    CREATE INDEX sat_by_table ON sat (table_id);
    CREATE TABLE links (player text PRIMARY KEY, person text NOT NULL);
    CREATE INDEX links_by_person ON links (person);
    CREATE TABLE link_codes (
        number bigserial PRIMARY KEY, code text NOT NULL UNIQUE, player text NOT NULL, used_by text
    );
    CREATE INDEX link_codes_by_player ON link_codes (player, number);
    CREATE TABLE puzzle_marks (
        player text, puzzle integer, mark integer NOT NULL, PRIMARY KEY (player, puzzle)
    );
    CREATE TABLE ratings (
        player text PRIMARY KEY, rating integer NOT NULL, deviation double precision NOT NULL,
        games integer NOT NULL
    );

    -- The running servers, and what each one serves. A crash may empty these: they join again.
    CREATE UNLOGGED TABLE members (
        id text PRIMARY KEY, connections text NOT NULL, seen timestamptz NOT NULL
    );
    CREATE UNLOGGED TABLE owners (
        name text PRIMARY KEY, member text NOT NULL REFERENCES members ON DELETE CASCADE
    );
    CREATE INDEX owners_by_member ON owners (member);
    """,
    # Followed by the `REWRITES`.
    f"""
    ALTER TABLE history ADD COLUMN identity text NOT NULL DEFAULT '';
    ALTER TABLE history ADD COLUMN marks text NOT NULL DEFAULT '';
    {_INDEX_IDENTITIES}
    CREATE TABLE erasures (mark text PRIMARY KEY, seconds bigint NOT NULL);
    """,
]


def version_of(database: Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(database: Connection) -> None:
    """Each step is one transaction, so an upgrade that is cut short goes on at the next start."""
    version = version_of(database)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        with database:
            database.executescript(f"BEGIN; {script} PRAGMA user_version = {number};")
            if number == 4:
                _rewrite_rows(database)


def _rewrite_rows(database: Connection) -> None:
    # Text that is no longer UTF-8 would fail the whole query.
    database.text_factory = lambda data: data.decode(errors="replace")
    for query, rewrite in REWRITES.items():
        for row in database.execute(query):
            for sql, values in rewrite(*row):
                database.execute(sql, values)
    database.text_factory = str
