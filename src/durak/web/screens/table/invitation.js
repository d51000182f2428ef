// The link that brings friends to a table.

import { backend } from "../../backend/index.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { button } from "../../core/widgets.js";
import { linkField } from "../../shared/link-field.js";

/**
 * The table's link and its QR code. Until the host has given them, the page's own address serves.
 * @param {string} table
 */
export function invitation(table) {
  const { field: link, copyButton } = linkField(t("invite.link"));
  const command = h("code", {}, "durak serve --host 0.0.0.0");
  const warning = h("p", { class: "note", hidden: true }, t("invite.local"), " ", command);
  const code = h("img", { class: "qr", alt: t("invite.qr") });
  const load = userAction(async () => {
    try {
      const shared = await backend.tableLink(table);
      link.value = shared.url;
      warning.hidden = !shared.local_only;
      code.src = `data:image/svg+xml,${encodeURIComponent(await backend.tableQrSvg(table))}`;
    } finally {
      code.hidden = !code.src;
      retry.hidden = !code.hidden;
    }
  });
  const retry = button(t("invite.qr.retry"), load);
  retry.hidden = true;
  load();
  const words = h("div", "stack", h("p", {}, t("invite.text")), copyButton, retry);
  return h("div", "link-card invitation", code, words, link, warning);
}
