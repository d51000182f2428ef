// The memory aid: what a perfect card counter would know.

import { nameOf } from "../../board/characters.js";
import { cardName, sortHand } from "../../board/notation.js";
import { h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { openDialog } from "../../core/widgets.js";
import messages from "../../messages/help.js";
import { deckGrid } from "./deck-grid.js";
import { chips } from "./study-words.js";

/** @import { MemoryAid } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */

addMessages(messages);

/**
 * The trumps and aces that are gone, and the cards that others are known to hold.
 * @param {View} view
 * @param {MemoryAid} aid
 */
export function memoryLines(view, { gone, known }) {
  /** @type {(label: string, cards: string[]) => HTMLElement} */
  const line = (label, cards) =>
    h(
      "p",
      "cards",
      h("bdi", {}, `${label}:`),
      ...(cards.length ? chips(sortHand(cards, view.trump)) : [t("aid.none")]),
    );
  const trumps = gone.filter((card) => card.endsWith(view.trump));
  const aces = gone.filter((card) => card.startsWith("A"));
  const held = known.map((cards, seat) => seat !== view.seat && cards.length > 0 && line(nameOf(view, seat), cards));
  return [line(t("aid.trumps"), trumps), line(t("aid.aces"), aces), ...held];
}

/**
 * Every card of the deck, and where it is.
 * @param {View} view
 * @param {MemoryAid} aid
 */
export function openMemory(view, { gone, known, unseen }) {
  const { node, mark } = deckGrid(view.rules.deck, t("aid.all"));
  mark((card) => {
    const holder = known.findIndex((cards) => cards.includes(card));
    const places = {
      hand: view.hand.includes(card),
      gone: gone.includes(card),
      known: holder >= 0,
      unseen: unseen.includes(card),
    };
    const place = Object.entries(places).find(([, there]) => there)?.[0] ?? "table";
    return { place, label: `${cardName(card)}: ${place === "known" ? nameOf(view, holder) : t(`aid.${place}`)}` };
  });
  const legend = ["unseen", "hand", "known", "table", "gone"].map((place) =>
    h("li", { "data-place": place }, t(`aid.${place}`)),
  );
  openDialog(t("aid"), [
    node,
    h("ul", "legend", ...legend),
    h("div", {}, ...memoryLines(view, { gone, known, unseen })),
  ]);
}
