// Where a phone's own camera app leads from a host's code.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { navigate, setAddress } from "../../core/router.js";
import { button } from "../../core/widgets.js";
import { phonesPicture } from "../../shared/nearby/pictures.js";
import { joinNearby } from "../../shared/nearby/start.js";

/** @import { Visit } from "../../core/router.js" */

/** @param {Visit} visit */
export default function nearbyScreen({ query, signal }) {
  // A code works once, so Back and a reload must not bring it up again.
  setAddress("/nearby", signal);
  const code = query.get("c");
  if (code) joinNearby({ code });
  return h(
    "main",
    "screen centred",
    phonesPicture("together"),
    h("h1", "refusal-title", t("nearby.join")),
    h("p", {}, t("nearby.network")),
    button(t("nearby.guest.scan-instead"), () => joinNearby(), "primary"),
    button(t("menu.home"), () => navigate("/")),
  );
}
