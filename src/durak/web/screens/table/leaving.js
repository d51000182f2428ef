// Warns a player who goes away from a rated game, or before his last word to the table has been sent.

import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { currentPath } from "../../core/paths.js";
import { toast } from "../../core/widgets.js";
import { playsRated } from "./views.js";

/** @import { State } from "./state.js" */

/**
 * Closing the page asks first. Back can't, so the player is told afterwards.
 * @param {Readonly<Pick<State, "id" | "view" | "status" | "waiting">>} state
 * @param {AbortSignal} leaving
 * @param {AbortSignal} signal ends the warnings
 */
export function warnOfLeaving(state, leaving, signal) {
  const unsent = () => [...state.waiting].findLast(({ type }) => type !== "skip")?.type;
  const isCostly = () => playsRated(state.view) || (unsent() && state.status !== "online");
  addEventListener("beforeunload", (event) => isCostly() && event.preventDefault(), { signal });
  const tell = () => {
    if (unsent()) toast(t(state.status === "starting" ? "device.unsent" : `table.unsent.${unsent()}`));
    // A change of language only draws the table again.
    else if (playsRated(state.view) && currentPath() !== `/t/${state.id}`)
      toast(t("rated.walked-away", { seconds: Math.round(host.grace) }));
  };
  leaving.addEventListener("abort", tell, { signal });
}
