// Saving the whole history to a file, and bringing it back.

import { backend } from "../../backend/index.js";
import { fill, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { button } from "../../core/widgets.js";
import { saveFile } from "../../shared/device/saving-files.js";
import { restorePuzzleMarks, syncPuzzleMarks, today } from "../../shared/player/puzzle-marks.js";
import { patiently, refusedGame, summed, workThrough } from "./game-by-game.js";
import { MOST_GAMES, writeHistory } from "./history-file.js";

/** @import { ExportedGame } from "../../core/protocol.js" */
/** @import { Backup } from "./history-file.js" */
/** @import { Import } from "./import-summary.js" */

/** No file holds them, since the record of an unfinished game would show its hidden cards. */
export const countUnfinished = async () =>
  (await backend.playerTables()).filter(({ phase }) => phase === "playing").length;

/**
 * @param {AbortSignal} signal
 * @param {(text: string) => void} showProgress
 */
async function exportHistory(signal, showProgress) {
  const waits = () => !signal.aborted;
  const puzzles = await syncPuzzleMarks();
  const unfinished = await patiently(countUnfinished, waits);
  let { games, next, damaged } = await patiently(() => backend.exportHistory(), waits);
  while (next !== null && games.length <= MOST_GAMES) {
    showProgress(t("backup.collecting", { count: games.length }));
    const page = await patiently(() => backend.exportHistory(next), waits);
    games.push(...page.games);
    damaged += page.damaged;
    next = page.next;
  }
  const { file, count } = writeHistory({ games, puzzles }, today());
  const gaps = [
    unfinished > 0 && t("backup.unfinished", { count: unfinished }),
    count < games.length && t("backup.latest"),
    damaged > 0 && t("backup.left-out", { count: damaged }),
  ].filter((gap) => gap !== false);
  saveFile(file, t("backup.title"), { contents: t("backup.contents", { count }), gaps });
}

/**
 * @param {AbortSignal} signal
 * @param {string} [key] of its label
 * @param {(busy: boolean) => void} [onBusy]
 */
export function exportButton(signal, key = "backup.export", onBusy) {
  const label = h("span", {}, t(key));
  const save = () => {
    onBusy?.(true);
    return exportHistory(signal, (text) => fill(label, text)).finally(() => {
      fill(label, t(key));
      onBusy?.(false);
    });
  };
  return button([icon("download"), label], userAction(save));
}

/**
 * @param {ExportedGame} game
 * @param {() => boolean} waits
 * @returns {Promise<Partial<Import>>}
 */
async function restoreGame(game, waits) {
  const most = host.limits.record_bytes;
  // A server may hang up on a request that is far too large, which would look like a lost connection.
  if (new Blob([JSON.stringify(game)]).size > 4 * most) {
    return { result: "refused", fault: t("backup.game.too-large", { count: most / 1024 }) };
  }
  try {
    return { result: (await patiently(() => backend.restoreGame(game), waits)).added ? "added" : "known" };
  } catch (error) {
    return refusedGame(error);
  }
}

/**
 * @param {string} name of the file
 * @param {Backup} backup
 * @returns {Promise<Import[]>} its lines in the summary
 */
export async function restoreHistory(name, { games, puzzles }) {
  const imports = games.map((_, index) => ({ name: t("backup.game", { name, number: index + 1 }) }));
  let marks = 0;
  const first = async (/** @type {() => boolean} */ waits) => {
    marks = await patiently(() => restorePuzzleMarks(puzzles, today()), waits);
  };
  // The oldest first, which keeps the order of games that have the same time.
  const stop = await workThrough(
    [...games.keys()].reverse(),
    async (index, waits) => Object.assign(imports[index], await restoreGame(games[index], waits)),
    { first },
  );
  const lines = summed(name, imports, stop);
  if (marks > 0) lines.push({ name, result: "puzzles", count: marks });
  return lines.length > 0 ? lines : [{ name, result: "added", count: 0, advice: t("backup.empty") }];
}
