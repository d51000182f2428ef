// After a game, seats change hands and chairs come and go. Its cards and its result stay with those who played it.

/** @import { Seat, TableView } from "../../core/types.js" */
/** @typedef {TableView & {live: TableView}} PlayedView `live` has those who sit at the table now */

/**
 * Where someone sits in another list of seats, or -1. Only people without names can be alike.
 * @param {Seat[]} seats
 * @param {Seat} one
 * @param {number} likely the seat to try first
 */
export function findSeat(seats, one, likely) {
  const same = (/** @type {Seat | undefined} */ other) =>
    other?.kind === one.kind &&
    other.name === one.name &&
    other.character === one.character &&
    (!other.open || other.left);
  return same(seats[likely]) ? likely : seats.findIndex(same);
}

/**
 * The place on the board of whoever sits in a seat now; null if he didn't play the game that lies there.
 * @param {TableView} view
 * @param {number} seat
 */
function playedSeatOf(view, seat) {
  if (view.phase !== "over" || !view.players || view.rated) return seat;
  if (seat === view.seat) return view.played_as;
  const found = view.seats[seat]?.open === false ? findSeat(view.players, view.seats[seat], seat) : -1;
  return found < 0 ? null : found;
}

/**
 * Whether a seat is still held by whoever was dealt its cards.
 * @param {TableView} view
 * @param {number} seat
 */
export const keepsSeat = (view, seat) => playedSeatOf(view, seat) === seat;

/**
 * A view whose `seat` and `seats` are those of the game.
 * @param {TableView} view
 * @returns {PlayedView}
 */
export function asPlayed(view) {
  if (view.phase !== "over" || !view.players) return { ...view, live: view };
  const here = view.seats.flatMap(({ away }, seat) => (away ? [] : [playedSeatOf(view, seat)]));
  const seats = view.players.map((player, seat) => ({
    ...player,
    rating: view.seats[seat]?.rating,
    away: seat !== view.played_as && !here.includes(seat),
  }));
  return { ...view, seat: view.played_as, seats, live: view };
}
