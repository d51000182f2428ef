// Where every card is, without a word about pixels, and the scenes between two views.

import { parseMove } from "./notation.js";

/** @import { Pair, Step } from "../core/protocol.js" */
/** @import { View } from "../core/types.js" */

/**
 * @typedef {object} Scene
 * @property {(string | null)[][]} hands by seat; `null` is a card face down
 * @property {Pair[]} table
 * @property {number} stock the face-up trump is counted
 * @property {string | null} trumpCard
 * @property {number} discards
 */

/**
 * @param {View} view
 * @returns {Scene}
 */
export function sceneOf(view) {
  const hands = view.hand_sizes.map((size, seat) =>
    seat === view.seat && !view.covered ? view.hand : (view.hands?.[seat] ?? Array(size).fill(null)),
  );
  return { hands, table: view.table, stock: view.stock, trumpCard: view.trump_card, discards: view.discards };
}

/**
 * The whole deck in the stock.
 * @param {View} view
 * @returns {Scene}
 */
export function beforeTheDeal(view) {
  return { hands: view.hand_sizes.map(() => []), table: [], stock: view.rules.deck, trumpCard: null, discards: 0 };
}

/**
 * The steps that lead from one view to the other, if all but the last are mere passes. Otherwise none.
 * @param {View | null} before
 * @param {View} after
 */
export function stepsBetween(before, after) {
  const count = before && before.game === after.game && before.seat === after.seat ? after.moves - before.moves : 0;
  const steps = count > 0 && count <= after.steps.length ? after.steps.slice(-count) : [];
  return steps.slice(0, -1).every(({ move, end }) => move === "done" && !end) ? steps : [];
}

/**
 * The last of those: the one that moved the cards.
 * @param {View | null} before
 * @param {View} after
 */
export function stepBetween(before, after) {
  return stepsBetween(before, after).at(-1) ?? null;
}

/**
 * A bout's last move sweeps the table and refills the hands all at once. People want to see it in
 * turn: the full table, the empty table, then each player's draw.
 * @param {View} before
 * @param {View} after
 * @param {Step} step
 * @returns {Scene[]}
 */
export function endOfBout(before, after, { seat, move, end }) {
  if (!end) return [];
  const start = sceneOf(before);
  /** @type {(scene: Scene, seat: number, hand: (string | null)[]) => Scene} */
  const holding = (scene, holder, hand) => ({ ...scene, hands: scene.hands.with(holder, hand) });

  const { card } = parseMove(move);
  const hand = start.hands[seat];
  const rest = card ? hand.toSpliced(hand.indexOf(card), 1) : hand;
  const full = { ...holding(start, seat, rest), table: end.table };

  const final = sceneOf(after);
  const cleared = { ...full, table: [], discards: final.discards };
  let scene = end.taken ? holding(cleared, end.defender, final.hands[end.defender]) : cleared;
  const scenes = [full, scene];
  for (const [drawer, count] of end.drawn) {
    scene = { ...holding(scene, drawer, final.hands[drawer]), stock: scene.stock - count };
    scenes.push(scene);
  }
  return scenes;
}
