// This tab's channels to other phones. They outlast its screens, so that Home and the review cost no scan.

import { knownTable } from "./known-tables.js";

/** @import { Guest } from "./hosting.js" */
/** @import { Visit } from "./visiting.js" */

/** @type {{guests: Set<Guest>, visit: Visit | null}} Those whom it serves, and the host whose guest it is. */
export const links = { guests: new Set(), visit: null };

const changes = new EventTarget();

export const reportChange = () => void changes.dispatchEvent(new Event("change"));

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function watchLinks(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

export const guestsAt = (/** @type {string} */ table) => [...links.guests].filter((guest) => guest.table === table);

/** @param {string} table its channel, if that works */
export const visitTo = (table) => (links.visit?.table === table && links.visit.isUp ? links.visit : null);

/** The tables at which this tab is connected to another phone. */
export const linkedTables = () => [...links.guests, links.visit].flatMap((link) => (link?.isUp ? [link.table] : []));

export const hasGuests = () => [...links.guests].some(({ isUp }) => isUp);

/**
 * Whether a guest has no channel to this tab.
 * @param {string} table
 * @param {number} seated how many guests have seats
 */
export function lacksGuest(table, seated) {
  const guests = guestsAt(table);
  return guests.length < seated || guests.some(({ isUp }) => !isUp);
}

/** Whether loading the page again would cost someone a scan. */
export const isLinked = () => linkedTables().length > 0;

/** @param {(table: string) => boolean} [isMeant] */
export function closeLinks(isMeant = () => true) {
  for (const link of [...links.guests, links.visit]) if (link?.table && isMeant(link.table)) link.close();
}

/** Another tab has erased them. */
export const closeForgotten = () => closeLinks((table) => !knownTable(table));
