"""A position to ask advice on, and games to review."""

from durak import records

PLAYER = {"Durak-Player": "p" * 32}
DEFENDING = {
    "hand": ["9S", "JS", "6C", "QD", "7H", "AH"],
    "trump_card": "8H",
    "stock": 12,
    "others": [{"cards": 5, "known": ["KC"]}],
    "gone": ["6S", "8S"],
    "attacker": 1,
    "table": [{"attack": "7S", "cover": None}],
}


def imported(server, game):
    response = server.http.post("/api/games", content=records.dumps(game), headers=PLAYER)
    return response.json()["game_id"]
