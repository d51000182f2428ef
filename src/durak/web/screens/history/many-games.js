// Importing a file of many games, which the host has cut into their records.

import { backend } from "../../backend/index.js";
import { t } from "../../core/i18n.js";
import { Refusal } from "../../core/refusal.js";
import { moveDown } from "../../shared/study/fault-words.js";
import { patiently, refusedGame, summed, workThrough } from "./game-by-game.js";
import { ownSeats } from "./own-seats.js";

/** @import { FilePart } from "../../core/protocol.js" */
/** @import { Import } from "./import-summary.js" */

/**
 * @param {FilePart} part
 * @param {() => boolean} waits
 * @returns {Promise<Partial<Import>>}
 */
async function checkGame({ line, record: text, error, fault }, waits) {
  if (text === null) return refusedGame(new Refusal({ code: "bad-record", message: error ?? "", fault }));
  const bytes = new Blob([text]);
  try {
    const record = await patiently(() => backend.checkRecord(bytes), waits);
    return record.known.length > 0 ? { result: "known" } : { bytes, record };
  } catch (refusal) {
    // The host has counted the lines of this game alone.
    if (refusal instanceof Refusal && refusal.details.fault) moveDown(refusal.details.fault, line - 1);
    return refusedGame(refusal);
  }
}

/**
 * @param {string} name of the file
 * @param {FilePart[]} parts
 * @param {Set<string>} ownNames
 * @returns {Promise<Import[]>} its lines in the summary
 */
export async function importGames(name, parts, ownNames) {
  /** @type {Import[]} */
  const games = parts.map((_, index) => ({ name: t("backup.game", { name, number: index + 1 }) }));
  const unread = await workThrough(
    [...parts.keys()],
    async (index, waits) => Object.assign(games[index], await checkGame(parts[index], waits)),
    { caption: "import.checking" },
  );
  const fresh = games.flatMap((game) =>
    game.bytes && game.record ? [{ game, bytes: game.bytes, record: game.record }] : [],
  );
  if (unread || fresh.length === 0) return summed(name, games, unread);
  const records = fresh.map(({ record }) => record);
  const seats = await ownSeats(records, name, ownNames);
  if (!seats) return summed(name, games, { failure: "" });
  const ids = new Set();
  const stop = await workThrough([...fresh.entries()], async ([index, { game, bytes }], waits) => {
    try {
      const { game_id: id } = await patiently(() => backend.importRecord(bytes, seats[index]), waits);
      game.result = ids.has(id) ? "known" : "added";
      ids.add(id);
    } catch (error) {
      Object.assign(game, refusedGame(error));
    }
  });
  return summed(name, games, stop);
}
