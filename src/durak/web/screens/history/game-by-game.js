// Working through the many games of a file, at the host's pace and with a way to stop.

import { assign, fill, fillIfChanged, h, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal } from "../../core/refusal.js";
import { button, openDialog } from "../../core/widgets.js";
import { refusedFor } from "./import-summary.js";

/** @import { Import } from "./import-summary.js" */

const PAUSE = 1000; // ms after "slow-down"
const MOST_LISTED = 20; // of a file's refused games
/** These refusals are about one game. Any other would meet the next game too. */
const BAD_GAME = ["bad-record", "bad-seats", "bad-message", "too-large", "too-deep"];

/**
 * Ask until the host no longer says "slow-down".
 * @template T
 * @param {() => Promise<T>} ask
 * @param {() => boolean} waits called before each pause, and false to give up
 * @returns {Promise<T>}
 */
export async function patiently(ask, waits) {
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
 * Closing the dialog stops it, and so does a failure of the host.
 * @template T
 * @param {T[]} games
 * @param {(game: T, waits: () => boolean) => Promise<unknown>} work
 * @param {{caption?: string, first?: (waits: () => boolean) => Promise<unknown>}} [options] the caption is a key
 * @returns {Promise<{failure: string} | null>} null unless it was stopped
 */
export async function workThrough(games, work, { caption = "backup.progress", first } = {}) {
  const [counter, waiting] = [h("p"), h("p", { class: "aside", role: "status" })];
  const bar = h("progress", { max: games.length || 1, value: 0, "aria-label": t("import.summary") });
  const actions = [button(t("backup.stop"), () => dialog.close())];
  const dialog = openDialog(t("import.summary"), [h("div", "restoring", counter, bar, waiting)], {
    actions,
    look: "small",
  });
  let [count, failure] = [0, ""];
  const show = () => {
    fill(counter, t(caption, { number: count, total: games.length }));
    assign(bar, { value: count });
  };
  const waits = () => {
    fillIfChanged(waiting, t("backup.waiting"));
    return dialog.open;
  };
  try {
    show();
    await first?.(waits);
    while (count < games.length && dialog.open) {
      await work(games[count], waits);
      count++;
      show();
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (dialog.open) failure = explain(error);
  } finally {
    dialog.close();
  }
  return failure || count < games.length ? { failure } : null;
}

/**
 * A refusal that is not about this one game is thrown again.
 * @param {unknown} error
 * @returns {Partial<Import>}
 */
export function refusedGame(error) {
  if (!(error instanceof Refusal && BAD_GAME.includes(error.code))) throw error;
  const unreadable = t("backup.game.unreadable");
  if (error.code === "bad-record") return refusedFor(error, unreadable);
  return { result: "refused", fault: unreadable, detail: error.message };
}

/**
 * @param {string} name of the file
 * @param {Import[]} games what has become of each, if anything
 * @param {{failure: string} | null} stop
 * @returns {Import[]} the file's lines in the summary
 */
export function summed(name, games, stop) {
  const withResult = (/** @type {Import["result"]} */ result) => games.filter((game) => game.result === result);
  const refused = withResult("refused");
  const more = refused.length - MOST_LISTED;
  /** @type {Import[]} */
  const sums = [
    { name, result: "refused", count: more, fault: t("backup.more", { count: more }) },
    { name, result: "added", count: withResult("added").length },
    { name, result: "known", count: withResult("known").length },
  ];
  const lines = [...refused.slice(0, MOST_LISTED), ...sums.filter(({ count = 0 }) => count > 0)];
  if (!stop) return lines;
  const number = games.filter((game) => game.result).length;
  const fault = `${t("backup.stopped", { number, total: games.length })} ${stop.failure}`;
  return [...lines, { name, result: "stopped", fault, advice: t("backup.go-on") }];
}
