"""Which cards a message names, and which its reader may know."""

import json
import re
from itertools import chain

from durak import records
from durak.rules.state import table_cards


def cards_in(value):
    text = value if isinstance(value, str) else json.dumps(value)
    return set(re.findall(r"\b(?:[2-9JQKA]|10)[CDHS]\b", text))


def may_know(game, seat, moves):
    view = game.rewound(moves).view(seat)
    public = chain(table_cards(view.table), view.discards, *view.known, [view.trump_card])
    return {str(card) for card in chain(view.hand, public)}


def final_record(server, view):
    return records.loads(server.http.get(f"/api/games/{view['game_id']}/record").content)
