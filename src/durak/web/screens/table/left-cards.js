// What the durak is left with, and the sixes that are hung on him.

import { cardFace } from "../../art/deck.js";
import { portraitOf, whoIs } from "../../board/characters.js";
import { cardName, sortHand } from "../../board/notation.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @import { Outcome } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */

/** @param {string} card */
const face = (card) => h("span", {}, cardFace(card));

/**
 * The cards of each loser who has any.
 * @param {View} view
 * @param {Outcome} outcome
 */
export function leftCards(view, { losers }) {
  const hands = losers.flatMap((seat) => {
    const cards = sortHand(view.final_hands?.[seat] ?? [], view.trump);
    const label = t("series.left-with", {
      name: whoIs(view, seat),
      cards: cards.map((card) => cardName(card)).join(", "),
    });
    const whose = losers.length > 1 && portraitOf(view, seat);
    return cards.length
      ? [h("div", { role: "img", "aria-label": label, title: label }, whose, ...cards.map(face))]
      : [];
  });
  return hands.length > 0 && h("div", hands.length > 1 ? "left-cards several" : "left-cards", ...hands);
}

/**
 * The sixes that the durak has just picked up unbeaten, if that is the table's custom of epaulettes.
 * @param {View} view
 * @param {Outcome} outcome
 */
export function hungSixes({ dealt_customs: customs, steps }, { epaulettes }) {
  const table = customs?.epaulettes === "hung" && epaulettes.length > 0 ? (steps.at(-1)?.end?.table ?? []) : [];
  return table.flatMap(({ attack, cover }) => (attack.startsWith("6") && !cover ? [attack] : []));
}

/**
 * The durak's own face, with those very sixes landing on his shoulders.
 * @param {View} view
 * @param {number} seat
 * @param {string[]} sixes
 */
export function wearing(view, seat, sixes) {
  const figure = h("div", {}, portraitOf(view, seat), ...sixes.map((card) => h("i", {}, face(card))));
  return h("div", { class: "result-picture hung", "aria-hidden": "true" }, figure);
}
