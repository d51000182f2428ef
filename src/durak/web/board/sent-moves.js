// At the free pace the player's moves are shown as made while they are on their way, so that he can go on.
// So is a move that waits for the device to start.

import { attackOf } from "./bout.js";
import { parseMove, rankOf } from "./notation.js";

/** @import { View } from "../core/types.js" */
/** @typedef {{move: string, attack: string, madeBy: number}} Sent `madeBy` is a number of moves, once it is known */

/**
 * @param {View} view
 * @param {string} move
 * @returns {View}
 */
function after(view, move) {
  const { kind, card, target } = parseMove(move);
  const clashes = (/** @type {string} */ text) => {
    const other = parseMove(text);
    if (kind === "done") return text === move;
    if (kind === "attack") return other.card === card;
    return kind !== "cover" || other.card === card || other.target === target || text.includes(":");
  };
  const legal = view.legal.filter((text) => !clashes(text));
  if (kind === "done") return { ...view, legal, passed: [...view.passed, view.seat ?? -1] };
  if (kind === "take") return { ...view, legal, bout: { ...view.bout, taking: true } };
  if (!card || kind === "show") return { ...view, legal };
  const hand = view.hand.filter((held) => held !== card);
  if (!target) {
    const table = [...view.table, { attack: card, cover: null }];
    // Any card may be led, but only its like can follow it.
    const follows = view.table.length ? legal : [...legal.filter((text) => rankOf(text) === rankOf(card)), "done"];
    const turn = kind === "attack" && !view.bout.taking ? view.bout.defender : view.turn;
    return { ...view, legal: follows, hand, table, turn };
  }
  const table = view.table.map((pair) => (pair.attack === target ? { attack: target, cover: card } : pair));
  return { ...view, legal: table.every((pair) => pair.cover) ? [] : legal, hand, table };
}

export class SentMoves {
  /** @type {Set<Sent>} */
  #all = new Set();

  /** @param {string} move */
  has(move) {
    return [...this.#all].some((sent) => sent.move === move);
  }

  /**
   * @param {View} view
   * @param {string} move
   */
  add(view, move) {
    const sent = { move, attack: attackOf(view), madeBy: Infinity };
    this.#all.add(sent);
    return sent;
  }

  /**
   * A view with those moves made that it neither has nor rules out.
   * @param {View} view
   */
  madeIn(view) {
    let shown = view;
    for (const sent of this.#all) {
      if (sent.attack !== attackOf(view) || sent.madeBy <= view.moves) this.#all.delete(sent);
      else if (shown.legal.includes(sent.move)) shown = after(shown, sent.move);
    }
    return shown;
  }
}
