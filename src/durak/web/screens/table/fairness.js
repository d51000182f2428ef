// Checking a deal, as docs/reference/protocol.md describes: note what the server promised and what it dealt
// us, and when it reveals its secret, shuffle again.

import { RANKS } from "../../board/notation.js";
import { stepBetween } from "../../board/scene.js";
import { sha256 } from "./sha256.js";

/** @import { TableView } from "../../core/protocol.js" */
/** @import { DealNotes } from "../../shared/tables/saved-seats.js" */
/** @typedef {"yes" | "no" | "unused"} Finding */

const HAND = 6;
const REDEAL_AT = 5; // cards of one suit in a hand

/**
 * @param {string} seed all that is hashed before the card
 * @param {number} size
 */
function sortedBy(seed, size) {
  const cards = RANKS.slice(-size / 4).flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const keyed = cards.map((card) => sha256(`${seed}|${card}`) + card);
  return keyed.sort().map((key) => key.slice(64));
}

/** @param {string[]} hand */
const callsForRedeal = (hand) =>
  [..."CDHS"].some((suit) => hand.filter((card) => card.endsWith(suit)).length >= REDEAL_AT);

/**
 * The deck that is dealt and, under the custom of the redeal, the hand for which each earlier one was set aside.
 * @param {string} secret
 * @param {string[]} entropy
 * @param {{deck: number, players: number}} rules
 * @param {boolean} redeal
 * @returns {{deck: string[], setAside: string[][]}}
 */
export function shuffle(secret, entropy, { deck: size, players }, redeal) {
  const seed = `${secret}|${entropy.join(",")}`;
  if (!redeal) return { deck: sortedBy(`durak-deal-1|${seed}`, size), setAside: [] };
  const setAside = [];
  for (;;) {
    const deck = sortedBy(`durak-deal-2|${seed}|${setAside.length}`, size);
    const hands = Array.from({ length: players }, (_, seat) => deck.slice(seat * HAND, (seat + 1) * HAND));
    const spoilt = hands.find(callsForRedeal);
    if (!spoilt) return { deck, setAside };
    setAside.push(spoilt);
  }
}

/**
 * The finished game's deal, shuffled again by the custom that we were told of before it.
 * @param {TableView} view
 * @param {DealNotes} notes
 */
export function shuffleAgain({ fairness, rules }, notes) {
  return fairness?.secret
    ? shuffle(fairness.secret, fairness.entropy, rules, notes.redeal ?? Boolean(fairness.redeal))
    : null;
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
export function checkDeal(view, notes) {
  const { fairness, played_as: seat, rules, trump_card: trumpCard } = view;
  const again = shuffleAgain(view, notes);
  if (!fairness?.secret || !fairness.deck || !again) return [["secret", "no"]];
  const { secret, entropy, redeals } = fairness;
  const { deck, setAside } = again;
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
    ["redeal", Boolean(redeals || setAside.length) && finding(redeals === setAside.length)],
    ["cards", notes.seen.length > 0 && finding(dealtFromIt)],
  ];
  return /** @type {[string, Finding][]} */ (checks.filter(([, found]) => found));
}
