"""The view message of a table, built from a list of what is public and what a seat may know."""

from collections.abc import Sequence

from durak.fairness import commit, redeals, shuffle
from durak.records import shapes
from durak.records.views import aid_json, rules_json, texts, view_json
from durak.rules import Rules
from durak.service.players.ratings import SETTLED_DEVIATION
from durak.service.protocol import news
from durak.service.protocol.answers import ListedTable, Result
from durak.service.protocol.views import customs_json, final_hands_json, outcome_json
from durak.service.rooms.presence import Presence
from durak.service.store import StoredRating
from durak.service.tables.dealt_game import DealtGame
from durak.service.tables.one_phone import passes_unasked, phone_json, shown_seat
from durak.service.tables.seats import Seat, Seats
from durak.service.tables.table import Table


def table_json(
    table: Table, presence: Presence, ratings: Sequence[StoredRating | None]
) -> news.TableFacts:
    """The part of a view message that is the same for everyone, and from move to move."""
    phase, seats, latest = table.phase, table.seats, table.latest
    here, gone = presence.here(seats), presence.gone(seats)
    left = table.left(here)
    return {
        "type": "view",
        "table_id": table.id,
        "phase": phase,
        "game": table.games_dealt,
        "game_id": latest.id if latest and phase == "over" else None,
        "seats": [
            {
                **seat.to_json(),
                "played_as": seat.played_as,
                "open": seat.is_open or (index in left and not table.rated),
                "left": index in left,
                "away": seat.token is not None and index not in here and not table.one_phone,
                "wait_ms": presence.wait_left_ms(seat),
                "stand_in": phase == "playing" and index in gone and not table.rated,
                "stand_in_moves": seat.stand_in_moves,
                "timeouts": seat.timeouts,
                **_resignation(latest, seat),
                "ready": seat.ready,
                "rating": _rating(seat, ratings[index]) if ratings else None,
            }
            for index, seat in enumerate(seats)
        ],
        # These go with the latest game, however the table has changed since.
        "players": _players(latest, seats) if latest else None,
        "dealt_customs": customs_json(latest.customs) if latest else None,
        "final_hands": final_hands_json(latest.game) if latest else None,
        "fairness": _fairness(latest) if latest else None,
        "next_rules": rules_json(table.rules)["rules"],
        "customs": customs_json(table.customs),
        "next_leader": table.next_leader,
        "with_friends": table.with_friends,
        "waits": table.waits and table.clock is None,
        "erasures": table.seats.erasures,
        "host": presence.host(seats),
        "tally": {
            "games": table.games_dealt - (phase == "playing"),
            "draws": table.draws,
            "durak": [seat.losses for seat in seats],
            "former": [
                {**one.to_json(), "durak": one.losses} for one in seats.former if one.losses
            ],
        },
        "next_commitment": None if phase == "playing" else commit(table.next_secret),
        "helped": latest is not None and latest.helped,
        "rated": table.rated,
        "forfeit": latest.forfeit.to_json() if latest and latest.forfeit else None,
    }


def seat_json(
    table: Table, presence: Presence, seat: int | None, shared: news.LiveFacts
) -> news.TableView | news.LobbyView:
    """The whole view message for one seat, or for spectators."""
    seat = None if seat is None else shown_seat(table, seat)
    played_as, latest = None if seat is None else table.seats[seat].played_as, table.latest
    can_help = seat is not None and table.can_help
    can_resign, ends_game = table.phase == "playing" and seat in table.people_playing(), False
    if can_resign and seat is not None:
        ends_game = table.resigning_ends_game(seat, presence.gone(table.seats))
    own: news.SeatFacts = {
        "one_phone": phone_json(table, seat),
        "played_as": played_as,
        "next_entropy": None if seat is None else table.seats[seat].entropy,
        "can_help": can_help,
        "can_undo": can_help and bool(latest and latest.undo_points),
        "can_resign": can_resign,
        "resign_ends_game": ends_game,
        "rating_at_stake": table.rating_at_stake,
    }
    if latest is None:
        undealt = _before_the_deal(table.rules, seat)
        return {
            **shared,
            **undealt,
            **own,
            "trump": None,
            "bout": None,
            "opening": None,
            "aid": None,
        }
    view = latest.game.view(played_as)
    game = view_json(view)
    game["seat"], game["turn"] = seat, table.turn
    game["outcome"] = view.outcome and outcome_json(latest.record)
    if played_as in latest.resignations or passes_unasked(table):
        game["legal"], game["why_not"] = (), {}
    aid = aid_json(view) if latest.aid and played_as is not None else None
    return {**shared, **game, **own, "aid": aid}


def listing_json(table: Table, seat: int) -> ListedTable:
    """A table's line in a player's list. It holds no cards."""
    running = table.latest if table.phase == "playing" else None
    is_first_solo = not (table.with_friends or table.one_phone or table.is_series)
    return {
        **rules_json(table.rules),
        "table_id": table.id,
        "phase": table.phase,
        "time": table.changed,
        "seat": seat,
        "turn": seat if running and seat in running.yet_to_pass else table.turn,
        "moves": running.game.ply if running else 0,
        "resigned": running is not None and seat in running.resignations and not table.one_phone,
        "seats": [
            {**one.to_json(), "open": one.is_open, "ready": one.ready, "durak": one.losses}
            for one in table.seats
        ],
        "here": (),
        "one_phone": table.one_phone is not None,
        "with_friends": table.with_friends,
        "rated": table.rated,
        "idle": table.is_idle,
        "series": table.is_series,
        "missed_result": _missed_result(table, seat),
        "untouched": is_first_solo and running is not None and not running.undo_points,
    }


def _missed_result(table: Table, seat: int) -> Result | None:
    if not table.seats[seat].missed_result:
        return None
    losers = table.dealt().record.losers
    return "loss" if seat in losers else "win" if losers else "draw"


def _players(latest: DealtGame, seats: Seats) -> list[news.DealtPlayer]:
    players = seats.dealt_in(latest.game.rules.players)
    return [{**seat.to_json(), **_resignation(latest, seat)} for seat in players]


def _resignation(latest: DealtGame | None, seat: Seat) -> news.Resignation:
    resignations = latest.resignations if latest else {}
    after = None if seat.played_as is None else resignations.get(seat.played_as)
    return {"resigned": after is not None, "resigned_after": after}


def _rating(seat: Seat, stored: StoredRating | None) -> news.SeatRating | None:
    if stored is None or seat.player is None:
        return None
    provisional = stored.deviation > SETTLED_DEVIATION
    return {"rating": stored.rating, "provisional": provisional, "change": seat.rating_change}


def _fairness(latest: DealtGame) -> news.Fairness | None:
    if latest.proof is None:
        return None
    commitment, secret, entropy = latest.proof
    rules, over, redeal = latest.game.rules, latest.game.outcome is not None, latest.customs.redeal
    return {
        "commitment": commitment,
        "entropy": entropy,
        "secret": secret if over else None,
        "deck": texts(shuffle(rules, secret, entropy, redeal)) if over else None,
        "redeal": redeal,
        "redeals": redeals(rules, secret, entropy) if over and redeal else None,
    }


def _before_the_deal(rules: Rules, seat: int | None) -> shapes.Basics:
    return {
        **rules_json(rules),
        "seat": seat,
        "turn": None,
        "trump_card": None,
        "outcome": None,
        "moves": 0,
        "stock": 0,
        "discards": 0,
        "hand_sizes": [0] * rules.players,
        "hand": (),
        "legal": (),
        "why_not": {},
        "table": (),
        "playing": (),
        "passed": (),
        "steps": (),
    }
