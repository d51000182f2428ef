// What a rated table says that others don't: the warnings before a forfeit, and the change of rating.

import { nameOf, ratingFigure } from "../../board/characters.js";
import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { rich, t } from "../../core/i18n.js";
import { currentPath } from "../../core/paths.js";
import { toast } from "../../core/widgets.js";
import { mostTimeouts } from "../../shared/tables/pairing.js";

/** @import { TableView, View } from "../../core/types.js" */
/** @import { TableScreen } from "./screen.js" */

/** @param {TableView | null} view */
export const playsRated = (view) => Boolean(view?.rated && view.can_resign);

/**
 * The key of what giving up the game would cost.
 * @param {TableView} view
 * @param {"resign" | "leave"} how
 */
export const ratedWarning = (view, how) => (view.rating_at_stake ? `rated.${how}.text` : "rated.quit.text");

/**
 * Closing the page asks first. Back can't, so the player is told afterwards.
 * @param {TableScreen} table
 * @param {AbortSignal} leaving
 */
export function warnOfLeaving(table, leaving) {
  const { signal } = table;
  addEventListener("beforeunload", (event) => playsRated(table.view) && event.preventDefault(), { signal });
  const warn = () => {
    // A change of language only draws the table again.
    if (playsRated(table.view) && currentPath() !== `/t/${table.id}`)
      toast(t("rated.walked-away", { seconds: Math.round(host.grace) }));
  };
  leaving.addEventListener("abort", warn, { signal });
}

/**
 * @param {TableScreen} table
 * @param {TableView | null} before
 * @param {TableView} view
 */
export function tellRatedNews({ notices }, before, view) {
  const most = mostTimeouts();
  if (view.outcome) return notices.dropNews();
  const was = before?.game === view.game ? before : null;
  if (!was && view.seat !== null && view.game === 1 && view.moves < 2)
    notices.tell("rated", [t("rated.begins", { count: most })]);
  for (const [seat, { timeouts: count = 0 }] of view.seats.entries()) {
    if (count <= (was?.seats[seat].timeouts ?? 0)) continue;
    const name = h("bdi", {}, nameOf(view, seat));
    if (seat === view.seat) notices.tell(`clock ${seat}`, [t("rated.timeout.you", { count: most - count })]);
    else if (was) notices.tell(`clock ${seat}`, rich("rated.timeout", { name, count, most }));
  }
}

/**
 * The toolbar's second line. A notice passes, but this stays for one who was looking elsewhere.
 * @param {TableView} view
 */
export function ratedLine(view) {
  const count = view.seat !== null && !view.outcome && view.seats[view.seat].timeouts;
  return count
    ? h("small", "failed", t("rated.timeouts", { count, most: mostTimeouts() }))
    : h("small", {}, t("rated.title"));
}

/** @param {View} view */
export function ratingChange({ seat, seats }) {
  const rating = seat !== null && seats[seat].rating;
  if (!rating) return null;
  const { change } = rating;
  if (change === null) return h("p", "rating-change", t("rated.unrated"));
  const sign = change > 0 ? "+" : change < 0 ? "−" : "±";
  const difference = h("b", change < 0 ? "failed" : "passed", `${sign}${Math.abs(change)}`);
  return h("p", "rating-change", t("rated.rating"), " ", h("b", {}, ratingFigure(rating)), " ", difference);
}
