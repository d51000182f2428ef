// Erasing all that is kept of the player.

import { backend } from "../../backend/index.js";
import { fill, h, setEnabled } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { hosting } from "../../core/paths.js";
import { explain, Refusal, userAction } from "../../core/refusal.js";
import { button, openDialog, toast } from "../../core/widgets.js";
import { forgetPlayer } from "../../shared/forgetting.js";
import { exportButton } from "./backup.js";

/** @param {AbortSignal} signal */
export function askToErase(signal) {
  let exporting = false;
  const problem = h("p", { class: "failed", role: "alert", hidden: true });
  const erase = userAction(async () => {
    if (exporting) return;
    setEnabled(yes, false);
    try {
      await backend.erasePlayer();
    } catch (error) {
      if (!(error instanceof Refusal && dialog.open)) throw error;
      problem.hidden = false;
      fill(problem, `${t("erase.failed")} ${explain(error)}`).scrollIntoView();
      return setEnabled(yes, true);
    }
    await forgetPlayer();
    toast(t("erase.done"));
  });
  const yes = button(t("erase.yes"), erase, "danger");
  // Erased halfway through, the history would be saved in part.
  const exporter = exportButton(signal, "erase.export", (busy) => {
    exporting = busy;
    setEnabled(yes, !busy);
  });
  const shared = hosting === "device" ? [] : ["erase.shared", "erase.linked"];
  const body = [h("p", {}, t("erase.text")), ...shared.map((key) => h("p", "aside", t(key))), exporter, problem];
  const actions = [button(t("cancel"), () => dialog.close()), yes];
  const dialog = openDialog(t("erase.ask"), body, { actions, look: "small" });
}
