// What this browser remembers of the tables that it hosts for other phones, or has joined on another.

import { host, rulesFrom } from "../../core/host.js";
import { FACES } from "../../core/settings.js";
import { readStored, writeStored } from "../../core/storage.js";

/** @import { Export, ListedTable, TableView } from "../../core/protocol.js" */

/**
 * @typedef {object} KnownTable
 * @property {string} id
 * @property {ListedTable | null} [listing] its line on Home
 * @property {string} [key] by which the host knows this guest; it is for this table alone
 * @property {string[]} [owed] this guest's random numbers for the deals whose games he has not been sent yet
 * @property {Export[]} [unsaved] the games that he has been sent, until his history has them
 * @property {string | null} [spare] an unused code of the host's, which saves a scan if the channel is lost
 * @property {string} [ended] the latest game that this host has seen finished
 * @property {string[]} [missed] the seats and names of his guests who were cut off when a game ended, and still are
 */

/** On a guest's phone it stands before the host's id, so that no host can pass a table off as one of his others. */
export const VISITED = "near-";
const STORED_AS = "nearby";
const KEPT = 20;
const IDLE_LISTED_MS = 24 * 3600_000;

export const isVisited = (/** @type {string} */ table) => table.startsWith(VISITED);

/** @returns {KnownTable[]} the latest first */
export function knownTables() {
  const { tables } = readStored(STORED_AS);
  return Array.isArray(tables) ? tables.filter((table) => typeof table?.id === "string") : [];
}

export const knownTable = (/** @type {string} */ id) => knownTables().find((table) => table.id === id);

/** @param {KnownTable} table */
export function addTable(table) {
  const others = knownTables().filter(({ id }) => id !== table.id);
  writeStored(STORED_AS, { tables: [table, ...others].slice(0, KEPT) });
}

/**
 * One that has been erased stays so.
 * @param {string} id
 * @param {Partial<KnownTable>} changes
 */
export function updateTable(id, changes) {
  const known = knownTable(id);
  if (known) addTable({ ...known, ...changes });
}

/** There is no link to come back by, so a table is listed for a day even if its only game is over. */
export function listings() {
  const isStale = (/** @type {ListedTable} */ { idle, series, time }) =>
    idle && !series && Date.now() - Date.parse(time ?? "") > IDLE_LISTED_MS;
  return knownTables().flatMap(({ listing }) => (listing && !isStale(listing) ? [listing] : []));
}

/**
 * Home draws this at every visit, so nothing in it is taken on the host's word.
 * @param {TableView} view
 * @returns {ListedTable | null}
 */
export function listingOf(view) {
  const seats = view.seats
    .slice(0, Math.max(...host.options.players))
    .map(({ name, kind, open, ready, face }, seat) => ({
      name: String(name).slice(0, 2 * host.limits.name_chars),
      kind: host.levels.includes(kind) ? kind : "human",
      character: null,
      face: FACES.find((known) => known === face),
      open: Boolean(open),
      ready: Boolean(ready),
      durak: Number(view.tally.durak[seat]) || 0,
    }));
  const [seat, turn] = [view.seat, view.turn].map((one) => ([...seats.keys()].includes(one ?? -1) ? one : null));
  if (seat === null) return null;
  const phase = view.phase === "playing" || view.phase === "lobby" ? view.phase : "over";
  return {
    rules: rulesFrom(view.next_rules, host.presets.duel),
    preset: null,
    table_id: view.table_id,
    phase,
    time: new Date().toISOString(),
    seat,
    turn,
    moves: 0,
    resigned: false,
    seats,
    here: [],
    with_friends: true,
    one_phone: false,
    rated: false,
    idle: phase === "over" && !seats.some(({ ready }) => ready),
    series: view.game > 1,
    missed_result: null,
    untouched: false,
  };
}
