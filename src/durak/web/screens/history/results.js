// The sum of a player's games: a chart of progress, and results by game and level.

import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { chart, placed } from "../../shared/chart.js";
import { levelName } from "../../shared/levels.js";
import { percent } from "../../shared/study-words.js";
import { gameName } from "../../shared/variants.js";

/** @import { HistoryPage, Total } from "../../backend/types.js" */

const WINDOW = 10; // games behind each point of the chart
const MOST_GAMES = 200; // the host lists enough more for the first point's window
const MOST_DOTS = 50; // more would run together
/** @type {Record<string, number>} */
const SCORES = { win: 1, draw: 0.5, loss: 0 };

/** @param {string} level */
export const opponentName = (level) => (level === "human" ? t("history.people") : levelName(level));

export const helpedTag = () => h("span", "tag helped", t("history.helped"));

/** @param {HistoryPage} page */
export function progress({ results, totals }) {
  const played = [...results].reverse();
  const heading = h("h2", {}, t("history.progress"));
  if (played.length < 2) return h("section", "panel", heading, h("p", "aside", t("history.progress.soon")));
  const scores = played.map((_, index) => {
    const recent = played.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return recent.reduce((sum, { result }) => sum + SCORES[result], 0) / recent.length;
  });
  const dots = scores.slice(-MOST_GAMES).map((y, index, all) => ({ x: index / (all.length - 1), y }));
  const plot = chart(dots);
  const dotted = played.length <= MOST_DOTS;
  for (const [index, { result, helped }] of dotted ? played.entries() : []) {
    plot.append(placed(h("i", { class: "dot", "data-result": result, "data-helped": helped }), dots[index]));
  }
  const total = totals.reduce((sum, { wins, draws, losses }) => sum + wins + draws + losses, 0);
  const ends = [total - dots.length + 1, total].map((number) => h("span", {}, t("history.game", { number })));
  const count = Math.min(WINDOW, played.length);
  const legend = ["win", "draw", "loss"].map((result) =>
    h("li", {}, h("i", { class: "dot", "data-result": result }), t(`result.${result}`)),
  );
  const helped = h("li", {}, h("i", { class: "dot", "data-helped": true }), t("history.helped"));
  return h(
    "section",
    "panel progress",
    heading,
    h("p", "headline", h("b", {}, percent(dots[dots.length - 1].y)), t("history.score", { count })),
    h(
      "div",
      { class: "axis", "aria-hidden": "true" },
      h("div", {}, ...[1, 0.5, 0].map((y) => h("span", {}, percent(y)))),
      plot,
      h("p", "ends", ...ends),
    ),
    dotted && h("ul", { class: "legend", "aria-hidden": "true" }, ...legend, helped),
  );
}

/** @param {Total[]} totals */
export function resultsTable(totals) {
  const columns = /** @type {const} */ (["wins", "draws", "losses"]);
  const rank = (/** @type {Total} */ { level, helped }) => [...host.levels, level].indexOf(level) * 2 + Number(helped);
  const row = (/** @type {Total} */ total) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, opponentName(total.level), " ", total.helped && helpedTag()),
      ...columns.map((column) => h("td", { "data-none": !total[column] }, String(total[column]))),
    );
  const groups = [...Object.keys(host.presets), null].map((preset) => {
    const rows = totals.filter((total) => total.preset === preset).sort((a, b) => rank(a) - rank(b));
    const title = h(
      "th",
      { scope: "rowgroup", colspan: 4 },
      preset ? gameName(host.presets[preset]) : t("game.others"),
    );
    return rows.length > 0 && h("tbody", {}, h("tr", "group", title), ...rows.map(row));
  });
  const head = ["setup.level", ...columns.map((column) => `history.${column}`)].map((key) =>
    h("th", { scope: "col" }, t(key)),
  );
  const table = h("table", "totals", h("thead", {}, h("tr", {}, ...head)), ...groups);
  return h("section", "panel", h("h2", {}, t("history.results")), table);
}
