// The sum of a player's games: results against the computer, by game and level.

import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { levelName } from "../../shared/choosing/levels.js";
import { gameName } from "../../shared/choosing/variants.js";

/** @import { Total } from "../../core/protocol.js" */

export const helpedTag = () => h("span", "tag helped", t("history.helped"));

/** @param {Total[]} all */
export function resultsTable(all) {
  const totals = all.filter(({ level }) => level !== "human");
  if (totals.length === 0) return null;
  const columns = /** @type {const} */ (["wins", "draws", "losses"]);
  const rank = (/** @type {Total} */ { level, helped }) => [...host.levels, level].indexOf(level) * 2 + Number(helped);
  const row = (/** @type {Total} */ total) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, levelName(total.level), " ", total.helped && helpedTag()),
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
