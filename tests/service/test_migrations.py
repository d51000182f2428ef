"""Opening a database rewrites what earlier versions stored in it, once and whole.

Each `format-N.json` was written by the version that had this format of a table's document.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from durak import records
from durak.service.errors import CannotStart
from durak.service.tables.documents import load_table
from durak.storage.migrations.rows import REWRITES
from durak.storage.migrations.schema import MIGRATIONS, POSTGRES_MIGRATIONS
from durak.storage.moving import move
from durak.storage.postgres import Postgres
from durak.storage.sqlite import FILE_NAME, Sqlite
from tests.support.games import long_game
from tests.support.in_process import InProcess
from tests.support.past_games import Past
from tests.support.players import history, standing
from tests.support.postgres import BlockingPostgres
from tests.support.released import as_released

FOLDER = Path(__file__).parent
NEW_SCHEMA = """
    SET client_min_messages = warning;
    DROP SCHEMA IF EXISTS old CASCADE; CREATE SCHEMA old; SET search_path = old;
"""


def read(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def table_row(document):
    return "tables", {"id": document["id"], "document": json.dumps(document, separators=(",", ":"))}


def run_script(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        file.executescript(script)


def rows_in(folder, query):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        return file.execute(query).fetchall()


@pytest.fixture(params=["sqlite", "postgres", "moved"])
def upgrade(request, tmp_path):
    """Starts the service on rows that SQLite's version 2 or 3 has stored."""

    def start(version, *rows):
        with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as file:
            file.executescript(f"{''.join(MIGRATIONS[:version])} PRAGMA user_version = {version}")
            for table, row in rows:
                places = ", ".join("?" * len(row))
                sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({places})"
                file.execute(sql, [*row.values()])
        database = None if request.param == "sqlite" else BlockingPostgres(in_postgres(version))
        server = InProcess(tmp_path, "old", database)
        request.addfinalizer(server.close)
        return server

    def in_postgres(version):
        postgres = request.getfixturevalue("postgres")
        if request.param == "moved":
            asyncio.run(move(tmp_path, url := postgres.new_url()))
            return url
        # As version 1.1.0 moved them: with the newer columns, and the documents unchanged.
        run_script(tmp_path, "".join(MIGRATIONS[version:3]))
        postgres.sql(f"{NEW_SCHEMA} {POSTGRES_MIGRATIONS[0]} UPDATE version SET number = 1")
        asyncio.run(copy(url := f"{postgres.url}?search_path=old"))
        return url

    async def copy(url):
        target = await asyncpg.connect(url)
        flags = {"tables": [4], "history": [7, 8]}
        for table in ("tables", "earlier_moves", "games", "history"):
            rows = [
                [bool(cell) if n in flags.get(table, ()) else cell for n, cell in enumerate(row)]
                for row in rows_in(tmp_path, f"SELECT * FROM {table}")
            ]
            await target.copy_records_to_table(table, records=rows)
        await target.close()

    return start


def stored_table(server, table_id):
    return load_table(server.run(server.store.load_table(table_id)))


def test_a_table_and_a_game_from_before_the_house_rules_open_whole(upgrade):
    then = json.loads(read("format-2.json"))
    table, game = then["document"], then["game"]
    (entry,) = game.pop("entries")
    line = dict(zip(("player", "seat", "result", "level"), entry, strict=True))
    server = upgrade(
        2,
        table_row(table),
        ("games", game | {"summary": json.dumps(game["summary"])}),
        ("history", line | {"game": game["id"], "helped": False, "imported": False}),
    )
    ann = server.join(table["id"], then["token"])
    assert as_released(ann.view, then["view"]) == then["view"]
    assert ann.view["customs"] == {"lead": "lowest-trump", "redeal": False, "epaulettes": "held"}
    (entry,) = history(server, "k" * 32)["games"]
    assert entry["rules"] == ann.view["rules"]
    frame = server.get(f"/api/games/{game['id']}/frames")["frames"][0]
    for seats in (ann.view["seats"], entry["seats"], frame["seats"]):
        assert [seat["character"] for seat in seats] == [None, 0, 1, 0]
    assert ann.finish()["tally"]["games"] == then["view"]["tally"]["games"] + 1


def test_tables_from_before_rated_games_open_whole(upgrade):
    documents = [
        json.loads(read(f"format-3-{pace}.json")) | {"id": pace} for pace in ("one", "free")
    ]
    server = upgrade(2, *map(table_row, documents))
    for then in documents:
        latest = stored_table(server, then["id"]).latest
        assert [str(step.move) for step in latest.game.history] == then["moves"].split()
        assert then["movers"] in (None, [step.seat for step in latest.game.history])
        for ply in reversed(then["choices"]):
            latest.undo()
            assert len(latest.moves.split()) == latest.game.ply == ply
        assert then["choices"] and not latest.undo_points


def test_tables_from_when_seats_held_ratings_open_whole(upgrade):
    then = json.loads(read("format-4.json"))
    documents = [document | {"id": f"table{n}"} for n, document in enumerate(then.values())]
    server = upgrade(3, *map(table_row, documents))
    tables = [stored_table(server, document["id"]) for document in documents]
    assert [table.waits for table in tables] == [False, False, True]
    assert sorted(seat.rating_change for seat in tables[1].seats) == [-107, 107]
    ann = server.socket("table0")
    ann.send("hello", player="a" * 32)
    ann.send("resign")
    view = ann.sync()
    assert (view["moves"], view["seats"][view["seat"]]["rating"]["rating"]) == (3, 893)


def test_long_games_keep_every_move_whether_or_not_the_earlier_ones_were_kept_apart(upgrade):
    then, game = json.loads(read("released-1.1.0/long-game.json")), long_game(450)
    apart, whole = then["document"], json.loads(read("format-3-one.json"))
    moves = " ".join(str(step.move) for step in game.history)
    whole |= {"deal": records.dumps(game.rewound(0)), "moves": moves}
    earlier = {"table_id": apart["id"], "moves": then["earlier_moves"]}
    server = upgrade(3, table_row(apart), ("earlier_moves", earlier), table_row(whole))
    assert stored_table(server, whole["id"]).latest.game.history == game.history
    assert len(server.run(server.database.read("SELECT * FROM earlier_moves"))) == 2
    ann = server.join(apart["id"], then["token"])
    assert ann.view | then["view"] == ann.view
    ann.move()
    assert stored_table(server, apart["id"]).latest.game.ply == ann.sync()["moves"]


def test_a_damaged_row_stays_as_it_is_and_stops_no_other(upgrade):
    good = json.loads(read("format-3-one.json"))
    texts = ['{"format": 2', "[]", '{"format": 0}', json.dumps(good | {"moves": "AS AS"})]
    tables = [("tables", {"id": f"bad{n}", "document": text}) for n, text in enumerate(texts)]
    games = [("games", {"id": text, "summary": text, "record": '[Rules "?"]'}) for text in texts]
    server = upgrade(2, *tables, *games, table_row(good))
    assert stored_table(server, good["id"]).latest.game.ply == 30
    for number, text in enumerate(texts):
        assert server.run(server.store.load_table(f"bad{number}")) == text
        assert server.http.get(f"/api/tables/bad{number}").json()["code"] == "damaged"
    summaries = server.run(server.database.read("SELECT summary FROM games"))
    assert {row[0] for row in summaries} == {*texts}


def test_text_that_is_no_longer_utf_8_stops_no_other_row(tmp_path):
    spoil = "UPDATE {0} SET {1} = CAST(x'ff' AS TEXT) WHERE rowid = 1;"
    spoilt = spoil.format("tables", "document") + spoil.format("games", "record")
    run_script(tmp_path, read("released-1.1.0/database.sql") + spoilt)
    Sqlite(tmp_path).close()
    assert rows_in(tmp_path, "SELECT hex(document) FROM tables WHERE rowid = 1") == [("FF",)]
    others = rows_in(tmp_path, "SELECT document FROM tables WHERE rowid > 1")
    assert len([load_table(document) for (document,) in others]) == 7


def test_an_upgrade_that_is_cut_short_changes_nothing_and_a_whole_one_no_time_or_order(
    tmp_path, monkeypatch
):
    def kept():
        return [
            rows_in(tmp_path, query)
            for query in (
                "SELECT rowid, id, saves, seconds, started FROM tables",
                "SELECT number, player, game, seconds FROM history",
                "SELECT * FROM games",
                "SELECT * FROM listed",
            )
        ]

    def interrupt(*_):
        raise KeyboardInterrupt

    run_script(tmp_path, read("released-1.1.0/database.sql"))
    before, documents = kept(), rows_in(tmp_path, "SELECT document FROM tables")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setitem(REWRITES, "SELECT 1", interrupt)
        Sqlite(tmp_path)
    assert rows_in(tmp_path, "PRAGMA user_version") == [(3,)]
    assert rows_in(tmp_path, "SELECT document FROM tables") == documents
    Sqlite(tmp_path).close()
    assert kept() == before
    formats = "SELECT DISTINCT json_extract(document, '$.format') FROM tables"
    assert rows_in(tmp_path, formats) == [(5,)]


def test_servers_that_start_together_upgrade_once_but_not_beside_an_older_one(postgres):
    postgres.sql(NEW_SCHEMA + read("released-1.1.0/postgres.sql"))
    url = f"{postgres.url}?search_path=old"

    async def start():
        async with Postgres(url) as database:
            return [row[0] for row in await database.read("SELECT document FROM tables")]

    async def upgrade():
        older = await asyncpg.connect(url, server_settings={"application_name": "older"})
        await older.execute("INSERT INTO members VALUES ('older', 'older', now())")
        with pytest.raises(CannotStart, match="a server of an older version is using"):
            await start()
        await older.execute("SET application_name = 'killed'")
        await older.close()
        return await asyncio.gather(start(), start(), start())

    for documents in asyncio.run(upgrade()):
        assert len([*map(load_table, documents)]) == 8
    assert postgres.sql("SELECT number FROM old.version") == "2"


@pytest.mark.parametrize("version", [1, 3])
def test_games_from_before_the_ladder_have_their_marks(upgrade, make_server, version):
    """Version 1 is the first release's, and 3 the second's."""
    key, today = "k" * 32, make_server()
    past = Past(today, key)
    for losers, level in [([1], "easy"), ([1], "hard"), ([0], "master")] * 2:
        past.play(losers, level)
    past.play([1], "expert", helped=True)
    columns = "player, game, seat, result, level, preset, helped, imported"
    columns += ", seconds" * (version > 1)
    rows = [
        (table, dict(row))
        for table, names in [("games", "id, summary, record"), ("history", columns)]
        for row in today.run(today.database.read(f"SELECT {names} FROM {table}"))
    ]
    then = standing(upgrade(version, *rows), key)
    assert then == standing(today, key)
    assert [rung["wins"] for rung in then["ladder"][:5]] == [2, 0, 2, 0, 0]
