// What the page's screens may ask about play between phones.

import { hosting } from "../../core/paths.js";
import { Refusal } from "../../core/refusal.js";
import { hasOfflineCopy } from "../offline-copy.js";
import { isVisited, knownTable } from "./known-tables.js";
import { guestsAt, hasGuests, visitTo, watchLinks } from "./links.js";

export const nearby = {
  /** Only a built site has the library for codes. */
  canJoin: () => hosting !== "server",
  canHost: () => hosting === "device" || (hosting === "both" && hasOfflineCopy()),

  /**
   * What this phone is to a table, if that is for phones nearby.
   * @param {string} table
   */
  roleAt: (table) => (isVisited(table) ? "guest" : knownTable(table) ? "host" : null),
  reachesHost: (/** @type {string} */ table) => visitTo(table) !== null,
  spareCode: (/** @type {string} */ table) => knownTable(table)?.spare ?? undefined,
  hasGuests,
  /**
   * Whether a guest has no channel to this tab.
   * @param {string} table
   * @param {number} seated how many guests have seats
   */
  lacksGuest(table, seated) {
    const guests = guestsAt(table);
    return guests.length < seated || guests.some(({ isUp }) => !isUp);
  },
  watch: watchLinks,

  loadPairing: () => import("./pairing.js").catch(() => Promise.reject(new Refusal({ code: "not-loaded" }))),
};
