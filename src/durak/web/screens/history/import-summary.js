// Telling the player what has become of the files that he has brought.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal } from "../../core/refusal.js";
import { link } from "../../core/router.js";
import { openDialog } from "../../core/widgets.js";
import { faultWords, onLine } from "../../shared/study/fault-words.js";
import { addressOf } from "../../shared/study/past-games.js";

/** @import { PastGame } from "../../backend/types.js" */
/** @import { CheckedRecord, FilePart } from "../../core/protocol.js" */
/** @import { Backup } from "./history-file.js" */

/**
 * What has become of a file: it is refused, or it waits with its `record` until it has a `game`.
 * A history waits with its `backup`, and a file of many games with its `parts`. Those then give a line
 * for each result, with a `count`.
 * @typedef {object} Import
 * @property {string} name
 * @property {Blob} [bytes]
 * @property {CheckedRecord} [record]
 * @property {Backup} [backup]
 * @property {FilePart[]} [parts]
 * @property {number} [count]
 * @property {number | null} [seat]
 * @property {PastGame} [game]
 * @property {"added" | "known" | "refused" | "stopped" | "puzzles"} [result]
 * @property {string} [fault]
 * @property {string} [advice]
 * @property {string} [detail] in the host's English, where it gives no fault to word
 */

/**
 * @param {unknown} error
 * @param {string} [unreadable] what to say if the host names no fault
 * @returns {Partial<Import>}
 */
export function refusedFor(error, unreadable = t("import.unreadable")) {
  if (!(error instanceof Refusal)) throw error;
  if (error.code !== "bad-record") return { result: "refused", fault: explain(error) };
  const { fault } = error.details;
  if (!fault) return { result: "refused", fault: unreadable, detail: error.message };
  return { result: "refused", fault: onLine(fault.line, faultWords(fault)) };
}

/** @param {Import[]} imports */
export function showSummary(imports) {
  const line = (/** @type {Import} */ { name, game, fault, advice, detail }) =>
    h(
      "li",
      {},
      game ? link(addressOf(game), "", h("bdi", {}, name)) : h("bdi", {}, name),
      fault && h("p", "failed", fault),
      advice && h("p", "aside", advice),
      detail && h("p", { class: "note", lang: "en" }, detail),
    );
  const sections = ["stopped", "refused", "added", "known", "puzzles"].map((result) => {
    const lines = imports.filter((one) => one.result === result);
    const count = lines.reduce((sum, one) => sum + (one.count ?? 1), 0);
    const heading = h("h3", {}, t(`import.${result}`, { count }));
    return lines.length > 0 && h("section", "imports", heading, h("ul", {}, ...lines.map(line)));
  });
  openDialog(t("import.summary"), sections, { look: "small" });
}
