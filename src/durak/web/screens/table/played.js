// After a game, seats change hands. Its cards and its result stay with those who played it.

/** @import { TableView } from "../../core/types.js" */
/** @typedef {TableView & {live: TableView}} PlayedView `live` has those who sit at the table now */

/**
 * Whether a seat is still held by whoever was dealt its cards.
 * @param {TableView} view
 * @param {number} seat
 */
export function keepsSeat({ seats, players }, seat) {
  const { name, kind, open } = seats[seat];
  return !open && name === players?.[seat].name && kind === players[seat].kind;
}

/**
 * A view whose `seat` and `seats` are those of the game.
 * @param {TableView} view
 * @returns {PlayedView}
 */
export function asPlayed(view) {
  if (view.phase !== "over" || !view.players) return { ...view, live: view };
  const seats = view.players.map((player, seat) => ({
    ...player,
    away: seat !== view.played_as && (!keepsSeat(view, seat) || view.seats[seat].away),
  }));
  return { ...view, seat: view.played_as, seats, live: view };
}
