// Where a private link leads: asks, and then joins this browser to the one that made the link.

import { backend } from "../../backend/index.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { hosting } from "../../core/paths.js";
import { explain, Refusal, userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { change, settings } from "../../core/settings.js";
import { button, toast } from "../../core/widgets.js";
import { explainOtherDevice, points } from "../../shared/player/private-link.js";
import { syncPuzzleMarks } from "../../shared/player/puzzle-marks.js";
import { rememberTables } from "../../shared/tables/saved-seats.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Visit } from "../../core/router.js" */

/** Taken out of the address, and kept here for when the screen is drawn again. */
let code = "";

/** @param {string} path takes this screen's place, so that Back doesn't ask again */
function leaveFor(path) {
  code = "";
  return navigate(path, { replace: true });
}

/** Fetch what the link has brought, and give the path to go on to. */
async function catchUp() {
  try {
    const [tables] = await Promise.all([backend.playerTables(), syncPuzzleMarks()]);
    rememberTables(tables.map((table) => table.table_id));
    if (!settings.name) {
      const played = (await backend.history()).games.filter((game) => !game.imported);
      const own = [...tables, ...played].map(({ seats, seat }) => seats[seat]);
      const face = settings.face || own.find((one) => one.face)?.face;
      change({ name: own.find((one) => one.name)?.name ?? "", face: face ?? "" });
    }
    return tables.length === 1 ? `/t/${tables[0].table_id}` : "/";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return "/"; // The link is made all the same, and Home asks again.
  }
}

/** @param {Visit} visit */
export default async function linkScreen({ signal }) {
  if (hosting === "device") throw new Refusal({ code: "needs-server" });
  const panel = h("div", { class: "panel stack", "aria-live": "polite" });
  if (location.hash) {
    code = location.hash.slice(1);
    await navigate("/link", { replace: true }); // draws this screen anew, so that no Back finds the code
    return panel;
  }
  const home = (label = "menu.home") => button(t(label), () => leaveFor("/"));

  /** @type {(sign: string, title: string, text: Child, ...actions: Child[]) => void} */
  const show = (sign, title, text, ...actions) => {
    fill(panel, icon(sign), h("h1", {}, title), text, h("div", "link-actions", ...actions));
  };

  /** @param {string} key */
  const showUnusable = (key) =>
    show("warning", t(key), h("p", {}, t(`${key}.text`)), home(), button(t("link.how"), explainOtherDevice, "primary"));

  const accept = userAction(async () => {
    try {
      await backend.usePrivateLink(code);
    } catch (error) {
      if (error instanceof Refusal && error.code === "no-link") return showUnusable("link.bad");
      throw error;
    }
    const path = await catchUp();
    if (signal.aborted) return;
    await leaveFor(path);
    toast(t("link.done"));
  });

  async function check() {
    if (!code) return showUnusable("link.none");
    try {
      if ((await backend.checkPrivateLink(code)).linked) {
        show("check", t("link.own"), h("p", {}, t("link.own.text")), button(t("link.own.go"), accept, "primary"));
      } else {
        const terms = points(["link", "link.ask.gain"], ["warning", "link.ask.warning"]);
        show("key", t("link.ask"), terms, home("cancel"), button(t("link.ask.yes"), accept, "primary"));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (["no-link", "bad-message", "too-large"].includes(error.code)) showUnusable("link.bad");
      else show("warning", explain(error), null, home(), button(t("retry"), userAction(check), "primary"));
    }
  }

  await check();
  return h("main", "screen link-screen felt", panel);
}
