// Saving the whole history to a file, and bringing it back.

import { backend } from "../../backend/index.js";
import { assign, download, fill, fillIfChanged, h, sleep } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { explain, Refusal, userAction } from "../../core/refusal.js";
import { button, openDialog, toast } from "../../core/widgets.js";
import { restorePuzzleMarks, syncPuzzleMarks } from "../../shared/puzzle-marks.js";
import { MOST_GAMES, writeHistory } from "./history-file.js";
import { refusedFor } from "./import-summary.js";

/** @import { ExportedGame } from "../../backend/types.js" */
/** @import { Backup } from "./history-file.js" */
/** @import { Import } from "./import-summary.js" */

const PAUSE = 1000; // ms after "slow-down"
const MOST_LISTED = 20; // of a file's refused games
/** These refusals are about one game. Any other would meet the next game too. */
const BAD_GAME = ["bad-record", "bad-seats", "bad-message", "too-large", "too-deep"];

const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * Ask until the host no longer says "slow-down".
 * @template T
 * @param {() => Promise<T>} ask
 * @param {() => boolean} waits called before each pause, and false to give up
 * @returns {Promise<T>}
 */
async function patiently(ask, waits) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "slow-down" && waits())) throw error;
      await sleep(PAUSE);
    }
  }
}

/**
 * @param {AbortSignal} signal
 * @param {(text: string) => void} showProgress
 */
async function exportHistory(signal, showProgress) {
  const waits = () => !signal.aborted;
  const puzzles = await syncPuzzleMarks();
  let { games, next, damaged } = await patiently(() => backend.exportHistory(), waits);
  while (next !== null && games.length <= MOST_GAMES) {
    showProgress(t("backup.collecting", { count: games.length }));
    const page = await patiently(() => backend.exportHistory(next), waits);
    games.push(...page.games);
    damaged += page.damaged;
    next = page.next;
  }
  const { file, count } = writeHistory({ games, puzzles }, today());
  download(file);
  const gaps = [count < games.length && t("backup.latest"), damaged > 0 && t("backup.left-out", { count: damaged })];
  const saved = t("backup.saved", { count });
  if (!gaps.some(Boolean)) return toast(saved);
  openDialog(t("backup.export"), [h("p", {}, saved), ...gaps.map((gap) => gap && h("p", "failed", gap))], {
    look: "small",
  });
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

/** @param {number} total */
function openProgress(total) {
  const [count, waiting] = [h("p"), h("p", { class: "aside", role: "status" })];
  const bar = h("progress", { max: total || 1, value: 0, "aria-label": t("import.summary") });
  const actions = [button(t("backup.stop"), () => dialog.close())];
  const dialog = openDialog(t("import.summary"), [h("div", "restoring", count, bar, waiting)], {
    actions,
    look: "small",
  });
  const show = (/** @type {number} */ done) => {
    fill(count, t("backup.progress", { number: done, total }));
    assign(bar, { value: done });
  };
  const waits = () => {
    fillIfChanged(waiting, t("backup.waiting"));
    return dialog.open;
  };
  show(0);
  return { dialog, show, waits };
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
    if (!(error instanceof Refusal && BAD_GAME.includes(error.code))) throw error;
    const unreadable = t("backup.game.unreadable");
    if (error.code === "bad-record") return refusedFor(error, unreadable);
    return { result: "refused", fault: unreadable, detail: error.message };
  }
}

/**
 * @param {string} name of the file
 * @param {Import[]} games what has become of each
 * @returns {Import[]}
 */
function summed(name, games) {
  const withResult = (/** @type {Import["result"]} */ result) => games.filter((game) => game.result === result);
  const refused = withResult("refused");
  const more = refused.length - MOST_LISTED;
  /** @type {Import[]} */
  const sums = [
    { name, result: "refused", count: more, fault: t("backup.more", { count: more }) },
    { name, result: "added", count: withResult("added").length },
    { name, result: "known", count: withResult("known").length },
  ];
  return [...refused.slice(0, MOST_LISTED), ...sums.filter(({ count = 0 }) => count > 0)];
}

/**
 * Closing the dialog stops it, and so does a failure of the host.
 * @param {string} name of the file
 * @param {Backup} backup
 * @returns {Promise<Import[]>} its lines in the summary
 */
export async function restoreHistory(name, { games, puzzles }) {
  const { dialog, show, waits } = openProgress(games.length);
  /** @type {Import[]} */
  const done = [];
  let [marks, failure] = [0, ""];
  try {
    marks = await patiently(() => restorePuzzleMarks(puzzles, today()), waits);
    // The oldest first, which keeps the order of games that have the same time.
    for (let number = games.length; number > 0 && dialog.open; number--) {
      done.unshift({ name: t("backup.game", { name, number }), ...(await restoreGame(games[number - 1], waits)) });
      show(done.length);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (dialog.open) failure = explain(error);
  } finally {
    dialog.close();
  }
  const lines = summed(name, done);
  if (failure || done.length < games.length) {
    const fault = `${t("backup.stopped", { number: done.length, total: games.length })} ${failure}`;
    lines.push({ name, result: "stopped", fault, advice: t("backup.go-on") });
  }
  if (marks > 0) lines.push({ name, result: "puzzles", count: marks });
  return lines.length > 0 ? lines : [{ name, result: "added", count: 0, advice: t("backup.empty") }];
}
