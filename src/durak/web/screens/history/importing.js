// Bringing in records. A file goes as bytes to the host, which works out its encoding.

import { backend } from "../../backend/index.js";
import { nameOf, portraitOf } from "../../board/words.js";
import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal } from "../../core/refusal.js";
import { link, navigate, refresh } from "../../core/router.js";
import { button, openDialog, toast } from "../../core/widgets.js";
import { addressOf } from "../../shared/past-games.js";

/** @import { CheckedRecord, PastGame } from "../../backend/types.js" */

const MOST_FILES = 200;

/** @type {Record<string, RegExp>} The server's reasons are in English, so their kind is told in the player's language. */
const FAULTS = {
  move: /can't be played|'s turn, not/,
  twice: /appears twice/,
  "cut-off": /cut off(?!,? or)/,
  foreign: /not a Durak record/,
};

/**
 * What has become of a file: it is refused, or it waits with its `record` until it has a `game`.
 * @typedef {object} Import
 * @property {string} name
 * @property {Blob} [bytes]
 * @property {CheckedRecord} [record]
 * @property {number} [seat]
 * @property {PastGame} [game]
 * @property {"added" | "known" | "refused"} [result]
 * @property {string} [fault]
 * @property {string} [detail] in the host's English
 */

/**
 * @param {unknown} error
 * @returns {Partial<Import>}
 */
function refusedFor(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.code !== "bad-record") return { result: "refused", fault: explain(error) };
  const [, line, detail] = /^(?:line (\d+): )?(.*)$/s.exec(error.message) ?? [];
  const kind = Object.keys(FAULTS).find((name) => FAULTS[name].test(detail)) ?? "other";
  const fault = line ? t("import.line", { line, fault: t(`import.fault.${kind}`) }) : t("import.unreadable");
  return { result: "refused", fault, detail };
}

/**
 * @param {File} file
 * @returns {Promise<Partial<Import>>}
 */
async function check(file) {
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

/** @param {Import[]} imports */
function showSummary(imports) {
  const line = (/** @type {Import} */ { name, game, fault, detail }) =>
    h(
      "li",
      {},
      game ? link(addressOf(game), "", h("bdi", {}, name)) : h("bdi", {}, name),
      fault && h("p", "failed", fault),
      detail && h("p", { class: "note", lang: "en" }, detail),
    );
  const sections = ["refused", "added", "known"].map((result) => {
    const lines = imports.filter((one) => one.result === result).map(line);
    const heading = h("h3", {}, t(`import.${result}`, { count: lines.length }));
    return lines.length > 0 && h("section", "imports", heading, h("ul", {}, ...lines));
  });
  openDialog(t("import.summary"), sections, { look: "small" });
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
  const added = imports.flatMap(({ game, result }) => (game && result === "added" ? [game] : []));
  if (added.length > 0 && !signal.aborted) {
    if (files.length === 1) return navigate(addressOf(added[0]));
    await refresh();
  }
  showSummary(imports);
}
