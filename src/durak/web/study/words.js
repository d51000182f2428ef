// How moves, chances and reasons are put into words. Importing this loads the study's messages and icons.

import { suitIcon } from "../art/deck.js";
import { cardChip, parseMove, rankLabel } from "../board/notation.js";
import { h } from "../core/dom.js";
import { addMessages, hasMessage, rich, t } from "../core/i18n.js";
import { addIcons } from "../core/icons.js";
import { settings } from "../core/settings.js";
import en from "./messages/en.js";
import reasons from "./messages/reasons.js";
import ru from "./messages/ru.js";

/** @import { Line } from "../board/words.js" */
/** @import { Rating, Reason } from "./types.js" */

addMessages({ en, ru: { ...ru, ...reasons } });
addIcons({
  hint: "M9 17v-2a6 6 0 1 1 6 0v2zM10 20.5h4",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  memory: "M6 3h13v18H6zM4 8h4M4 16h4M11 8h5M11 12h5",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  minus: "M5 12h14",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  review: "M4 4v16h16M8 15l4-6 3 3 5-7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  remove: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.5 12.5L20 4M17 7l3 3M14.5 9.5l2 2",
});

/** @type {Record<string, string>} */
const SUIT_LETTERS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** @param {string} text */
export const isCard = (text) => /^([2-9JQKA]|10)[CDHS]$/.test(text);

/** @param {string} suit */
export function suitChip(suit) {
  return h("span", { class: `chip lone suit-${suit}`, role: "img", "aria-label": t(`suit.${suit}`) }, suitIcon(suit));
}

/** @param {string[]} cards */
export const chips = (cards) => cards.map((card) => cardChip(card));

/**
 * The server's parameters of a message, with cards, ranks and suits drawn.
 * @param {Record<string, string | number>} params
 */
export function drawnParams(params) {
  const draw = (/** @type {string} */ name, /** @type {string} */ value) => {
    if (name === "suit") return suitChip(value);
    if (name === "rank") return h("span", "chip", rankLabel(value));
    return name !== "text" && isCard(value) ? cardChip(value, name === "target") : value;
  };
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, draw(name, String(value))]));
}

/**
 * The English comes from the server, and also stands in for a reason that has no translation.
 * @param {Reason} reason
 * @returns {Line}
 */
export function reasonLine({ code, params, text }) {
  if (hasMessage(`reason.${code}`)) return rich(`reason.${code}`, drawnParams(params));
  const pieces = text.split(/((?:10|[2-9JQKA])[♣♦♥♠])/);
  const drawn = pieces.map((piece, index) =>
    index % 2 ? cardChip(piece.slice(0, -1) + SUIT_LETTERS[piece.slice(-1)]) : piece,
  );
  return [h("span", { lang: "en" }, ...drawn)];
}

/** @param {string} move */
export function moveLabel(move) {
  const { kind, card, target } = parseMove(move);
  const cards = { card: card ? cardChip(card) : "", target: target ? cardChip(target, true) : "" };
  return h("b", "move", ...rich(`label.${kind}`, cards));
}

/** @param {number} share */
export const percent = (share) => new Intl.NumberFormat(settings.language, { style: "percent" }).format(share);

/**
 * A chance in a word or a figure. Only a proof may say 0% or 100%.
 * @param {Omit<Rating, "move">} rating
 */
export function worthOf({ chance, draw, exact }) {
  if (exact) return t(`result.${draw > 0.5 ? "draw" : chance > 0.5 ? "win" : "loss"}`);
  const figure = percent(Math.min(0.99, Math.max(0.01, chance)));
  return draw < 0.15 ? figure : t("chance.with-draws", { chance: figure, draw: percent(Math.min(0.99, draw)) });
}

/**
 * The same as a sentence.
 * @param {Omit<Rating, "move">} rating
 */
export function chanceLine(rating) {
  return t(rating.exact ? "chance.exact" : "chance", { worth: worthOf(rating) });
}
