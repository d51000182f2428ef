// The guide's illustrations, laid out from the real deck. Each describes itself to a screen reader.

import { cardBack, cardFace } from "../../art/deck.js";

/**
 * The words for describing cards in one language.
 * @typedef {object} CardWords
 * @property {Record<string, string>} ranks a rank not listed is read as its number
 * @property {Record<string, string>} suits
 * @property {(rank: string, suit: string) => string} card
 * @property {(attack: string, cover: string) => string} pair
 * @property {(trump: string) => string} stock
 */

/** @typedef {{layout: "fan" | "table" | "stock", cards: string, verdict?: "good" | "bad"}} Scene */

/** Hearts are trumps in every scene. "7S/9S" is a seven with a nine laid on it. */
const FIGURES = /** @satisfies {Record<string, Scene[]>} */ ({
  ranks: [{ layout: "fan", cards: "6S 7D 8C 9H 10S JD QC KH AS" }],
  deal: [
    { layout: "stock", cards: "10H" },
    { layout: "fan", cards: "7S QS 8D 10C KC 6H" },
  ],
  covering: [
    { layout: "table", cards: "7S/JS", verdict: "good" },
    { layout: "table", cards: "AC/6H", verdict: "good" },
    { layout: "table", cards: "8H/QH", verdict: "good" },
    { layout: "table", cards: "9C/KD", verdict: "bad" },
  ],
  throwing: [{ layout: "table", cards: "7S/JS 7D/10D JC" }],
  transfer: [
    { layout: "table", cards: "8S" },
    { layout: "table", cards: "8S 8D" },
  ],
});

/** @typedef {keyof typeof FIGURES} FigureName */

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {Scene} scene
 * @param {CardWords} words
 */
function describe({ layout, cards }, words) {
  /** @param {string} card */
  const name = (card) => {
    const rank = card.slice(0, -1);
    return words.card(words.ranks[rank] ?? rank, words.suits[card.slice(-1)] ?? "");
  };
  if (layout === "stock") return words.stock(name(cards));
  const piles = cards.split(" ").map((pile) => {
    const [attack = "", cover] = pile.split("/");
    return cover ? words.pair(name(attack), name(cover)) : name(attack);
  });
  return piles.join("; ");
}

/** @param {Scene} scene */
function layOut({ layout, cards }) {
  /** @param {SVGSVGElement} side */
  const card = (side) => element("span", "guide-card", side);
  /** @param {string} text */
  const face = (text) => card(cardFace(text));
  if (layout === "stock") return [face(cards), card(cardBack())];
  if (layout === "fan") return cards.split(" ").map(face);
  return cards.split(" ").map((pile) => element("span", "guide-pile", ...pile.split("/").map(face)));
}

/**
 * One illustration: a strip of table cloth with a captioned scene or several.
 * @param {FigureName} name
 * @param {string[]} captions one for each scene
 * @param {CardWords} words
 */
export function renderFigure(name, captions, words) {
  /** @type {Scene[]} */
  const scenes = FIGURES[name];
  const figures = scenes.map((scene, position) => {
    const cards = element("div", `guide-${scene.layout}`, ...layOut(scene));
    cards.setAttribute("role", "img");
    cards.setAttribute("aria-label", describe(scene, words));
    const caption = element("figcaption", scene.verdict ? `guide-${scene.verdict}` : "", captions[position] ?? "");
    return element("figure", "", cards, caption);
  });
  return element("div", "guide-cloth", ...figures);
}
