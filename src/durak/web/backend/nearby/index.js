// What the page's screens may ask about play between phones.

import { hosting } from "../../core/paths.js";
import { Refusal } from "../../core/refusal.js";
import { hasOfflineCopy } from "../offline-copy.js";
import { isVisited, knownTable } from "./known-tables.js";
import { hasGuests, lacksGuest, linkedTables, watchLinks } from "./links.js";

export const nearby = {
  /** Only a built site has the library for codes. */
  canJoin: () => hosting !== "server",
  canHost: () => hosting === "device" || (hosting === "both" && hasOfflineCopy()),

  /**
   * What this phone is to a table, if that is for phones nearby.
   * @param {string} table
   */
  roleAt: (table) => (isVisited(table) ? "guest" : knownTable(table) ? "host" : null),
  /** Whether this tab is connected to the table's host, or to any of its guests. */
  isLinkedAt: (/** @type {string} */ table) => linkedTables().includes(table),
  spareCode: (/** @type {string} */ table) => knownTable(table)?.spare ?? undefined,
  hasGuests,
  lacksGuest,
  /** Whether a guest may be without a game that he has played at this host's table. */
  owesGame: (/** @type {string} */ table) => Boolean(knownTable(table)?.missed?.length),
  watch: watchLinks,

  loadPairing: () => import("./pairing.js").catch(() => Promise.reject(new Refusal({ code: "not-loaded" }))),
};
