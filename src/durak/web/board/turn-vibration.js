// A short buzz when the table begins to wait for the player.

import { vibrate } from "../core/vibration.js";
import { attackOf, isFree } from "./bout.js";
import { ringsFor } from "./narration.js";

/** @import { View } from "../core/types.js" */

export class TurnVibration {
  #attack = "";
  #answered = false;

  /**
   * @param {View | null} before
   * @param {View} view
   * @param {{needed: boolean, answered: boolean}} turn whether he is to move, or the page has moved for him
   */
  shown(before, view, { needed, answered }) {
    // A turn that the page took for him was not felt, so the one straight after it is new to him.
    const comes = needed && ringsFor(this.#answered ? null : before, view);
    this.#answered = answered;
    // At the free pace each card thrown in is another turn for the defender, so only the first counts.
    if (!comes || (isFree(view) && attackOf(view) === this.#attack)) return;
    this.#attack = attackOf(view);
    vibrate();
  }
}
