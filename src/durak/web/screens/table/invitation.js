// The link that brings friends to a table.

import { backend, nearby } from "../../backend/index.js";
import { assign, fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { button } from "../../core/widgets.js";
import { networkSwitch } from "../../shared/tables/home-network.js";
import { linkField } from "../../shared/tables/link-field.js";
import { nearbyInvitation } from "./nearby.js";

/**
 * Opens the system's share sheet. Where that fails, as it may on a desktop, the link is copied.
 * @param {HTMLInputElement} link
 * @param {HTMLElement} copyButton
 */
function shareButton(link, copyButton) {
  const share = userAction(() =>
    navigator
      .share({ title: t("title"), text: t("share.message"), url: link.value })
      .catch(({ name }) => name === "AbortError" || copyButton.click()),
  );
  return button([icon("upload"), t("share")], share);
}

/**
 * The table's link and, if other devices can open it, its QR code. Until the host has told, the page's address serves.
 * @param {string} table
 */
export function invitation(table) {
  if (nearby.roleAt(table)) return nearbyInvitation(table);
  const { field: link, copyButton } = linkField(t("share.link"));
  const share = "share" in navigator && assign(shareButton(link, copyButton), { hidden: true });
  const code = h("img", { class: "qr", alt: t("share.qr"), hidden: true });
  const about = h("p");
  let loads = 0;

  async function load() {
    const number = ++loads;
    try {
      const { url, local_only: local } = await backend.tableLink(table);
      if (number !== loads) return;
      link.value = url;
      fill(about, t(local ? "share.local" : "share.text"));
      if (share) share.hidden = local;
      const picture = !local && (await backend.tableQrSvg(table));
      if (number !== loads) return;
      assign(code, { src: picture && `data:image/svg+xml,${encodeURIComponent(picture)}`, hidden: local });
      retry.hidden = true;
    } catch (error) {
      [code.hidden, retry.hidden] = [true, false];
      throw error;
    }
  }

  const reload = () => userAction(load)();
  const retry = assign(button(t("share.qr.retry"), reload), { hidden: true });
  reload();
  const words = h("div", "stack", about, h("div", "pair", share, copyButton), retry);
  return h("div", "link-card invitation", code, words, link, networkSwitch(reload));
}
