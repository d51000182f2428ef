// Bringing in records and histories.

import { backend } from "../../backend/index.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { Refusal } from "../../core/refusal.js";
import { navigate, refresh } from "../../core/router.js";
import { toast } from "../../core/widgets.js";
import { addressOf } from "../../shared/study/past-games.js";
import { restoreHistory } from "./backup.js";
import { patiently } from "./game-by-game.js";
import { readHistory } from "./history-file.js";
import { refusedFor, showSummary } from "./import-summary.js";
import { importGames } from "./many-games.js";
import { ownSeats } from "./own-seats.js";

/** @import { Import } from "./import-summary.js" */

const MOST_FILES = 200;

/**
 * @param {File} file
 * @param {() => boolean} waits
 * @returns {Promise<Partial<Import>>}
 */
async function check(file, waits) {
  const history = await readHistory(file);
  if (history) return "fault" in history ? { result: "refused", ...history } : history;
  const { record_bytes: recordBytes, file_bytes: fileBytes, file_games: count } = host.limits;
  /** @type {Partial<Import>} */
  const tooLarge = { result: "refused", fault: t("import.file-too-large", { count, size: fileBytes / 1024 ** 2 }) };
  if (file.size > fileBytes) return tooLarge;
  // A dropped folder comes as a file that can't be read.
  const content = await file.arrayBuffer().catch(() => null);
  if (!content) return { result: "refused", fault: t("import.not-a-file") };
  const bytes = new Blob([content]);
  try {
    const parts = await patiently(() => backend.splitFile(bytes), waits);
    if (parts.length > 1) return { parts };
    if (file.size > recordBytes)
      return { result: "refused", fault: t("import.too-large", { count: recordBytes / 1024 }) };
    const record = await patiently(() => backend.checkRecord(bytes), waits);
    const [game] = record.known;
    return game ? { result: "known", game } : { bytes, record };
  } catch (error) {
    return error instanceof Refusal && error.code === "too-large" ? tooLarge : refusedFor(error);
  }
}

/**
 * Nothing is stored until the single records' questions have their answers. Files of many games come after them.
 * @param {File[]} files
 * @param {AbortSignal} signal
 * @param {(text: string) => void} showProgress
 */
export async function importRecords(files, signal, showProgress) {
  if (files.length === 0) return;
  if (files.length > MOST_FILES) return toast(t("import.too-many", { count: MOST_FILES }));
  /** @type {Import[]} */
  const imports = [];
  const waits = () => !signal.aborted;
  for (const [index, file] of files.entries()) {
    showProgress(t("import.reading", { number: index + 1, total: files.length }));
    imports.push({ name: file.name, ...(await check(file, waits)) });
  }
  const ownNames = new Set();
  for (const one of imports) {
    const seats = signal.aborted ? null : await ownSeats(one.record ? [one.record] : [], one.name, ownNames);
    if (!seats) return;
    one.seat = seats[0];
  }
  for (const [index, one] of imports.entries()) {
    const { bytes, seat = null } = one;
    if (!bytes) continue;
    showProgress(t("import.adding", { number: index + 1, total: files.length }));
    const stored = patiently(() => backend.importRecord(bytes, seat), waits).then((game) => {
      const repeated = imports.some((other) => other.game?.game_id === game.game_id);
      return { game, result: repeated ? "known" : "added" };
    }, refusedFor);
    Object.assign(one, await stored);
  }
  for (const { name, backup, parts } of [...imports]) {
    if (!backup && !parts) continue;
    const skipped = signal.aborted || imports.some(({ result }) => result === "stopped");
    if (skipped) imports.push({ name, result: "stopped", advice: t("backup.go-on") });
    else if (backup) imports.push(...(await restoreHistory(name, backup)));
    else if (parts) imports.push(...(await importGames(name, parts, ownNames)));
  }
  const added = imports.filter(({ result }) => result === "added");
  if (added.length > 0 && !signal.aborted) {
    if (files.length === 1 && added[0].game) return navigate(addressOf(added[0].game));
    await refresh();
  }
  showSummary(imports);
}
