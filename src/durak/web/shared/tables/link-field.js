import { copyFrom, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { button, toast } from "../../core/widgets.js";

/**
 * A link to read, and a button that copies it.
 * @param {string} label
 */
export function linkField(label) {
  const link = h("input", { type: "text", readonly: true, "aria-label": label, value: location.href });
  link.addEventListener("focus", () => link.select());
  const copy = async () => toast(t((await copyFrom(link)) ? "invite.copied" : "invite.copy-yourself"));
  return { field: link, copyButton: button([icon("link"), t("invite.copy")], copy) };
}
