// The link that brings friends to a table.

import { backend } from "../../backend/index.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { linkField } from "../../shared/link-field.js";

/**
 * The table's link and its QR code.
 * @param {string} table
 */
export function invitation(table) {
  const { field: link, copyButton } = linkField(t("invite.link"));
  const warning = h(
    "p",
    { class: "note", hidden: true },
    t("invite.local"),
    " ",
    h("code", {}, "durak serve --host 0.0.0.0"),
  );
  userAction(async () => {
    const { url, local_only: localOnly } = await backend.tableLink(table);
    link.value = url;
    warning.hidden = !localOnly;
  })();
  const code = h("img", { class: "qr", alt: t("invite.qr") });
  userAction(async () => {
    code.src = `data:image/svg+xml,${encodeURIComponent(await backend.tableQrSvg(table))}`;
  })();
  const words = h("div", "stack", h("p", {}, t("invite.text")), copyButton);
  return h("div", "link-card invitation", code, words, link, warning);
}
