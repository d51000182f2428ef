// Bringing in records and histories. A record goes as bytes to the host, which works out its encoding.

import { backend } from "../../backend/index.js";
import { nameOf, portraitOf } from "../../board/characters.js";
import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { navigate, refresh } from "../../core/router.js";
import { button, openDialog, toast } from "../../core/widgets.js";
import { addressOf } from "../../shared/past-games.js";
import { restoreHistory } from "./backup.js";
import { readHistory } from "./history-file.js";
import { refusedFor, showSummary } from "./import-summary.js";

/** @import { CheckedRecord } from "../../backend/types.js" */
/** @import { Import } from "./import-summary.js" */

const MOST_FILES = 200;

/**
 * @param {File} file
 * @returns {Promise<Partial<Import>>}
 */
async function check(file) {
  const history = await readHistory(file);
  if (history) return "fault" in history ? { result: "refused", ...history } : history;
  const most = host.limits.record_bytes;
  if (file.size > most) return { result: "refused", fault: t("import.too-large", { count: most / 1024 }) };
  // A dropped folder comes as a file that can't be read.
  const content = await file.arrayBuffer().catch(() => null);
  if (!content) return { result: "refused", fault: t("import.not-a-file") };
  const bytes = new Blob([content]);
  return backend.checkRecord(bytes).then((record) => {
    const [game] = record.known;
    return game ? { result: "known", game } : { bytes, record };
  }, refusedFor);
}

/**
 * @param {CheckedRecord} record
 * @param {string} fileName
 * @param {Set<string>} ownNames those that he has chosen in other files, so that he isn't asked for each
 * @returns {Promise<number | null>} the seat whose result counts as the player's, or null if he won't say
 */
async function whichSeat({ seats }, fileName, ownNames) {
  const people = seats.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
  const own = people.length > 1 ? people.filter((seat) => ownNames.has(seats[seat].name ?? "")) : [people[0] ?? 0];
  if (own.length === 1) return own[0];
  const seating = { seat: null, seats };
  const buttons = people.map((seat) => {
    const label = [portraitOf(seating, seat), h("bdi", "name", nameOf(seating, seat))];
    return button(label, () => dialog.close(String(seat)), "person");
  });
  const dialog = openDialog(t("import.who"), [h("p", "aside file-name", h("bdi", {}, fileName)), ...buttons], {
    look: "small",
  });
  await new Promise((closed) => dialog.addEventListener("close", closed));
  if (!dialog.returnValue) return null;
  const { name } = seats[Number(dialog.returnValue)];
  // In a record, those who gave no name go by their seat.
  if (name && !/^Player \d$/.test(name)) ownNames.add(name);
  return Number(dialog.returnValue);
}

/**
 * Nothing is stored until every question has its answer.
 * @param {File[]} files
 * @param {AbortSignal} signal
 * @param {(text: string) => void} showProgress
 */
export async function importRecords(files, signal, showProgress) {
  if (files.length === 0) return;
  if (files.length > MOST_FILES) return toast(t("import.too-many", { count: MOST_FILES }));
  /** @type {Import[]} */
  const imports = [];
  for (const [index, file] of files.entries()) {
    showProgress(t("import.reading", { number: index + 1, total: files.length }));
    imports.push({ name: file.name, ...(await check(file)) });
  }
  const ownNames = new Set();
  for (const one of imports) {
    const seat = signal.aborted ? null : one.record && (await whichSeat(one.record, one.name, ownNames));
    if (seat === null) return;
    one.seat = seat;
  }
  for (const [index, one] of imports.entries()) {
    if (!one.bytes) continue;
    showProgress(t("import.adding", { number: index + 1, total: files.length }));
    const stored = backend.importRecord(one.bytes, one.seat).then((game) => {
      const repeated = imports.some((other) => other.game?.game_id === game.game_id);
      return { game, result: repeated ? "known" : "added" };
    }, refusedFor);
    Object.assign(one, await stored);
  }
  for (const { name, backup } of [...imports]) {
    if (!backup) continue;
    const skipped = signal.aborted || imports.some(({ result }) => result === "stopped");
    if (skipped) imports.push({ name, result: "stopped", advice: t("backup.go-on") });
    else imports.push(...(await restoreHistory(name, backup)));
  }
  const added = imports.filter(({ result }) => result === "added");
  if (added.length > 0 && !signal.aborted) {
    if (files.length === 1 && added[0].game) return navigate(addressOf(added[0].game));
    await refresh();
  }
  showSummary(imports);
}
