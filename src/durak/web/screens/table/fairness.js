// Checking a deal, as docs/protocol.md describes: note what the server promised and what it dealt
// us, and when it reveals its secret, shuffle again.

import { RANKS } from "../../board/notation.js";
import { stepBetween } from "../../board/scene.js";
import { sha256 } from "./sha256.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { DealNotes } from "../../shared/saved-seats.js" */

const HAND = 6;

/**
 * @param {string} secret
 * @param {string[]} entropy
 * @param {number} size
 */
export function shuffle(secret, entropy, size) {
  const cards = RANKS.slice(-size / 4).flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const keyed = cards.map((card) => sha256(`durak-deal-1|${secret}|${entropy.join(",")}|${card}`) + card);
  return keyed.sort().map((key) => key.slice(64));
}

/**
 * The cards that came to us from the deck with this view.
 * @param {TableView | null} before
 * @param {TableView} view
 * @returns {DealNotes["seen"]}
 */
export function cardsDealt(before, view) {
  if (view.seat === null) return [];
  if (view.moves === 0) return [{ at: view.seat * HAND, cards: view.hand }];
  const drawn = stepBetween(before, view)?.end?.drawn ?? [];
  const turn = drawn.findIndex(([seat]) => seat === view.seat);
  if (!before || turn < 0) return [];
  const at = drawn.slice(0, turn).reduce((sum, [, count]) => sum + count, view.rules.deck - before.stock);
  return [{ at, cards: view.hand.filter((card) => !before.hand.includes(card)) }];
}

/**
 * Each check by the name of its message, and whether it passed. Those we can't make are left out.
 * @param {TableView} view at the end of a game
 * @param {DealNotes} notes
 * @returns {[string, boolean][]}
 */
export function checkDeal({ fairness, seat, rules, trump_card: trumpCard }, notes) {
  if (!fairness?.secret || !fairness.deck) return [["secret", false]];
  const { secret, entropy } = fairness;
  const deck = shuffle(secret, entropy, rules.deck);
  const botsAddedNone =
    entropy.length === rules.players && (notes.kinds ?? []).every((kind, index) => kind === "human" || !entropy[index]);
  const dealtFromIt = notes.seen.every(({ at, cards }) =>
    cards.every((card) => deck.slice(at, at + cards.length).includes(card)),
  );
  /** @type {[string, boolean | null][]} */
  const checks = [
    ["secret", sha256(secret) === notes.commitment],
    ["entropy", notes.entropy === null || seat === null ? null : entropy[seat] === notes.entropy && botsAddedNone],
    ["deck", deck.join() === fairness.deck.join() && deck.at(-1) === trumpCard],
    ["cards", notes.seen.length ? dealtFromIt : null],
  ];
  return /** @type {[string, boolean][]} */ (checks.filter(([, passed]) => passed !== null));
}
