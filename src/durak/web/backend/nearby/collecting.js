// Brings a guest's finished games into his own history. He adds a random number to each deal that he agrees to,
// and takes one game for each: the one whose record has that number at his seat. So a host can slip in no others.

import { hosting } from "../../core/paths.js";
import { device } from "../device.js";
import { network } from "../network.js";
import { hasOfflineCopy } from "../offline-copy.js";
import { backendOver } from "../routes.js";
import { knownTable, knownTables, updateTable } from "./known-tables.js";

/** @import { Export } from "../../core/protocol.js" */
/** @import { Backend } from "../types.js" */

const MOST_OWED = 10;
const FAULTS_OF_THE_GAME = ["bad-record", "bad-message", "bad-seats", "too-large"];

export const owedAt = (/** @type {string} */ table) => knownTable(table)?.owed ?? [];
const unsavedAt = (/** @type {string} */ table) => knownTable(table)?.unsaved ?? [];

/**
 * @param {string} table
 * @param {string | undefined} entropy of a message on its way to the host, if that has any
 */
export function noteEntropy(table, entropy) {
  if (entropy) updateTable(table, { owed: [...new Set([...owedAt(table), entropy])].slice(-MOST_OWED) });
}

/**
 * They are put by at once, since the host may be gone before his own history can be reached.
 * @param {string} table
 * @param {Export[]} games what the host has sent, the latest first
 * @returns {boolean} whether any was owed
 */
export function receiveGames(table, games) {
  const count = owedAt(table).length;
  for (const sent of games.slice(0, MOST_OWED).reverse()) {
    const entropy = /^\[Entropy "(.*)"\]$/m.exec(sent.record)?.[1].split(",")[sent.seat];
    if (!entropy || !owedAt(table).includes(entropy)) continue;
    const game = { ...sent, imported: false, watched: false, on_device: true, rated: null };
    updateTable(table, { owed: owedAt(table).filter((one) => one !== entropy), unsaved: [...unsavedAt(table), game] });
  }
  return owedAt(table).length < count;
}

/**
 * Restoring plays each game through, and works its result out again. What fails is left for the next time.
 * @param {Pick<Backend, "restoreGame">} own
 */
export async function saveGames(own = backendOver(hosting === "device" || hasOfflineCopy() ? device : network)) {
  for (const { id, unsaved = [] } of knownTables()) {
    for (const game of unsaved) {
      const isDone = await own.restoreGame(game).catch(({ code }) => FAULTS_OF_THE_GAME.includes(code));
      const isThis = (/** @type {Export} */ one) => JSON.stringify(one) === JSON.stringify(game);
      if (isDone) updateTable(id, { unsaved: unsavedAt(id).filter((one) => !isThis(one)) });
    }
  }
}
