// What is heard as views are shown: the cards, the players' calls, and the lines for a screen reader.

import { playSound } from "../sounds.js";
import { attackOf, isAwaited, isFree } from "./bout.js";
import { parseMove } from "./notation.js";
import { callOf, stepLine } from "./words.js";

/** @import { View } from "../core/types.js" */
/** @import { Renderer } from "./renderer.js" */

/**
 * @param {Renderer} renderer
 * @param {View} view
 * @param {number} index in `view.steps`
 * @param {{ms: number, silent: boolean}} options how long a call stays, and whether the card has been heard already
 */
export function narrate(renderer, view, index, { ms, silent }) {
  const { seat, move } = view.steps[index];
  const [line, call] = [stepLine(view, index), callOf(view, index)];
  if (!silent) soundCard(move);
  if (line) renderer.announce(line);
  if (call && seat !== view.seat) renderer.seats[seat].say(call, ms);
}

/** @param {string} move */
export function soundCard(move) {
  const { card, target } = parseMove(move);
  if (card) playSound(target ? "cover" : "card");
}

/**
 * Whether to ring for a player who may move. Others in the room hear it too, so his hand has no part in this.
 * @param {View | null} before
 * @param {View} view
 */
export function ringsFor(before, view) {
  const { seat, bout, table } = view;
  if (!isAwaited(view, seat)) return false;
  if (!isFree(view)) return before?.turn !== seat;
  // One who is looking needs no bell for each chance to throw in.
  const chance = table.length > 0 && seat !== bout.defender;
  const known = before !== null && isAwaited(before, seat) && attackOf(before) === attackOf(view);
  return !known && (!chance || document.hidden);
}
