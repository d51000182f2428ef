// The deck. A card is 200 by 280 units. Its picture is cut from a sprite sheet that loads once as an image
// (<use> would copy hundreds of nodes into every card). Indices and pips show before any sheet loads.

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

const RED = "#c0181c";
const BLACK = "#191514";
const UPSIDE_DOWN = "rotate(180 100 140)";

// 56 units are 16.8 px on a card 60 px wide. These faces all have Cyrillic and full-height digits.
const INDEX_SIZE = 56;
const INDEX_FONT = 'Cambria, Palatino, "Palatino Linotype", P052, "Noto Serif", "Times New Roman", serif';

/** @type {Record<string, string>} Each fits the square from -50 to 50. */
const SUITS = {
  C: "M0-50a23 23 0 0 1 14 41L13-6a23 23 0 1 1-9 25Q5 41 18 49H-18Q-5 41-4 19a23 23 0 1 1-9-25L-14-9A23 23 0 0 1 0-50Z",
  D: "M0-50Q17-22 41 0 17 22 0 50-17 22-41 0-17-22 0-50Z",
  H: "M0 48C-12 26-47 8-47-20-47-50-8-55 0-24 8-55 47-50 47-20 47 8 12 26 0 48Z",
  S: "M0-50C12-29 45-14 45 12 45 35 15 40 4 21Q5 41 18 49H-18Q-5 41-4 21C-15 40-45 35-45 12-45-14-12-29 0-50Z",
};

/** @type {Record<string, string>} */
const RUSSIAN_RANKS = { J: "В", Q: "Д", K: "К", A: "Т" };

/** @type {Record<string, {sides: number[], middle: number[]}>} Heights of pips above the centre. */
const PIPS = {
  2: { sides: [], middle: [72, -72] },
  3: { sides: [], middle: [80, 0, -80] },
  4: { sides: [84, -84], middle: [] },
  5: { sides: [84, -84], middle: [0] },
  6: { sides: [88, 0, -88], middle: [] },
  7: { sides: [92, 0, -92], middle: [46] },
  8: { sides: [92, 0, -92], middle: [46, -46] },
  9: { sides: [102, 36, -36, -102], middle: [0] },
  10: { sides: [102, 34, -34, -102], middle: [68, -68] },
};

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
  const paper = { x: 1, y: 1, width: 198, height: 278, rx: 15, fill: "#fffdf7" };
  return picture(
    { viewBox: "0 0 200 280", width: "100%", height: "100%", display: "block" },
    shape("rect", { ...paper, stroke: "#a99e88", "stroke-width": 2 }),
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
  const path = SUITS[suit];
  if (!path) throw new RangeError(`Not a suit: ${suit}`);
  return path;
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size negative for a pip that hangs upside down
 */
function pip(suit, x, y, size) {
  return shape("path", { d: outline(suit), transform: `translate(${x} ${y}) scale(${size / 100})` });
}

/**
 * The rank over the suit, inside the left 54 units: all that shows of a card in a crowded hand.
 * @param {string} label
 * @param {string} suit
 */
function index(label, suit) {
  const font = { "font-family": INDEX_FONT, "font-size": INDEX_SIZE, "font-weight": 700 };
  const squeeze = { textLength: 47, lengthAdjust: "spacingAndGlyphs" };
  const place = { x: 29, y: 49, "text-anchor": "middle", ...(label.length > 1 && squeeze) };
  return [shape("text", { ...font, ...place }, label), pip(suit, 29, 83, 38)];
}

/**
 * What lies between the two indices.
 * @param {string} rank
 * @param {string} suit
 */
function body(rank, suit) {
  const layout = PIPS[rank];
  if (layout) {
    const size = layout.sides.length ? 35 : 52;
    /** @type {(x: number) => (height: number) => SVGElement} */
    const column = (x) => (height) => pip(suit, x, 140 - height, height < 0 ? -size : size);
    return [
      cell(FLOURISHES, PANEL),
      ...layout.sides.map(column(79)),
      ...layout.middle.map(column(100)),
      ...layout.sides.map(column(121)),
    ];
  }
  if (rank === "A") return [cell(FLOURISHES, WREATH), pip(suit, 100, 140, 92), cell(FLOURISHES, INLAY)];
  return [cell(COURTS, "CDHS".indexOf(suit), "JQK".indexOf(rank))];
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
      { fill: "DH".includes(suit) ? RED : BLACK },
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
