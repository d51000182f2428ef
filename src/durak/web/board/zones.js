// How the board is divided. Zones depend on its size and the number of seats, never on the cards,
// so nothing jumps during a game. On a phone the table makes room for notes; the hand never moves.

/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/**
 * @typedef {object} Zones
 * @property {"tall" | "low" | "roomy"} shape a phone upright, a phone on its side, or a desktop
 * @property {Box[]} seats the other players, clockwise from the left
 * @property {number} plate the height of a name plate
 * @property {Box} cloth
 * @property {Box} stock
 * @property {Box} discards
 * @property {Box} table
 * @property {Box} prompt
 * @property {Box} hand
 * @property {Box} log
 * @property {Box} notes the most that hints and lessons may take
 * @property {Box} overlay where a panel may lie and hide no face
 * @property {Box} dock the player's own seat and buttons
 */

const LEAST_TABLE = 64; // pixels of height that notes leave to the cards in play

/** @type {(x: number, y: number, w: number, h: number) => Box} */
const box = (x, y, w, h) => ({ x, y, w, h });

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/**
 * @param {Box} row
 * @param {number} count
 */
function columns({ x, y, w, h }, count) {
  return Array.from({ length: count }, (_, index) => box(x + (index * w) / count, y, w / count, h));
}

/** @type {(width: number, height: number, others: number, open: boolean, notes: number) => Zones} */
function tall(width, height, others, open, notes) {
  const plate = width < 600 ? 31 : 40;
  // A portrait grows with its seat's height, and must leave room for its badges. Open hands take
  // its place, and borrow from the near hand to be readable.
  const borrowed = open && others > 1 ? height * 0.05 : 0;
  const seats = borrowed ? height * 0.23 : Math.min(clamp(height * 0.17, 84, 170), plate + (width / others) * 0.84);
  const piles = clamp(height * 0.11, 52, 120);
  const dock = clamp(height * 0.085, 54, 76);
  const hand = clamp(height * 0.245 - borrowed, 124, 260);
  const prompt = clamp(height * 0.055, 34, 56);
  const pilesTop = seats + 10;
  const handTop = height - dock - hand;
  const notesRoom = Math.max(piles, handTop - prompt - pilesTop - LEAST_TABLE);
  const tableTop = pilesTop + clamp(notes, piles, notesRoom) + 6;
  const [stock, discards] = [piles * 1.3, piles * 0.95];
  return {
    shape: "tall",
    seats: columns(box(2, 4, width - 4, seats), others),
    plate,
    cloth: box(-width * 0.3, seats * 0.48, width * 1.6, height * 1.3),
    stock: box(10, pilesTop, stock, piles),
    notes: box(stock + 16, pilesTop, width - stock - 22, notesRoom),
    log: box(stock + 18, pilesTop, width - stock - discards - 32, piles),
    discards: box(width - discards - 8, pilesTop, discards, piles),
    table: box(8, tableTop, width - 16, handTop - prompt - tableTop),
    prompt: box(8, handTop - prompt, width - 16, prompt),
    hand: box(6, handTop, width - 12, hand - 3),
    overlay: box(12, pilesTop + 2, width - 24, height - dock - pilesTop - 8),
    dock: box(0, height - dock, width, dock),
  };
}

/** @type {(width: number, height: number, others: number, open: boolean, notes: number) => Zones} */
function low(width, height, others, open, notes) {
  const seats = clamp(height * 0.23, 70, 120);
  const hand = clamp(height * 0.33, 118, 170);
  const [prompt, dock] = [32, clamp(width * 0.22, 146, 180)];
  const handTop = height - hand - 4;
  const [top, middle] = [seats + 6, handTop - prompt - seats - 6];
  const pile = Math.min(middle, width * 0.115);
  const pileTop = top + (middle - pile) / 2;
  const log = (width - dock) * 0.4;
  const notesLeft = width * 0.62;
  const crowded = notes > 0 && (others > 1 || open);
  const [tableLeft, tableRight] = [pile * 1.3 + 16, notes > top ? notesLeft - 4 : width - pile * 0.95 - 14];
  return {
    shape: "low",
    seats: columns(crowded ? box(2, 2, notesLeft - 4, seats) : box(width * 0.04, 2, width * 0.92, seats), others),
    plate: 29,
    cloth: box(-width * 0.12, seats * 0.45, width * 1.24, height * 1.4),
    stock: box(10, pileTop, pile * 1.3, pile),
    table: box(tableLeft, top, tableRight - tableLeft, middle),
    discards: box(width - pile * 0.95 - 8, pileTop, pile * 0.95, pile),
    notes: box(notesLeft, 4, width - notesLeft - 4, handTop - prompt - 8),
    log: box(8, handTop - prompt, log - 8, prompt),
    prompt: box(log + 4, handTop - prompt, width - dock - log - 8, prompt),
    hand: box(6, handTop, width - dock - 12, hand),
    overlay: box(8, top + 2, width - dock - 10, height - top - 8),
    dock: box(width - dock, handTop - prompt + 4, dock, hand + prompt),
  };
}

/** @type {(width: number, height: number, others: number, open: boolean) => Zones} */
function roomy(full, height, others, open) {
  const width = Math.min(full, height * 2);
  const left = (full - width) / 2;
  const seats = clamp(height * 0.2, 112, 200);
  const hand = clamp(height * 0.27, 150, 300);
  const [prompt, corner] = [clamp(height * 0.065, 40, 60), clamp(width * 0.19, 180, 290)];
  const handTop = height - hand - 14;
  const [top, middle] = [seats + 24, handTop - prompt - seats - 24];
  const side = others > 2 ? width * 0.135 : width * 0.09;
  const pile = Math.min(middle * 0.55, width * 0.095);
  const pileTop = top + (middle - pile) / 2;
  const flank = (/** @type {number} */ x) => box(x, top + (middle - seats) / 2, side - 8, seats);
  const far = columns(box(left + width * 0.2, 10, width * 0.6, seats), others > 2 ? others - 2 : others);
  const [rim, rimTop] = [width * 0.06, 10 + seats * 0.46];
  const tableLeft = side + 28 + pile * 1.3;
  // Where seats fill the top, notes take the log's corner. Open cards need more room than a portrait.
  const underSeats = top + (middle + Math.max(seats, pile)) / 2 + 8;
  const notesLeft = width * (open ? 0.71 : 0.66);
  const notes =
    others > 1
      ? box(left + 12, underSeats, corner + 8, height - underSeats - 12)
      : box(left + notesLeft, 12, width - notesLeft - 12, top + middle);
  return {
    shape: "roomy",
    seats: others > 2 ? [flank(left + 4), ...far, flank(left + width - side + 4)] : far,
    plate: 42,
    cloth: box(left + rim, rimTop, width - 2 * rim, handTop + hand * 0.45 - rimTop),
    stock: box(left + side + 14, pileTop, pile * 1.3, pile),
    table: box(left + tableLeft, top, width - 2 * tableLeft, middle),
    discards: box(left + width - side - 20 - pile, pileTop, pile * 0.95, pile),
    prompt: box(left + corner + 24, handTop - prompt, width - 2 * corner - 48, prompt),
    hand: box(left + corner + 24, handTop, width - 2 * corner - 48, hand),
    notes,
    log: box(left + 16, height - 176, corner, 160),
    overlay: box(left + corner + 24, top, width - 2 * corner - 48, height - top - 14),
    dock: box(left + width - corner - 16, height - 192, corner, 176),
  };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} others the number of seats besides the near one
 * @param {boolean} [open] whether their cards are face up
 * @param {number} [notes] the height of the notes on show
 */
export function divide(width, height, others, open = false, notes = 0) {
  if (width < height * 1.15 || width < 480) return tall(width, height, others, open, notes);
  if (height < 540 || width < 860) return low(width, height, others, open, notes);
  return roomy(width, height, others, open);
}
