"""Who attacks and defends, from where people sit."""

from functools import cache

from durak.rules.options import Rules
from durak.rules.state import Bout, Hands

Seats = tuple[int, ...]


@cache
def clockwise(first: int, playing: Seats) -> Seats:
    """The seats still in the game, starting at `first` or the next one after it."""
    return tuple(sorted(playing, key=lambda seat: (seat < first, seat)))


def opponents(seat: int, start: int, playing: Seats, teams: bool) -> Seats:
    """The opponents of `seat` who are still in the game, clockwise from `start`."""
    if teams:
        return tuple(other for other in clockwise(start, playing) if other % 2 != seat % 2)
    return tuple(other for other in clockwise(start, playing) if other != seat)


@cache
def next_opponent(seat: int, playing: Seats, teams: bool) -> int:
    return opponents(seat, seat, playing, teams)[0]


@cache
def _roles(leader: int, playing: Seats, teams: bool, throwers: str) -> tuple[int, Seats]:
    defender = next_opponent(leader, playing, teams)
    attackers = opponents(defender, leader, playing, teams)
    if throwers == "neighbours":
        neighbour = next_opponent(defender, playing, teams)
        attackers = tuple(seat for seat in attackers if seat in (leader, neighbour))
    return defender, (leader,) if throwers == "none" else attackers


# There are few different bouts, and looking one up is faster than making it.
_bout = cache(Bout)


def bout_led_by(
    leader: int, rules: Rules, playing: Seats, hands: Hands, cap: int, opener: int
) -> Bout:
    defender, attackers = _roles(leader, playing, rules.teams, rules.throwers)
    return _bout(opener, defender, attackers, cap, min(cap, len(hands[defender])))


@cache
def drawing_order(opener: int, defender: int, playing: Seats) -> Seats:
    """Hands are refilled clockwise from the bout's opener, and the defender's last."""
    return (*(seat for seat in clockwise(opener, playing) if seat != defender), defender)


def next_leader(defender: int, taken: bool, playing: Seats, teams: bool) -> int:
    if taken:
        return next_opponent(defender, playing, teams)
    if defender in playing:
        return defender
    return next(s for s in clockwise(defender, playing) if not teams or s % 2 == defender % 2)
