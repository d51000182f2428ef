// The deck. A card is 200 by 280 units. Its picture is cut from a sprite sheet that loads once as an image
// (<use> would copy hundreds of nodes into every card). Indices and pips show before any sheet loads.
// Faces follow the settings. board/cards.css colours their ink, dims them and shows their seals.

import { onChange, settings } from "../core/settings.js";
import FACES from "./faces.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {{image: HTMLImageElement, columns: number, rows: number, look: string}} Sheet */

/**
 * While no card showed a sheet, the browser would drop it, and stall a later move to read it again.
 * @param {string} file
 */
const kept = (file) => Object.assign(new Image(), { src: new URL(file, import.meta.url).href });

const COURTS = { image: kept("courts.svg"), columns: 5, rows: 3, look: "court" };
const FLOURISHES = { image: kept("flourishes.svg"), columns: 3, rows: 1, look: "flourish" };
const BACK = { image: kept("back.svg"), columns: 1, rows: 1, look: "back" };
const [PANEL, WREATH, INLAY] = [0, 1, 2];
const BLUE_DIAMONDS = 4;

const UPSIDE_DOWN = "rotate(180 100 140)";

/** @type {Record<string, string>} */
const RUSSIAN_RANKS = { J: "В", Q: "Д", K: "К", A: "Т" };
/** @type {Record<string, string>} */
const OUTLINES = FACES.outlines;
/** @type {Record<string, string>} */
const INKS = FACES.inks;
/** @type {Record<string, number[][]>} */
const PIPS = FACES.pips;
/** @type {Record<string, string>} */
const HATS = FACES.plain.hats;
/** A rosette with twelve points, which a pip of 100 units fits into. */
const SEAL = Array.from({ length: 24 }, (_, point) => {
  const [radius, angle] = [point % 2 ? 60 : 73, (point * Math.PI) / 12];
  return [radius * Math.sin(angle), radius * Math.cos(angle)].map(Math.round);
}).join(" ");

/** @param {string} rank */
export const rankLabel = (rank) => (settings.indices === "russian" && RUSSIAN_RANKS[rank]) || rank;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
function picture(attributes, ...children) {
  return /** @type {SVGSVGElement} */ (shape("svg", { "aria-hidden": "true", ...attributes }, ...children));
}

/**
 * @param {Record<string, string>} attributes
 * @param {Node} print
 */
function blankCard(attributes, print) {
  return picture(
    { viewBox: "0 0 200 280", width: "100%", height: "100%", display: "block", ...attributes },
    shape("rect", FACES.paper),
    print,
  );
}

/**
 * One card-sized cell of a sheet.
 * @param {Sheet} sheet
 * @param {number} column
 * @param {number} [row]
 */
function cell({ image, columns, rows, look }, column, row = 0) {
  const crop = { class: look, viewBox: `${column * 200} ${row * 280} 200 280`, width: 200, height: 280 };
  return shape("svg", crop, shape("image", { href: image.src, width: columns * 200, height: rows * 280 }));
}

/** @param {string} suit */
function outline(suit) {
  const path = OUTLINES[suit];
  if (!path) throw new RangeError(`Not a suit: ${suit}`);
  return path;
}

/** @param {number[]} place */
const transformTo = ([x, y, size]) => `translate(${x} ${y}) scale(${size / 100})`;

/**
 * @param {string} suit
 * @param {number[]} place
 */
function pip(suit, place) {
  return shape("path", { d: outline(suit), transform: transformTo(place) });
}

/**
 * The rank over the suit, which has a seal behind it if it is trumps.
 * @param {string} rank
 * @param {string} suit
 * @param {Pick<typeof FACES, "index" | "wideIndex" | "indexPip">} deck
 */
function index(rank, suit, deck) {
  const seal = shape("polygon", { class: "seal", points: SEAL, transform: transformTo(deck.indexPip) });
  const text = shape("text", { ...deck.index, ...(rank === "10" && deck.wideIndex) }, rankLabel(rank));
  return [seal, text, pip(suit, deck.indexPip)];
}

/**
 * What lies between the two indices of the classic deck.
 * @param {string} rank
 * @param {string} suit
 */
function body(rank, suit) {
  const pips = PIPS[rank]?.map((place) => pip(suit, place));
  const column = suit === "D" && settings.suits === "four" ? BLUE_DIAMONDS : "CDHS".indexOf(suit);
  if (!pips) return [cell(COURTS, column, "JQK".indexOf(rank))];
  if (rank === "A") return [cell(FLOURISHES, WREATH), ...pips, cell(FLOURISHES, INLAY)];
  return [cell(FLOURISHES, PANEL), ...pips];
}

/** @type {Record<string, (rank: string, suit: string) => Node[]>} */
const DECKS = {
  classic: (rank, suit) => [
    ...body(rank, suit),
    ...index(rank, suit, FACES),
    shape("g", { transform: UPSIDE_DOWN }, ...index(rank, suit, FACES).slice(1)),
  ],
  plain: (rank, suit) => [
    ...index(rank, suit, FACES.plain),
    ...(HATS[rank] ? [shape("path", { d: HATS[rank] })] : []),
    pip(suit, FACES.plain.pip),
  ],
};

/** @param {string} card */
function printOf(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  return shape("g", { fill: INKS[suit] }, ...DECKS[settings.deck](rank, suit));
}

/**
 * The face of a card, filling its parent.
 * @param {string} card such as "10H" or "QS"
 * @returns {SVGSVGElement}
 */
export function cardFace(card) {
  if (!/^([2-9JQKA]|10)[CDHS]$/.test(card)) throw new RangeError(`Not a card: ${card}`);
  return blankCard({ class: `suit-${card.slice(-1)}`, "data-face": card }, printOf(card));
}

onChange(({ deck, suits, indices, language }) => {
  const outdated = deck || indices || language ? "[data-face]" : suits && "[data-face].suit-D";
  for (const face of outdated ? document.querySelectorAll(outdated) : []) {
    face.lastChild?.replaceWith(printOf(String(face.getAttribute("data-face"))));
  }
});

/**
 * The back of a card, filling its parent.
 * @returns {SVGSVGElement}
 */
export function cardBack() {
  return blankCard({}, cell(BACK, 0));
}

/**
 * A suit symbol in the current text colour, 1em square unless styled.
 * @param {string} suit "C", "D", "H" or "S"
 * @returns {SVGSVGElement}
 */
export function suitIcon(suit) {
  return picture(
    { viewBox: "-50 -50 100 100", width: "1em", height: "1em", fill: "currentColor" },
    shape("path", { d: outline(suit) }),
  );
}
