// The seats that this browser holds, and sitting down in another.

import { api, randomHex } from "../core/api.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { recall, remember } from "../core/storage.js";

/** @import { Notes } from "./fairness.js" */

/**
 * @typedef {object} Ticket
 * @property {string} table
 * @property {string} token
 * @property {boolean} unfinished
 * @property {Notes[]} notes on the current deal and the next
 */

const KEPT = 100;

/** @returns {Ticket[]} the latest first */
function tickets() {
  const { list } = recall("tickets");
  const sound = (/** @type {any} */ ticket) =>
    typeof ticket?.table === "string" && typeof ticket.token === "string" && Array.isArray(ticket.notes);
  return Array.isArray(list) ? list.filter(sound) : [];
}

/** @param {string} table */
export function ticketFor(table) {
  return tickets().find((ticket) => ticket.table === table);
}

/** The table to offer on the home screen. */
export function unfinishedTable() {
  const [latest] = tickets();
  return latest?.unfinished ? latest.table : null;
}

/**
 * @param {string} table
 * @param {Partial<Ticket> | null} changes `null` throws the ticket away
 */
export function updateTicket(table, changes) {
  const others = tickets().filter((ticket) => ticket.table !== table);
  const list = changes ? [{ ...ticketFor(table), ...changes, table }, ...others] : others;
  remember("tickets", { list: list.slice(0, KEPT) });
}

/**
 * @param {string} table
 * @param {{game: number, commitment: string | null}} next the deal to come; our randomness is drawn only after it is noted
 * @param {number} [seat]
 */
export async function sitDown(table, { game, commitment }, seat) {
  const entropy = randomHex();
  const { token } = await api(`/tables/${table}/seats`, { name: settings.name, seat, entropy });
  const notes = commitment ? [{ game, commitment, entropy, seen: [] }] : [];
  updateTicket(table, { token, unfinished: true, notes });
}

/**
 * Create a table, take its first seat for a person, and go there.
 * @param {object} request the body of POST /api/tables
 * @param {(table: string) => void} [first] what to do before going
 */
export async function openTable(request, first) {
  const { table, commitment } = await api("/tables", request);
  await sitDown(table, { game: 1, commitment });
  first?.(table);
  await navigate(`/t/${table}`, { replace: location.pathname.startsWith("/t/") });
}
