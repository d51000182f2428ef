// What a card means where the player has put it. It picks among the legal moves, and never guesses.

import { rich } from "../core/i18n.js";
import { TALLNESS } from "./layout.js";
import { cardChip } from "./notation.js";
import { cannotBeatLine } from "./prompts.js";

/** @import { View } from "../core/types.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Move } from "./notation.js" */
/** @import { Line } from "./words.js" */

/**
 * One move is played at once, unless `ask` is set. Of several, the player chooses. None is a refusal.
 * @typedef {{moves: Move[], ask?: boolean, refusal?: Line}} Intent
 */

/** @param {Move} move */
export const isTransfer = ({ kind }) => kind === "transfer" || kind === "show";

/**
 * The nearest of the spots that a point is over.
 * @template {Spot} S
 * @param {{x: number, y: number}} point
 * @param {S[]} spots
 * @returns {S | undefined}
 */
export function spotUnder(point, spots) {
  const distance = (/** @type {Spot} */ { x, y }) => Math.hypot(point.x - x, point.y - y);
  return spots
    .filter(({ x, y, w }) => Math.abs(point.x - x) < w * 0.7 && Math.abs(point.y - y) < w * TALLNESS * 0.65)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * A card tapped, or dropped on the bare cloth.
 * @param {View} view
 * @param {string} card
 * @param {Move[]} moves the card's own
 * @param {string | null} target the highlighted attack
 * @param {boolean} aimed whether the player has chosen that one
 * @returns {Intent}
 */
export function tapped(view, card, moves, target, aimed) {
  const fitting = moves.filter((move) => !move.target || move.target === target);
  const covers = fitting.some((move) => move.target);
  if (covers || !aimed || !target) return { moves: covers ? fitting : moves };
  return { moves: fitting, ask: true, refusal: cannotBeatLine(view, card, target) };
}

/**
 * A defender's card dropped on a card of the table.
 * @param {View} view
 * @param {string} card
 * @param {Move[]} moves the card's own
 * @param {string} under
 * @returns {Intent}
 */
export function droppedOn(view, card, moves, under) {
  const pair = view.table.find(({ attack, cover }) => under === attack || under === cover);
  const target = cardChip(pair?.attack ?? under, true);
  if (pair?.cover) return { moves: [], refusal: rich("why.covered", { target }) };
  const refusal = moves.some(isTransfer) ? rich("why.transfer-beside", { target }) : cannotBeatLine(view, card, under);
  return { moves: moves.filter((move) => move.target === under), refusal };
}

/**
 * A card dropped on the spare place.
 * @param {Move[]} moves the card's own
 * @returns {Intent}
 */
export function droppedBeside(moves) {
  return { moves: moves.filter(isTransfer), refusal: rich("why.other-rank") };
}
