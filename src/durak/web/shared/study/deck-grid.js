// The whole deck at a glance: a row for each suit.

import { cardChip, RANKS } from "../../board/notation.js";
import { assign, h } from "../../core/dom.js";

export const SUITS = ["C", "D", "S", "H"];

/** @param {number} size of the deck */
export const cardsOf = (size) => SUITS.flatMap((suit) => RANKS.slice(-size / 4).map((rank) => rank + suit));

/**
 * @param {number} size
 * @param {string} label
 * @param {(card: string) => void} [onPick] makes the cards buttons: one stop for Tab, and arrows between them
 */
export function deckGrid(size, label, onPick) {
  const cards = cardsOf(size);
  const cells = cards.map((card, index) => {
    const props = onPick ? { type: "button", tabindex: index ? -1 : 0, onclick: () => onPick(card) } : { role: "img" };
    const face = assign(cardChip(card), { role: null, "aria-label": null, "aria-hidden": "true" });
    return h(onPick ? "button" : "span", { ...props, class: "cell", "data-pick": card }, face);
  });
  const node = h("div", { class: "deck-grid", role: "group", "aria-label": label, "data-size": size }, ...cells);
  node.style.setProperty("--ranks", String(size / 4));
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size / 4, ArrowDown: size / 4 };
  node.addEventListener("keydown", (event) => {
    if (!(event.key in steps)) return;
    event.preventDefault();
    cells[(cells.indexOf(/** @type {HTMLElement} */ (event.target)) + steps[event.key] + size) % size].focus();
  });
  node.addEventListener("focusin", (event) => {
    for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
  });
  /** @param {(card: string) => {place: string | null, label: string}} whereIs `place` picks the colour */
  const mark = (whereIs) => {
    for (const [index, card] of cards.entries()) {
      const { place, label } = whereIs(card);
      assign(cells[index], { "data-place": place, "aria-label": label, title: label });
    }
  };
  return { node, mark };
}
