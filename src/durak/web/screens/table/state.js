// What the page knows of a live table, and what follows from it. Nothing here draws or sends.

import { playsRated } from "./views.js";

/** @import { ConnectionState } from "../../backend/types.js" */
/** @import { TableMessage, TableView } from "../../core/protocol.js" */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {TableView | null} view the latest, which the board may not have reached yet
 * @property {number} receivedAt when it came, as of `performance.now`
 * @property {ConnectionState} status
 * @property {boolean} missed whether views may have been missed since the latest
 * @property {boolean} reconnected
 * @property {Set<TableMessage>} waiting those that would wait for the connection, until they are dealt with
 * @property {boolean} skipping the player doesn't watch the bots play this game out
 * @property {(() => unknown) | null} afterLeaving where he goes, while he is asking to leave the table
 */

/** @typedef {Readonly<Pick<State, "id" | "view">>} Latest For a part that acts on the table as it is now. */

/** @type {(id: string) => State} */
export const newState = (id) => ({
  id,
  view: null,
  receivedAt: 0,
  status: "online",
  missed: true,
  reconnected: false,
  waiting: new Set(),
  skipping: false,
  afterLeaving: null,
});

/**
 * @param {State} state
 * @param {TableView} view
 * @param {number} now
 */
export function setView(state, view, now) {
  state.reconnected ||= state.missed && state.view !== null;
  state.skipping &&= view.game === state.view?.game;
  [state.view, state.receivedAt, state.missed] = [view, now, false];
}

/**
 * @param {State} state
 * @param {ConnectionState} status
 */
export function setStatus(state, status) {
  state.status = status;
  state.missed ||= status !== "online" && status !== "slow";
}

/**
 * The key of what to say about the connection, unless all is well.
 * @param {Pick<State, "view" | "status" | "waiting">} state
 */
export function troubleOf({ view, status, waiting }) {
  const type = [...waiting].at(-1)?.type;
  if (status === "starting") return type ? "device.waits" : null;
  if (type && status !== "online") return `table.waits.${type}`;
  if (status === "offline") return playsRated(view) ? "rated.reconnecting" : "table.reconnecting";
  return status === "server-full" ? "error.server-full" : null;
}

/** @type {(view: TableView) => boolean} */
const hasResigned = ({ played_as: seat, players, outcome }) =>
  seat !== null && (outcome?.resigned === seat || Boolean(players?.[seat].resigned));

/**
 * Whether the board goes straight to a view. One who resigns, or takes a move back, has no wish to watch
 * the moves that it has yet to show.
 * @param {State} state
 * @param {TableView | null} before
 * @param {TableView} view
 */
export function jumpsTo({ skipping }, before, view) {
  const resigns = hasResigned(view) && before !== null && !hasResigned(before);
  const undone = view.game === before?.game && view.moves < before.moves;
  return resigns || undone || (skipping && view.outcome !== null);
}

/**
 * @param {State} state
 * @param {TableView} view the one on the board
 */
export function canSkip({ skipping }, { seat, turn, playing, seats }) {
  const onlyBotsLeft = playing.every((other) => seats[other].kind !== "human" || seats[other].resigned);
  return seat !== null && turn !== null && onlyBotsLeft && !skipping;
}

/**
 * The turn's clock and the countdown. They run only once the board has reached the latest view.
 * @param {State} state
 * @param {TableView} view the one on the board
 */
export function timersOf(state, view) {
  const running = (/** @type {TableView["clock"]} */ timer) =>
    view === state.view && timer?.left_ms
      ? { ends: state.receivedAt + timer.left_ms, length: timer.seconds * 1000 }
      : null;
  const clock = running(view.clock);
  return {
    clock: clock && view.turn !== null ? { ...clock, seat: view.turn } : null,
    countdown: running(view.countdown),
  };
}
