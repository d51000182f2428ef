"""The score against each friend.

A friend is known by his name, since nothing else of him is in an export, in a game from his own
phone, or at a phone that is passed round.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from durak.service.protocol.answers import FriendScore, Score, Scores, Summary
from durak.service.protocol.text import plain_name
from durak.service.tables.seats import HUMAN

FRIENDS_LISTED = 100


def scores_json(games: Iterable[tuple[int, str]]) -> Scores:
    """From the player's seat in each game and its summary, the oldest first."""
    # The nameless are under "", and strangers under `None`.
    scores = defaultdict[str | None, Score](lambda: Score(games=0, wins=0, losses=0))
    names, plain = dict[str, str](), lru_cache(plain_name)
    for own, text in games:
        with suppress(AttributeError, LookupError, TypeError, ValueError):  # It is damaged.
            summary: Summary = json.loads(text)
            losers = summary["outcome"]["losers"] if summary["outcome"] else ()
            others = dict[str | None, bool]()
            for seat, player in enumerate(summary["seats"]):
                if seat != own and player["kind"] == HUMAN:
                    name = player["name"] or ""
                    who = None if "rated" in summary else plain(name)
                    others[who] = others.get(who, False) or seat in losers
                    if who:
                        names[who] = name
            for who, has_lost in others.items():
                scores[who]["games"] += 1
                scores[who]["wins"] += has_lost and own not in losers
                scores[who]["losses"] += own in losers and not has_lost
    friends = [FriendScore(name=name, **scores[who]) for who, name in names.items()]
    friends.sort(key=lambda friend: (-friend["games"], friend["name"]))
    return {"friends": friends[:FRIENDS_LISTED], "nameless": scores[""], "strangers": scores[None]}
