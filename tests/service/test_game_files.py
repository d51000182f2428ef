from durak import Rules
from durak.records import MAX_BYTES, Record, dumps
from tests.support.games import random_game

TEXT = dumps(Record(random_game(Rules(), 1, 4), ["Аня", "Боря"]))


def split(server, content):
    return server.http.post("/api/games/split", content=content)


def test_a_file_is_cut_into_records_that_can_be_imported(server):
    lines, player = TEXT.count("\n"), {"Durak-Player": "k" * 32}
    content = (TEXT + TEXT + "{" + "x" * MAX_BYTES + "}" + TEXT).encode()
    content += TEXT.encode("cp1251")
    games = split(server, content).json()["games"]
    assert [game["line"] for game in games] == [1, lines + 1, 2 * lines + 1, 3 * lines + 1]
    assert [game["record"] for game in games] == [TEXT.rstrip(), None, TEXT.rstrip(), None]
    assert games[1]["error"] == f"line {lines + 1}: a record may take at most 256 KiB"
    assert (games[3]["fault"]["code"], games[3]["fault"]["line"]) == ("not-utf8", 3 * lines + 3)
    assert games[0]["error"] is games[0]["fault"] is None
    entry = server.http.post("/api/games", content=games[0]["record"], headers=player).json()
    assert server.http.get(f"/api/games/{entry['game_id']}/record").text == TEXT
    refusal = server.http.post("/api/games", content=TEXT * 2, headers=player).json()
    assert refusal["code"] == "bad-record" and "/api/games/split" in refusal["message"]


def test_a_file_has_the_limits_that_are_told_and_counts_toward_the_rate(make_server):
    server = make_server(new_tables_per_minute=3)
    limits = server.http.get("/api/info").json()["limits"]
    assert len(split(server, TEXT * limits["file_games"]).json()["games"]) == 1000
    assert "at most 1000 games" in split(server, TEXT * 1001).json()["message"]
    assert split(server, " " * (limits["file_bytes"] + 1)).status_code == 413
    assert split(server, "x" * limits["file_bytes"]).json()["code"] == "bad-record"
    assert split(server, TEXT).json()["code"] == "slow-down"


def test_a_file_of_nothing_but_brackets_is_not_looked_through(server):
    assert "at most 100,000 tags" in split(server, TEXT + "[" * 100_000).json()["message"]
