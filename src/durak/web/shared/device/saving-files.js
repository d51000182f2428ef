// Handing the player a file. A page is never told whether one was saved, so none of this says that it was.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { button, openDialog, toast } from "../../core/widgets.js";
import { isApple } from "./apple.js";

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  // Safari reads the file only once the player has agreed to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Chrome refuses to share our kinds of file, though `canShare` accepts them. Importing pays no heed to a name.
 * @param {File} file
 */
const shareable = (file) => (isApple() ? file : new File([file], `${file.name}.txt`, { type: "text/plain" }));

/**
 * A phone gets the share sheet, since a download fails silently in many apps' own browsers.
 * @param {File} file
 * @param {string} title
 * @param {{contents?: string, gaps?: string[]}} [about] what the file holds, and what it lacks
 */
export function saveFile(file, title, { contents, gaps = [] } = {}) {
  const onPhone = matchMedia("(pointer: coarse)").matches;
  if (!onPhone && gaps.length === 0) {
    download(file);
    if (contents) toast(`${contents} ${t("save.look")}`);
    return;
  }
  const outcome = h("p", { class: "aside save-outcome", role: "status" });
  const downloadNow = () => {
    download(file);
    fill(outcome, t("save.look"), onPhone && ` ${t("save.unsure")}`);
  };
  const files = [shareable(file)];
  // The sheet opens only just after a tap, and the one that asked for the file may be long past.
  const share = userAction(() =>
    navigator.share({ files }).then(
      () => dialog.close(),
      ({ name }) => fill(outcome, t(name === "AbortError" ? "save.cancelled" : "save.not-shared")),
    ),
  );
  const canShare = onPhone && navigator.canShare?.({ files });
  const ways = [
    button([icon("upload"), t("save.share")], share, "primary"),
    button([icon("download"), t("save.download")], downloadNow),
  ];
  const body = [
    h("p", "file-name", file.name),
    contents && h("p", {}, contents),
    ...gaps.map((gap) => h("p", "note", gap)),
    canShare && h("div", "stack", ...ways),
    outcome,
  ];
  const dialog = openDialog(title, body, { look: "small" });
  if (!canShare) downloadNow();
}
