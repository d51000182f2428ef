// What this browser remembers of the player's seats, and sitting down in another.

import { backend, isDealtAhead, takeDealtAhead } from "../../backend/index.js";
import { currentPath } from "../../core/paths.js";
import { randomHex } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { readStored, writeStored } from "../../core/storage.js";
import { mayLeavePeople } from "./unfinished.js";

/** @import { ListedTable, NewTable } from "../../core/protocol.js" */

/**
 * What was promised and dealt in one game, for the check of its deal.
 * @typedef {object} DealNotes
 * @property {number} game
 * @property {string} commitment
 * @property {string | null} entropy ours, if we sent any
 * @property {boolean} [unconfirmed] it may not have reached the server, or another device may have replaced it
 * @property {boolean} [redeal] whether the table had that custom
 * @property {string[]} [kinds] who sat where during the game
 * @property {{at: number, cards: string[]}[]} seen cards that we were given, and from where in the deck
 */

/**
 * @typedef {object} SavedSeat
 * @property {string} table
 * @property {string} [token] none if the seat was taken in another of the player's browsers
 * @property {boolean} unfinished
 * @property {boolean} [held] the server has shown this browser the seat as its own
 * @property {DealNotes[]} notes on the current deal and the next
 * @property {{commitment: string | null, entropy: string}} [offered] sent on sitting down, and again if that is repeated
 */

const KEPT = 200; // more than the host lists
const IDLE_KEPT = 10; // tables between games, on Home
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

/** The tables that were unfinished when this browser last heard of them, the latest first. */
export function rememberedTables() {
  return savedSeats().flatMap(({ table, unfinished }) => (unfinished ? [table] : []));
}

/** @param {string[]} tables all that the host lists as unfinished, the latest first */
export function rememberTables(tables) {
  const saved = savedSeats();
  const listed = tables.map((table) => ({
    notes: [],
    ...saved.find((one) => one.table === table),
    table,
    unfinished: true,
  }));
  const others = saved.filter(({ table }) => !tables.includes(table)).map((one) => ({ ...one, unfinished: false }));
  writeStored(STORED_AS, { list: [...listed, ...others].slice(0, KEPT) });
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

/** What the player says of himself as he sits down. */
export const personSitting = () => ({ name: settings.name, face: settings.face || null, request: REQUEST });

/**
 * @param {string} table
 * @param {{game: number, commitment: string | null}} next the deal to come; our randomness is drawn only after it is noted
 * @param {number} [seat]
 */
export async function sitDown(table, { game, commitment }, seat) {
  const { offered } = savedSeat(table) ?? {};
  const entropy = offered?.commitment === commitment ? offered.entropy : randomHex();
  updateSavedSeat(table, { offered: { commitment, entropy } });
  const { token } = await backend.sit(table, { ...personSitting(), seat, entropy });
  updateSavedSeat(table, { token: token ?? undefined, unfinished: true });
  // Without a token, another browser was first, and the deal has its randomness instead of ours.
  if (!token || !commitment) return;
  // The deal may have come, and been noted, before this answer.
  const notes = savedSeat(table)?.notes ?? [];
  const noted = { seen: [], ...notes.find((one) => one?.game === game), game, commitment, entropy };
  updateSavedSeat(table, { notes: [noted, ...notes.filter((one) => one?.game === game - 1)] });
}

/**
 * Leave a table and take it off the player's list.
 * @param {ListedTable} table
 */
export async function unlistTable({ table_id: id, phase }) {
  await backend.unlistTable(id);
  // Before the first deal, leaving gives the seat up.
  updateSavedSeat(id, phase === "lobby" ? null : { unfinished: false });
}

/**
 * Games against bots that were dealt and never begun would only pile up, and so would series of long ago.
 * Taking a table off the list leaves it, so one with friends is for the player to take off.
 * @param {ListedTable[]} tables
 */
export function spareTables(tables) {
  const series = tables.filter((table) => table.idle && !table.with_friends);
  return [...tables.filter(({ untouched }) => untouched), ...series.slice(IDLE_KEPT)];
}

/**
 * @param {ListedTable[]} tables
 * @param {string} [left] the one that this tab was at; any other with the player at it is open somewhere else
 */
async function tidyList(tables, left) {
  const spare = spareTables(tables);
  try {
    for (const table of spare) if (table.table_id === left || table.here.length === 0) await unlistTable(table);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {boolean} [atOnce] */
const listTables = (atOnce) =>
  backend.playerTables({ atOnce }).catch((error) => {
    // A host that answers, but has no list to give, may still deal.
    if (error instanceof Refusal && error.code !== "offline") return [];
    throw error;
  });

/**
 * @param {NewTable} request
 * @param {boolean} early whether to take the game that the device has dealt ahead, unless another tab just has
 */
async function sitAtNewTable(request, early) {
  const ahead = early && takeDealtAhead({ request, person: personSitting() });
  if (ahead) {
    const { table, ...deal } = ahead;
    updateSavedSeat(table, { unfinished: true, notes: [{ game: 1, ...deal, seen: [] }] });
    return table;
  }
  const { table, commitment } = await backend.createTable(request);
  await sitDown(table, { game: 1, commitment });
  return table;
}

/**
 * Create a table, take its first seat for a person, and go there, unless the player would rather not leave people.
 * @param {NewTable} request
 * @param {(table: string) => void} [first] what to do before going
 */
export async function openTable(request, first) {
  const early = isDealtAhead({ request, person: personSitting() });
  const unfinished = await listTables(early);
  if (!(await mayLeavePeople(unfinished))) return;
  const from = /^\/t\/([\w-]+)/.exec(currentPath())?.[1];
  const table = await sitAtNewTable(request, early);
  first?.(table);
  await navigate(`/t/${table}`, { replace: from !== undefined || currentPath() === "/find" });
  const others = async () => (early ? await listTables() : unfinished).filter(({ table_id: id }) => id !== table);
  others().then((tables) => tidyList(tables, from));
}
