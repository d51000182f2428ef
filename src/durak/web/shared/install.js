// Putting the game on the home screen, and what can't be done without a server.

import { isKeptOffline, keepOffline, offlineState, watchDevice } from "../backend/index.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { fileUrl, hosting } from "../core/paths.js";
import { button, openDialog } from "../core/widgets.js";

/** @type {(Event & {prompt: () => Promise<unknown>}) | null} Only Chrome and its kin have a button for it. */
let offer = null;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

const isApple = () => "standalone" in navigator && navigator.maxTouchPoints > 0;

function keepForGood() {
  // In a tab, Firefox would ask a question that means little to a player.
  if (hosting !== "server") navigator.storage?.persist?.().catch(() => {});
  keepOffline();
}

export function watchInstallation() {
  addEventListener("beforeinstallprompt", (event) => {
    offer = /** @type {typeof offer} */ (event);
  });
  addEventListener("appinstalled", keepForGood);
  const keepIfWanted = () => isKeptOffline() && keepOffline();
  if (isInstalled()) keepForGood();
  else keepIfWanted();
  // After a failure, these are signs that the connection is back.
  addEventListener("online", keepIfWanted);
  let wasReady = false;
  watchDevice(({ runtime }) => {
    if (runtime === "ready" && !wasReady) keepIfWanted();
    wasReady = runtime === "ready";
  });
}

/** Says whether the game works with no network, and makes it so where it can. */
function offlineLine() {
  const line = h("div", { class: "offline-line", role: "status" });
  const say = (/** @type {string} */ state, /** @type {string} */ sign, /** @type {Node | false} */ more = false) =>
    fill(line, icon(sign), h("div", "stack", h("p", {}, t(`offline.${state}`)), more));
  async function keep() {
    say("saving", "download");
    if (await keepOffline()) say("ready", "check");
    else say("failed", "warning", button(t("retry"), keep));
  }
  const state = offlineState();
  if (state !== "missing") say(state, state === "ready" ? "check" : "warning");
  else if (isKeptOffline()) keep();
  else say("missing", "download", button(t("offline.keep"), keep));
  return line;
}

export function openInstall() {
  const prompt = () => {
    offer?.prompt();
    offer = null;
    dialog.close();
  };
  const steps = !(isInstalled() || offer) && h("p", {}, t(isApple() ? "install.apple" : "install.menu"));
  const notices = h("a", { href: fileUrl("notices.txt"), target: "_blank" }, t("install.notices"));
  const dialog = openDialog(
    t(isInstalled() ? "install.about" : "install.title"),
    [
      steps,
      offlineLine(),
      hosting === "device" && h("p", "aside", t("install.kept"), !isInstalled() && isApple() && t("install.apart")),
      hosting !== "server" && h("p", "aside", notices),
    ],
    { actions: offer ? [button(t("install"), prompt, "primary")] : [], look: "small install" },
  );
}

export function explainFriends() {
  const command = h("code", {}, "scripts/play");
  const body = [h("p", {}, t("device.friends")), h("p", {}, t("device.friends.how")), h("p", "note", command)];
  openDialog(t("menu.friends"), body, { look: "small" });
}
