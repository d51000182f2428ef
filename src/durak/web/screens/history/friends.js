// The score against each friend.

import { assign, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../core/widgets.js";

/** @import { Score, Scores } from "../../core/protocol.js" */

const SHOWN_AT_FIRST = 6;
const COLUMNS = /** @type {const} */ (["games", "wins", "losses"]);

/**
 * @param {Node} name
 * @param {Score} score
 */
function row(name, score) {
  const cells = COLUMNS.map((column) => h("td", { "data-none": !score[column] }, String(score[column])));
  return h("tr", {}, h("th", { scope: "row" }, name), ...cells);
}

/** @param {Scores} scores */
export function friendsPanel(scores) {
  const friends = scores.friends.map((friend) => row(h("bdi", {}, friend.name), friend));
  const others = /** @type {const} */ (["nameless", "strangers"])
    .filter((who) => scores[who].games > 0)
    .map((who) => row(h("i", {}, t(`scores.${who}`)), scores[who]));
  if (friends.length + others.length === 0) return null;
  const folded = friends.slice(SHOWN_AT_FIRST).map((one) => assign(one, { hidden: true }));
  const unfold = button(
    t("scores.all", { count: friends.length }),
    () => {
      for (const one of folded) one.hidden = false;
      assign(folded[0], { tabindex: -1 }).focus();
      unfold.remove();
    },
    "quiet",
  );
  const head = ["who", ...COLUMNS].map((key) => h("th", { scope: "col" }, t(`scores.${key}`)));
  return h(
    "section",
    "panel scores",
    h("h2", {}, t("scores")),
    h("table", "totals", h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...friends, ...others)),
    folded.length > 0 && unfold,
    h("p", "aside", t("scores.about")),
  );
}
