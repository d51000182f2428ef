// The seats that this browser holds, and sitting down in another.

import { backend } from "../backend/index.js";
import { currentPath } from "../core/paths.js";
import { randomHex } from "../core/random.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { readStored, writeStored } from "../core/storage.js";

/** @import { TableRequest } from "../backend/types.js" */

/**
 * What was promised and dealt in one game, for the check of its deal.
 * @typedef {object} DealNotes
 * @property {number} game
 * @property {string} commitment
 * @property {string | null} entropy ours, if we sent any
 * @property {string[]} [kinds] who sat where during the game
 * @property {{at: number, cards: string[]}[]} seen cards that we were given, and from where in the deck
 */

/**
 * @typedef {object} SavedSeat
 * @property {string} table
 * @property {string} [token] none if the seat was taken in another of the player's browsers
 * @property {boolean} unfinished
 * @property {DealNotes[]} notes on the current deal and the next
 * @property {{commitment: string | null, entropy: string}} [offered] sent on sitting down, and again if that is repeated
 */

const KEPT = 100;
const STORED_AS = "tickets"; // the name that players' browsers already have
const REQUEST = "page"; // always the same, so that no tap, tab or device gives a player a second seat

/** @returns {SavedSeat[]} the latest first */
function savedSeats() {
  const { list } = readStored(STORED_AS);
  const valid = (/** @type {any} */ saved) =>
    typeof saved?.table === "string" && typeof (saved.token ?? "") === "string" && Array.isArray(saved.notes);
  return Array.isArray(list) ? list.filter(valid) : [];
}

/** @param {string} table */
export function savedSeat(table) {
  return savedSeats().find((saved) => saved.table === table);
}

/** The table to offer on the home screen. */
export function unfinishedTable() {
  const [latest] = savedSeats();
  return latest?.unfinished ? latest.table : null;
}

/**
 * @param {string} table
 * @param {Partial<SavedSeat> | null} changes `null` forgets the seat
 */
export function updateSavedSeat(table, changes) {
  const others = savedSeats().filter((saved) => saved.table !== table);
  const list = changes ? [{ unfinished: false, notes: [], ...savedSeat(table), ...changes, table }, ...others] : others;
  writeStored(STORED_AS, { list: list.slice(0, KEPT) });
}

/**
 * @param {string} table
 * @param {{game: number, commitment: string | null}} next the deal to come; our randomness is drawn only after it is noted
 * @param {number} [seat]
 */
export async function sitDown(table, { game, commitment }, seat) {
  const { offered } = savedSeat(table) ?? {};
  const entropy = offered?.commitment === commitment ? offered.entropy : randomHex();
  updateSavedSeat(table, { offered: { commitment, entropy } });
  const { token } = await backend.sit(table, { name: settings.name, seat, entropy, request: REQUEST });
  updateSavedSeat(table, { token: token ?? undefined, unfinished: true });
  // Without a token, another browser was first, and the deal has its randomness instead of ours.
  if (!token || !commitment) return;
  // The deal may have come, and been noted, before this answer.
  const notes = savedSeat(table)?.notes ?? [];
  const noted = { seen: [], ...notes.find((one) => one?.game === game), game, commitment, entropy };
  updateSavedSeat(table, { notes: [noted, ...notes.filter((one) => one?.game === game - 1)] });
}

/**
 * Create a table, take its first seat for a person, and go there.
 * @param {TableRequest} request
 * @param {(table: string) => void} [first] what to do before going
 */
export async function openTable(request, first) {
  const { table, commitment } = await backend.createTable(request);
  await sitDown(table, { game: 1, commitment });
  first?.(table);
  await navigate(`/t/${table}`, { replace: currentPath().startsWith("/t/") });
}
