// A spot for every card of a scene: pure geometry.

import { settings } from "../core/settings.js";
import { sortHand } from "./notation.js";
import { clamp } from "./zones.js";

/** @import { Scene } from "./scene.js" */
/** @import { Box, Zones } from "./zones.js" */
/** @typedef {{x: number, y: number, w: number, angle: number}} Spot The centre, the width and degrees. */
/** @typedef {Spot & {pile: string, card: string | null, z: number, buried?: boolean}} Place `buried` is not worth painting. */

export const TALLNESS = 1.4;
/** @type {Record<string, {w: number, h: number}>} The share of a card's width and height that its index fills. */
const INDEX = { classic: { w: 0.32, h: 0.4 }, plain: { w: 0.44, h: 0.55 } };
/** A covering card lies this far to the right and down, in card widths, so both can be read. */
const coverShift = () => ({ x: INDEX[settings.deck].w + 0.02, y: 0.14 });

/** @type {(count: number) => number[]} */
const range = (count) => Array.from({ length: count }, (_, index) => index);

/**
 * The number of rows that gives the widest cards. Another row has to earn its place.
 * @param {number} most
 * @param {(rows: number) => number} widthIn
 */
function bestRows(most, widthIn) {
  let rows = 1;
  for (let more = 2; more <= most; more++) if (widthIn(more) > widthIn(rows) * 1.02) rows = more;
  return rows;
}

/**
 * Cards held face up: one fan if every index fits, or else rows.
 * @param {number} count
 * @param {Box} zone
 * @returns {Spot[]}
 */
function spread(count, zone) {
  const corner = INDEX[settings.deck];
  const widthIn = (/** @type {number} */ rows) =>
    Math.min(
      zone.h / TALLNESS / (rows === 1 ? 1.14 : 1 + corner.h * (rows - 1)),
      zone.w / ((rows === 1 ? 1.24 : 1) + corner.w * (Math.ceil(count / rows) - 1)),
    );
  const rows = bestRows(4, widthIn);
  const [w, perRow] = [widthIn(rows), Math.ceil(count / rows)];
  const tall = w * TALLNESS;
  const step = Math.min(w * 0.68, (zone.w - w * (rows === 1 ? 1.24 : 1)) / Math.max(1, perRow - 1));
  const rowStep = rows === 1 ? 0 : Math.min(tall * 0.6, (zone.h - tall) / (rows - 1));
  const tilt = rows === 1 ? Math.min(9, (count - 1) * 2) : 0;
  const arch = (tall * tilt) / 115;
  const top = zone.y + zone.h - tall / 2 - rowStep * (rows - 1) - arch * 1.65;
  return range(count).map((index) => {
    const row = Math.floor(index / perRow);
    const half = (Math.min(perRow, count - row * perRow) - 1) / 2;
    const offset = (index % perRow) - half;
    const lean = half ? offset / half : 0;
    return { x: zone.x + zone.w / 2 + offset * step, y: top + row * rowStep + arch * lean ** 2, w, angle: lean * tilt };
  });
}

/**
 * Backs fanned out behind an avatar.
 * @param {number} count
 * @param {Box} zone
 * @returns {Spot[]}
 */
function fanBehindAvatar(count, zone) {
  const w = Math.min(zone.h * 0.52, zone.w * 0.44);
  const half = (count - 1) / 2;
  const reach = clamp(zone.w / 2 - w * 0.82, 0, Math.min(half * w * 0.36, w * 1.7));
  const tilt = Math.min(26, half * 9);
  return range(count).map((index) => {
    const lean = half ? (index - half) / half : 0;
    const y = zone.y + w * 0.72 + (w * lean ** 2 * tilt) / 90;
    return { x: zone.x + zone.w / 2 + lean * reach, y, w, angle: lean * tilt };
  });
}

/**
 * The attacking cards of a bout.
 * @param {number} count
 * @param {Zones} zones
 * @returns {Spot[]}
 */
export function pairSpots(count, { table, hand }) {
  const shift = coverShift();
  const cell = { w: 1 + shift.x + 0.2, h: TALLNESS + shift.y + 0.16 };
  const widthIn = (/** @type {number} */ rows) =>
    Math.min(hand.h * 0.58, table.h / rows / cell.h, table.w / Math.max(2.5, Math.ceil(count / rows)) / cell.w);
  const rows = bestRows(2, widthIn);
  const [w, perRow] = [widthIn(rows), Math.ceil(count / rows)];
  const step = Math.min(w * cell.w * 1.15, table.w / perRow);
  return range(count).map((index) => {
    const row = Math.floor(index / perRow);
    const column = (index % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2;
    return {
      x: table.x + table.w / 2 + column * step - (w * (shift.x + 0.03)) / 2,
      y: table.y + table.h / 2 + (row - (rows - 1) / 2) * w * cell.h - (w * shift.y) / 2,
      w,
      angle: -3,
    };
  });
}

/**
 * @param {Scene} scene
 * @param {Box} zone
 * @returns {Place[]}
 */
function stock({ stock: count, trumpCard }, zone) {
  const w = zone.h / TALLNESS;
  const [x, y] = [zone.x + w / 2, zone.y + zone.h / 2];
  const trump = count > 0 && trumpCard ? [{ x: zone.x + zone.w - zone.h / 2, y, w, angle: 90, card: trumpCard }] : [];
  const backs = range(count - trump.length).map((index) => {
    const lift = (Math.floor(index / 4) * w) / 110;
    return {
      x: x - lift,
      y: y - lift,
      w,
      angle: 0,
      card: null,
      buried: index % 4 > 0 && index + trump.length < count - 1,
    };
  });
  return [...trump, ...backs].map((spot, z) => ({ ...spot, pile: "stock", z }));
}

/**
 * @param {number} count
 * @param {Box} zone
 * @returns {Place[]}
 */
function discards(count, zone) {
  const w = zone.h * 0.58;
  // An untidy heap, but always the same one.
  return range(count).map((z) => ({
    x: zone.x + zone.w / 2 + Math.sin(z * 7) * w * 0.07,
    y: zone.y + zone.h / 2 + Math.cos(z * 5) * w * 0.05,
    w,
    angle: Math.sin(z * 2.4 + 1) * 20,
    pile: "discards",
    card: null,
    z,
    buried: z > 4 && z < count - 1,
  }));
}

/**
 * The seats other than the near one, clockwise, as `Zones.seats` has them.
 * @param {number} near
 * @param {number} players
 */
export function otherSeats(near, players) {
  return range(players - 1).map((index) => (near + 1 + index) % players);
}

/**
 * @param {Scene} scene
 * @param {Zones} zones
 * @param {{near: number, trump: string, spare: boolean}} options `spare` keeps room for one more pair
 * @returns {Place[]}
 */
export function placeCards(scene, zones, { near, trump, spare }) {
  const others = otherSeats(near, scene.hands.length);
  const hands = scene.hands.flatMap((hand, seat) => {
    const open = hand.every(Boolean);
    const cards = open ? sortHand(/** @type {string[]} */ (hand), trump) : hand;
    const zone = zones.seats[others.indexOf(seat)];
    const inset = open ? 5 : 2;
    const spots = zone
      ? (open ? spread : fanBehindAvatar)(hand.length, {
          ...zone,
          x: zone.x + inset,
          w: zone.w - 2 * inset,
          h: zone.h - zones.plate,
        })
      : spread(hand.length, zones.hand);
    const [pile, floor] = zone ? [`seat-${seat}`, 0] : ["hand", 200];
    return spots.map((spot, index) => ({ ...spot, pile, card: cards[index], z: floor + index }));
  });
  const spots = pairSpots(scene.table.length + Number(spare), zones);
  const shift = coverShift();
  const table = scene.table.flatMap(({ attack, cover }, index) => {
    const under = { ...spots[index], pile: "table", card: attack, z: 100 + 2 * index };
    const over = { x: under.x + under.w * shift.x, y: under.y + under.w * shift.y, angle: 6, z: under.z + 1 };
    return cover ? [under, { ...under, ...over, card: cover }] : [under];
  });
  return [...table, ...hands, ...stock(scene, zones.stock), ...discards(scene.discards, zones.discards)];
}
