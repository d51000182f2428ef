// A pass or a card that the player has chosen before his turn.

import { attackOf, isFree, openCards, situationOf } from "./bout.js";
import { tapped } from "./intent.js";
import { parseMove } from "./notation.js";

/** @import { View } from "../core/types.js" */

/**
 * What may be chosen in advance. It never depends on the hand, so a quick move tells the others nothing of it.
 * @param {View} view
 * @returns {{card: boolean, pass: boolean}}
 */
export function offerInAdvance(view) {
  const { seat, turn, bout, table, rules } = view;
  const waits = seat !== null && turn !== null && turn >= 0 && turn !== seat && !isFree(view);
  if (!waits || view.seats[seat].resigned || !view.hand.length) return { card: false, pass: false };
  if (seat === bout.defender) return { card: openCards(view).length > 0, pass: false };
  const room = table.length > 0 && table.length < bout.limit && rules.throwers !== "none";
  const adds = room && bout.attackers.includes(seat);
  return { card: adds, pass: adds };
}

export class Advance {
  /** @type {string | null} A card, or "done". */
  choice = null;
  /** Whether a pass chosen before the defender's answer stands whatever that is. Against bots it is often a late tap. */
  passStands = false;
  /** @type {string | null} The attack that the card was dropped on. */
  #target = null;
  /** @type {(view: View) => boolean} */
  #holds = () => false;

  /**
   * @param {View} view
   * @param {string | null} choice
   * @param {string | null} [target]
   */
  choose(view, choice, target = null) {
    const passes = choice === "done";
    const stands = passes && this.passStands && openCards(view).length > 0;
    const meantFor = stands ? attackOf : (/** @type {View} */ seen) => situationOf(seen, passes);
    [this.choice, this.#target, this.#holds] = [choice, target, (now) => meantFor(now) === meantFor(view)];
  }

  /**
   * Drop a choice whose situation has gone, or whose turn has come.
   * @param {View} view
   * @param {boolean} asked
   * @returns {string | null} the move to make now, if the choice means exactly one
   */
  review(view, asked) {
    if (!this.#holds(view) || view.outcome) this.choice = null;
    const { choice } = this;
    if (!asked || !choice) return null;
    this.choice = null;
    const own = view.legal.map(parseMove).filter(({ card, text }) => (card ?? text) === choice);
    const { moves, ask } = tapped(view, choice, own, this.#target ?? openCards(view)[0], this.#target !== null);
    return moves.length === 1 && !ask ? moves[0].text : null;
  }
}
