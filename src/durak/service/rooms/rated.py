"""Rating games between strangers. The store owns the ratings, so they are read for each use."""

from durak.service.context import Context
from durak.service.players.ratings import Rating, people_rating
from durak.service.rooms.presence import Presence
from durak.service.store import RatingChange, Store, StoredRating
from durak.service.tables.seats import Seats
from durak.service.tables.table import Table


async def ratings_of(store: Store, seats: Seats) -> list[StoredRating | None]:
    """One for each seat, but none for a player who has been erased."""
    return [
        await people_rating(store, await store.linked(seat.player)) if seat.player else None
        for seat in seats
    ]


async def end_game(
    store: Store, before: Table, table: Table, presence: Presence
) -> list[RatingChange]:
    """Note in the seats who has missed the end and what it adds, and give what is to be stored.

    The store adds each change, so none is lost when two games of one person end at once.
    """
    for seat in {*table.seats.people} - presence.here(table.seats):
        table.seats.update(seat, missed_result=True)
    if not table.rating_at_stake:
        return []
    ratings = await ratings_of(store, before.seats)
    losers, changes = table.dealt().record.losers, []
    for seat, (own, his) in enumerate(zip(ratings, reversed(ratings), strict=True)):
        assert own and his
        score = float(seat not in losers) if losers else 0.5
        value, deviation = Rating(own.rating, own.deviation).after(score, his.rating, his.deviation)
        if table.seats[seat].player:  # He may have ended the game by erasing himself.
            change = round(value) - own.rating
            table.seats.update(seat, rating_change=change)
            changes.append(RatingChange(own.player, round(value), deviation, change))
    return changes


def note_quitter(context: Context, table: Table) -> None:
    """The loser of a game that ended too soon to be rated. Another process may be pairing."""
    for seat in () if table.rating_at_stake else table.dealt().record.losers:
        if player := table.seats[seat].player:
            context.quitters.note(player)
            context.peers.tell("quit", [player])
