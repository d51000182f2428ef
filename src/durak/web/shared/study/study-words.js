// How moves, scores and reasons are put into words. Importing this loads the study's shared messages.

import { rankLabel, suitIcon } from "../../art/deck.js";
import { cardChip, parseMove } from "../../board/notation.js";
import { h } from "../../core/dom.js";
import { addMessages, hasMessage, rich, t } from "../../core/i18n.js";
import { settings } from "../../core/settings.js";
import reasons from "../../messages/reasons.js";
import messages from "../../messages/study.js";

/** @import { Reason, Value } from "../../core/protocol.js" */
/** @typedef {Pick<Value, "score" | "exact">} Score */
/** @import { Line } from "../../board/words.js" */

addMessages(messages);
addMessages({ en: {}, ru: reasons });

/** @type {Record<string, string>} */
const SUIT_LETTERS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const RARELY = 2; // per cent, as in the host's English

/** @param {string} text */
export const isCard = (text) => /^([2-9JQKA]|10)[CDHS]$/.test(text);

/** @param {string} suit */
export function suitChip(suit) {
  return h("span", { class: `chip lone suit-${suit}`, role: "img", "aria-label": t(`suit.${suit}`) }, suitIcon(suit));
}

/** @param {string[]} cards */
export const chips = (cards) => cards.map((card) => cardChip(card));

/** @param {number} percentage of the guessed deals, which prove nothing: so never 0% or 100% */
function howOften(percentage) {
  if (percentage <= RARELY) return t("often.rarely");
  return percentage >= 100 - RARELY ? t("often.always") : t("often.share", { share: percent(percentage / 100) });
}

/**
 * The server's parameters of a message, with cards, ranks and suits drawn.
 * @param {Reason["params"]} params
 */
export function drawnParams(params) {
  const draw = (/** @type {string} */ name, /** @type {string} */ value) => {
    if (name === "percent" || name === "instead") return howOften(Number(value));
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
 * An expected score in a word or a figure. Only a proof may say 0% or 100%.
 * @param {Score} value
 */
export function scoreLabel({ score, exact }) {
  if (exact) return t(`result.${["loss", "draw", "win"][2 * score]}`);
  return percent(Math.min(0.99, Math.max(0.01, score)));
}

/**
 * The same as a sentence.
 * @param {Score} value
 */
export const scoreLine = (value) => t(value.exact ? "expected.exact" : "expected", { worth: scoreLabel(value) });

/** @type {(before: Score, after: Score) => string} */
export const scoreChange = (before, after) => `${scoreLabel(before)}\u00a0→\u00a0${scoreLabel(after)}`;
