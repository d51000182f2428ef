// What a table's view tells of the people at it.

import { isAwaited } from "../../board/bout.js";

/** @import { Seat, TableView } from "../../core/protocol.js" */
/** @typedef {TableView & {live: TableView, covered?: boolean}} PlayedView `live` has those who sit at the table now */

/** @param {TableView} view */
export const isHost = ({ seat, host }) => seat !== null && host === seat;

/** @type {(view: TableView) => boolean} Whether other people sit here, or may. */
export const isShared = (view) => view.seats.some(({ kind }, seat) => kind === "human" && seat !== view.seat);

/** @param {TableView} view */
export const isSeries = ({ game, rated }) => game > 1 && !rated;

/** @param {TableView | null} view */
export const playsRated = (view) => Boolean(view?.rated && view.can_resign);

/** @type {(view: TableView) => number[]} Clockwise from the player's. */
export const otherSeats = ({ seat, seats }) => seats.slice(1).map((_, step) => ((seat ?? 0) + 1 + step) % seats.length);

/** @type {(seat?: Seat) => string} The same for the same occupant. Those who have not played differ only by name. */
export const occupantOf = (seat) => [seat?.played_as, seat?.kind, seat?.name].join();

/**
 * The seat of someone who is away, and without whom the game can't go on.
 * @param {TableView} view
 */
export function waitedFor(view) {
  if (!view.waits || view.phase !== "playing" || view.countdown) return null;
  const seat = view.seats.findIndex((one, seat) => one.away && !one.stand_in && !one.resigned && isAwaited(view, seat));
  return seat < 0 ? null : seat;
}

/**
 * A view whose `seat` and `seats` are those of the game. After it seats change hands and chairs come and go,
 * but its cards and its result stay with those who played it.
 * @param {TableView} view
 * @returns {PlayedView}
 */
export function asPlayed(view) {
  if (view.phase !== "over" || !view.players) return { ...view, live: view };
  const seats = view.players.map((player, seat) => {
    const now = view.seats.find((one) => one.played_as === seat);
    // What it lacks is true of nobody once the game is over.
    return /** @type {Seat} */ ({ ...player, rating: now?.rating, away: !now || now.away });
  });
  return { ...view, seat: view.played_as, seats, live: view };
}
