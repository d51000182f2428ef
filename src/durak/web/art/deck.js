// The deck. A card is 200 by 280 units. Its picture is cut from a sprite sheet that loads once as an image
// (<use> would copy hundreds of nodes into every card). Indices and pips show before any sheet loads.

import FACES from "./faces.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {{image: HTMLImageElement, columns: number, rows: number}} Sheet */

/**
 * While no card showed a sheet, the browser would drop it, and stall a later move to read it again.
 * @param {string} file
 */
const kept = (file) => Object.assign(new Image(), { src: new URL(file, import.meta.url).href });

const COURTS = { image: kept("courts.svg"), columns: 4, rows: 3 };
const FLOURISHES = { image: kept("flourishes.svg"), columns: 3, rows: 1 };
const BACK = { image: kept("back.svg"), columns: 1, rows: 1 };
const [PANEL, WREATH, INLAY] = [0, 1, 2];

const UPSIDE_DOWN = "rotate(180 100 140)";

/** @type {Record<string, string>} */
const RUSSIAN_RANKS = { J: "В", Q: "Д", K: "К", A: "Т" };
/** @type {Record<string, string>} */
const OUTLINES = FACES.outlines;
/** @type {Record<string, string>} */
const INKS = FACES.inks;
/** @type {Record<string, number[][]>} */
const PIPS = FACES.pips;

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

/** @param {...Node} children */
function blankCard(...children) {
  return picture(
    { viewBox: "0 0 200 280", width: "100%", height: "100%", display: "block" },
    shape("rect", FACES.paper),
    ...children,
  );
}

/**
 * One card-sized cell of a sheet.
 * @param {Sheet} sheet
 * @param {number} column
 * @param {number} [row]
 */
function cell({ image, columns, rows }, column, row = 0) {
  const crop = { viewBox: `${column * 200} ${row * 280} 200 280`, width: 200, height: 280 };
  return shape("svg", crop, shape("image", { href: image.src, width: columns * 200, height: rows * 280 }));
}

/** @param {string} suit */
function outline(suit) {
  const path = OUTLINES[suit];
  if (!path) throw new RangeError(`Not a suit: ${suit}`);
  return path;
}

/**
 * @param {string} suit
 * @param {number[]} place
 */
function pip(suit, [x, y, size]) {
  return shape("path", { d: outline(suit), transform: `translate(${x} ${y}) scale(${size / 100})` });
}

/**
 * The rank over the suit.
 * @param {string} label
 * @param {string} suit
 */
function index(label, suit) {
  const text = shape("text", { ...FACES.index, ...(label.length > 1 && FACES.wideIndex) }, label);
  return [text, pip(suit, FACES.indexPip)];
}

/**
 * What lies between the two indices.
 * @param {string} rank
 * @param {string} suit
 */
function body(rank, suit) {
  const pips = PIPS[rank]?.map((place) => pip(suit, place));
  if (!pips) return [cell(COURTS, "CDHS".indexOf(suit), "JQK".indexOf(rank))];
  if (rank === "A") return [cell(FLOURISHES, WREATH), ...pips, cell(FLOURISHES, INLAY)];
  return [cell(FLOURISHES, PANEL), ...pips];
}

/**
 * The face of a card, filling its parent.
 * @param {string} card such as "10H" or "QS"
 * @param {{russian?: boolean}} [options] `russian` writes В Д К Т for J Q K A
 * @returns {SVGSVGElement}
 */
export function cardFace(card, { russian = false } = {}) {
  if (!/^([2-9JQKA]|10)[CDHS]$/.test(card)) throw new RangeError(`Not a card: ${card}`);
  const rank = card.slice(0, -1);
  const suit = card.slice(-1);
  const label = (russian && RUSSIAN_RANKS[rank]) || rank;
  return blankCard(
    shape(
      "g",
      { fill: INKS[suit] },
      ...body(rank, suit),
      ...index(label, suit),
      shape("g", { transform: UPSIDE_DOWN }, ...index(label, suit)),
    ),
  );
}

/**
 * The back of a card, filling its parent.
 * @returns {SVGSVGElement}
 */
export function cardBack() {
  return blankCard(cell(BACK, 0));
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
