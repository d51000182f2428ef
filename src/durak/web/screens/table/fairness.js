// Checking a deal, as docs/protocol.md describes: note what the server promised and what it dealt
// us, and when it reveals its secret, shuffle again.

import { RANKS } from "../../board/notation.js";
import { stepBetween } from "../../board/scene.js";
import { sha256 } from "./sha256.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { DealNotes } from "../../shared/saved-seats.js" */
/** @typedef {"yes" | "no" | "unused"} Finding */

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
 * Our number may be missing from an honest deal: if it never arrived, or another of our devices sent the one that counted.
 * @param {string} used at our seat
 * @param {DealNotes} notes
 * @returns {Finding}
 */
function checkOwnEntropy(used, { entropy, unconfirmed }) {
  if (used === entropy) return "yes";
  return entropy === null || unconfirmed ? "unused" : "no";
}

/** @type {(passed: boolean) => Finding} */
const finding = (passed) => (passed ? "yes" : "no");

/**
 * Each check by the name of its message, and what it found. Those we can't make are left out.
 * @param {TableView} view at the end of a game
 * @param {DealNotes} notes
 * @returns {[string, Finding][]}
 */
export function checkDeal({ fairness, played_as: seat, rules, trump_card: trumpCard }, notes) {
  if (!fairness?.secret || !fairness.deck) return [["secret", "no"]];
  const { secret, entropy } = fairness;
  const deck = shuffle(secret, entropy, rules.deck);
  const botsAddedNone =
    entropy.length === rules.players && (notes.kinds ?? []).every((kind, index) => kind === "human" || !entropy[index]);
  const dealtFromIt = notes.seen.every(({ at, cards }) =>
    cards.every((card) => deck.slice(at, at + cards.length).includes(card)),
  );
  /** @type {[string, Finding | false][]} */
  const checks = [
    ["secret", finding(sha256(secret) === notes.commitment)],
    ["entropy", botsAddedNone ? seat !== null && checkOwnEntropy(entropy[seat], notes) : "no"],
    ["deck", finding(deck.join() === fairness.deck.join() && deck.at(-1) === trumpCard)],
    ["cards", notes.seen.length > 0 && finding(dealtFromIt)],
  ];
  return /** @type {[string, Finding][]} */ (checks.filter(([, found]) => found));
}
