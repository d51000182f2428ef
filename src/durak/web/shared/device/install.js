// Putting the game on the home screen.

import {
  isCopyWhole,
  isKeptOffline,
  keepOffline,
  offlineState,
  reloadIfReplaced,
  watchDevice,
} from "../../backend/index.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { fileUrl, hosting, rootUrl } from "../../core/paths.js";
import { button, openDialog } from "../../core/widgets.js";
import { openPrivateLink } from "../player/private-link.js";
import { linkField } from "../tables/link-field.js";
import { isApple } from "./apple.js";

/** @type {(Event & {prompt: () => Promise<unknown>}) | null} Only Chrome and its kin have a button for it. */
let offer = null;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** On an iPhone. Some such browsers look just like Safari, so its advice mentions them too. */
const isInsideAnotherApp = () =>
  isApple() && !isInstalled() && (!navigator.userAgent.includes("Safari/") || "TelegramWebviewProxy" in window);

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
  // The cache may have been emptied while the page was out of sight.
  document.addEventListener("visibilitychange", () => document.hidden || keepIfWanted());
  let wasReady = false;
  watchDevice(({ runtime, engine }) => {
    const isReady = runtime === "ready" && engine === null;
    if (isReady && !wasReady) keepIfWanted();
    if (runtime === "not-loaded" || engine === "failed") reloadIfReplaced();
    wasReady = isReady;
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
  async function check() {
    if (await isCopyWhole()) say("ready", "check");
    else if (isKeptOffline()) await keep();
    else say("missing", "download", button(t("offline.keep"), keep));
  }
  const state = offlineState();
  if (state === "missing" || state === "begun") check();
  else say(state, "warning");
  return line;
}

/** On an iPhone, Safari, each app's own browser and the installed app all have separate storage. */
function bringingGames() {
  if (hosting === "device") return [h("p", "aside", t("install.apart"))];
  const names = { entry: t("link.short"), question: t("link.elsewhere") };
  return [h("p", "aside", t("install.apart.server", names)), button([icon("key"), t("link.make")], openPrivateLink)];
}

function openInSafari() {
  const { field, copyButton } = linkField(t("install.address"));
  field.value = rootUrl;
  const address = h("div", "stack", h("div", "field", field), copyButton);
  openDialog(t("install.title"), [h("p", {}, t("install.in-app")), address, ...bringingGames()], { look: "small" });
}

export function openInstall() {
  if (isInsideAnotherApp()) return openInSafari();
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
      hosting === "device" && h("p", "aside", t("install.kept")),
      ...(isApple() && !isInstalled() ? bringingGames() : []),
      hosting !== "server" && h("p", "aside", notices),
    ],
    { actions: offer ? [button(t("install"), prompt, "primary")] : [], look: "small install" },
  );
}
