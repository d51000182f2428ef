// Cards and moves as the protocol writes them, and as people read and hear them.

import { rankLabel, suitIcon } from "../art/deck.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { settings } from "../core/settings.js";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
const rankIndex = (card) => RANKS.indexOf(rankOf(card));

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {string} kind "attack", "cover", "transfer", "show", "take" or "done"
 * @property {string | null} card the card from the hand
 * @property {string | null} target the card that it covers
 */

/**
 * @param {string} text
 * @returns {Move}
 */
export function parseMove(text) {
  const [first, second] = text.split(/[/:]/);
  if (text.includes("/")) return { text, kind: "cover", card: second, target: first };
  if (second) return { text, kind: first, card: second, target: null };
  if (text === "take" || text === "done") return { text, kind: text, card: null, target: null };
  return { text, kind: "attack", card: text, target: null };
}

/**
 * A hand in the player's chosen order, with the trumps on the right.
 * @param {string[]} cards
 * @param {string} trump
 */
export function sortHand(cards, trump) {
  // Red and black take turns, so that neighbouring suits are easy to tell apart.
  const suits = "CDSHCDSH".slice("CDSH".indexOf(trump) + 1);
  const weight = (/** @type {string} */ card) => {
    const suit = suits.indexOf(card.slice(-1));
    return settings.sort === "suit" || card.endsWith(trump) ? suit * 100 + rankIndex(card) : rankIndex(card) * 4 + suit;
  };
  return [...cards].sort((a, b) => weight(a) - weight(b));
}

/**
 * "seven of spades".
 * @param {string} card
 * @param {boolean} [asObject] in the accusative, where the language has one
 */
export function cardName(card, asObject = false) {
  const rank = t(asObject ? "ranks.object" : "ranks").split(" ")[rankIndex(card)];
  return t("card", { rank, suit: t(`suit.of.${card.slice(-1)}`) });
}

/**
 * A card set in a line of text.
 * @param {string} card
 * @param {boolean} [asObject]
 */
export function cardChip(card, asObject = false) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const props = { class: `chip suit-${suit}`, role: "img", "aria-label": cardName(card, asObject) };
  return h("span", props, rankLabel(rank), suitIcon(suit));
}
