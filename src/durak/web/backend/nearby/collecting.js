// Brings a guest's finished games into his own history. He adds a random number to each deal that he agrees to,
// and takes one game for each: the one whose record has that number at his seat. So a host can slip in no others.

import { hosting } from "../../core/paths.js";
import { device } from "../device.js";
import { network } from "../network.js";
import { hasOfflineCopy } from "../offline-copy.js";
import { backendOver } from "../routes.js";
import { knownTable, updateTable } from "./known-tables.js";

/** @import { Export } from "../../core/protocol.js" */
/** @import { Backend } from "../types.js" */

const MOST_OWED = 10;

const owedAt = (/** @type {string} */ table) => knownTable(table)?.owed ?? [];

/**
 * @param {string} table
 * @param {string | undefined} entropy of a message on its way to the host, if that has any
 */
export function noteEntropy(table, entropy) {
  if (entropy) updateTable(table, { owed: [...new Set([...owedAt(table), entropy])].slice(-MOST_OWED) });
}

/**
 * @param {string} table
 * @param {() => Promise<Export[]>} askHost for his latest games, the latest first
 * @param {Pick<Backend, "lacksGame" | "restoreGame">} own
 */
export async function collectGames(
  table,
  askHost,
  own = backendOver(hosting === "device" || hasOfflineCopy() ? device : network),
) {
  if (owedAt(table).length === 0) return;
  for (const sent of (await askHost()).slice(0, MOST_OWED).reverse()) {
    const entropy = /^\[Entropy "(.*)"\]$/m.exec(sent.record)?.[1].split(",")[sent.seat];
    if (!entropy || !owedAt(table).includes(entropy)) continue;
    const game = { ...sent, imported: false, watched: false, on_device: true };
    // It isn't lacking if he has removed it. Restoring plays it through, and works its result out again.
    if (await own.lacksGame(game)) await own.restoreGame(game);
    updateTable(table, { owed: owedAt(table).filter((one) => one !== entropy) });
  }
}
