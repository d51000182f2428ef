// Erasing all that is kept of the player.

import { backend } from "../../backend/index.js";
import { fill, h, setEnabled, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { hosting } from "../../core/paths.js";
import { explain, Refusal, userAction } from "../../core/refusal.js";
import { button, openDialog, toast } from "../../core/widgets.js";
import { forgetPlayer } from "../../shared/player/forgetting.js";
import { countUnfinished, exportButton } from "./backup.js";

const COUNTING_MS = 1000;

/** A host that is slow or away gets a warning with no number. */
async function unfinishedWarning() {
  const count = await Promise.race([countUnfinished(), sleep(COUNTING_MS)]).catch(() => undefined);
  return count !== 0 && h("p", "note", count ? t("erase.unfinished", { count }) : t("erase.unfinished.any"));
}

export const askToErase = userAction(async (/** @type {AbortSignal} */ signal) => {
  // Added later, it would move Erase under a finger that is aimed at Export.
  const unfinished = await unfinishedWarning();
  if (signal.aborted) return;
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
  const body = [
    h("p", {}, t("erase.text")),
    ...shared.map((key) => h("p", "aside", t(key))),
    unfinished,
    exporter,
    problem,
  ];
  const actions = [button(t("cancel"), () => dialog.close()), yes];
  const dialog = openDialog(t("erase.ask"), body, { actions, look: "small" });
});
