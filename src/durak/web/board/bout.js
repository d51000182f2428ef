// Where a bout stands, as far as a view tells everyone.

import { rankOf } from "./notation.js";

/** @import { Step } from "../core/protocol.js" */
/** @import { View } from "../core/types.js" */

/** @param {View} view */
export const isFree = ({ rules }) => rules.pace === "free";

/**
 * The attacking cards that the defender has yet to answer.
 * @param {View} view
 */
export function openCards({ bout, table }) {
  return bout.taking ? [] : table.filter((pair) => !pair.cover).map((pair) => pair.attack);
}

/**
 * Whether the table waits for a seat. At the free pace it may wait for several.
 * @param {View} view
 * @param {number | null} seat
 */
export function isAwaited(view, seat) {
  const { turn, bout, table, passed, hand_sizes: sizes } = view;
  if (seat === null) return false;
  if (!isFree(view) || !table.length || !bout.attackers.includes(turn ?? -1)) return seat === turn;
  return bout.attackers.includes(seat) && sizes[seat] > 0 && !passed.includes(seat);
}

/**
 * Names the stretch of play since the last step of a kind.
 * @param {View} view
 * @param {(step: Step) => unknown} begins
 */
function since({ game, moves, steps }, begins) {
  return `${game} ${moves - steps.length + steps.findLastIndex(begins)}`;
}

/**
 * The same for two views unless a bout's end or a transfer lies between them.
 * @param {View} view
 */
export const attackOf = (view) => since(view, ({ end, move }) => end || move.includes(":"));

/**
 * Changes with each move that could change the player's best one: at the free pace, not when another passes.
 * @param {View} view
 */
export const positionOf = (view) =>
  since(view, ({ seat, move, end }) => !isFree(view) || move !== "done" || end || seat === view.seat);

/**
 * What a move was meant for, if it is chosen now and made later. No choice outlives a take, a transfer or the
 * bout. A pass doesn't outlive a new rank either, nor the defender's choice another attacking card.
 * @param {View} view
 * @param {boolean} passes
 */
export function situationOf(view, passes) {
  const { seat, bout, table } = view;
  const cards = table.flatMap(({ attack, cover }) => (cover ? [attack, cover] : [attack]));
  const ranks = new Set(cards.map(rankOf));
  return [attackOf(view), bout.taking, passes && ranks.size, seat === bout.defender && table.length].join();
}
