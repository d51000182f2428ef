// What stands in the table's place once the server has closed the connection for good.

import { h, picture } from "../../core/dom.js";
import { hasMessage, t } from "../../core/i18n.js";
import { explain } from "../../core/refusal.js";
import { navigate, refresh } from "../../core/router.js";
import { button } from "../../core/widgets.js";

/** @import { Ending } from "../../backend/types.js" */

/** @param {Ending} ending */
export function goneScreen(ending) {
  const { code, cause } = ending;
  const wording = (/** @type {string} */ part) => {
    const key = [`gone.${code}.${cause}${part}`, `gone.${code}${part}`].find(hasMessage);
    return key && t(key);
  };
  const detail = wording("") ? wording(".text") : explain(ending);
  const back =
    !["no-table", "table-closed"].includes(code) && button(wording(".back") || t("retry"), refresh, "primary");
  return h(
    "div",
    "centred gone",
    // Its picture could no longer be fetched.
    code !== "network-closed" && picture("draw", "result-picture"),
    h("div", { class: "stack", role: "alert" }, h("h2", {}, wording("") || t("gone")), detail && h("p", {}, detail)),
    back,
    button(t("menu.home"), () => navigate("/"), back ? "" : "primary"),
  );
}
