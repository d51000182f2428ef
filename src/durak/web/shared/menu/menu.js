// The ways to everything else: entries on the home screen and in the menu, and the toolbar.

import { assign, fill, fillIfChanged, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { hosting } from "../../core/paths.js";
import { userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { change, onChange, settings } from "../../core/settings.js";
import { button, iconButton, openDialog } from "../../core/widgets.js";
import pairingMessages from "../../messages/pairing.js";
import messages from "../../messages/setup.js";
import { openOnePhone } from "../choosing/one-phone.js";
import { openSetup } from "../choosing/setup.js";
import { explainFriends, isInstalled, openInstall } from "../device/install.js";
import { loadGuide } from "../guide/guide.js";
import { startGuidedGame } from "../guide/guided-game.js";
import { openPrivateLink } from "../player/private-link.js";
import { openHomeNetwork, ownsServer } from "../tables/home-network.js";
import { openPreferences } from "./preferences.js";

/** @import { Child } from "../../core/dom.js" */
/** @typedef {{icon: string, label: string, run: () => unknown}} Entry `label` is a message's key */

addMessages(messages);
addMessages(pairingMessages);

const openGuide = userAction(async () => {
  const guide = await loadGuide(settings.language);
  openDialog(t("menu.guide"), [guide], { look: "wide light" });
});

/** @type {Entry[]} Those that open over the screen, and don't lead away from it. */
const STAYING_ENTRIES = [
  { icon: "book", label: "menu.guide", run: openGuide },
  { icon: "settings", label: "menu.settings", run: openPreferences },
];

/** @type {Entry[]} */
export const ENTRIES = [
  { icon: "cards", label: "setup.change", run: () => openSetup() },
  {
    icon: "friends",
    label: "menu.friends",
    run: hosting === "device" ? explainFriends : () => openSetup({ friends: true }),
  },
  { icon: "phone", label: "one-phone", run: () => openOnePhone() },
  ...STAYING_ENTRIES,
];

/** @type {Entry[]} */
export const STUDY_ENTRIES = [
  { icon: "school", label: "menu.learn", run: startGuidedGame },
  { icon: "puzzle", label: "menu.puzzles", run: () => navigate("/puzzles") },
  { icon: "history", label: "menu.history", run: () => navigate("/history") },
  { icon: "pencil", label: "menu.editor", run: () => navigate("/editor") },
];

/** @returns {Entry} */
export const installEntry = () => ({
  icon: "phone",
  label: isInstalled() ? "install.about" : "install.title",
  run: openInstall,
});

/**
 * @param {Entry[]} entries
 * @param {() => void} [first] what to do before any of them
 */
export function entryList(entries, first) {
  const choose = (/** @type {Entry} */ entry) => {
    first?.();
    entry.run();
  };
  return h(
    "div",
    "entries",
    ...entries.map((entry) => button([icon(entry.icon), t(entry.label)], () => choose(entry), "entry")),
  );
}

/** @type {(() => void) | null} Of the menu that was opened last. */
let drawMenu = null;

/** For a screen whose entries may have changed while the menu is open. */
export const redrawMenu = () => drawMenu?.();

/**
 * @param {() => Entry[]} own the current screen's entries, which replace any of the same name
 * @param {() => boolean} stays whether to offer no way out but the screen's own
 */
function openMenu(own, stays) {
  const find = host?.pairing ? [{ icon: "search", label: "find", run: () => navigate("/find") }] : [];
  const home = { icon: "home", label: "menu.home", run: () => navigate("/") };
  const otherDevice = hosting === "device" ? [] : [{ icon: "key", label: "link.title", run: openPrivateLink }];
  const network = ownsServer() ? [{ icon: "globe", label: "network.title", run: openHomeNetwork }] : [];
  const install = isSecureContext || hosting === "device" ? [installEntry()] : [];
  const others = [
    [...find, ...ENTRIES, ...otherDevice, ...network, ...install],
    [...STUDY_ENTRIES, home],
  ];
  const lists = () => {
    const first = own();
    const isLeft = (/** @type {Entry} */ entry) => !first.some(({ label }) => label === entry.label);
    const rest = (stays() ? [STAYING_ENTRIES] : others).map((entries) => entries.filter(isLeft));
    return [first, ...rest].map((entries) => entries.length > 0 && entryList(entries, () => dialog.close()));
  };
  const dialog = openDialog(t("menu"), lists(), { look: "drawer" });
  const body = /** @type {HTMLElement} */ (dialog.querySelector(".dialog-body"));
  drawMenu = () => dialog.open && fillIfChanged(body, ...lists());
}

/** @param {AbortSignal} signal */
function soundButton(signal) {
  const node = iconButton("sound", t("settings.sound"), () => change({ sound: !settings.sound }));
  const draw = () =>
    assign(fill(node, icon(settings.sound ? "sound" : "muted")), { "aria-pressed": String(settings.sound) });
  onChange(draw, signal);
  return draw();
}

/**
 * The bar at the top of a screen, or down its side on a phone held sideways.
 * @param {Child[]} middle
 * @param {AbortSignal} signal
 * @param {() => Entry[]} [own] the screen's entries for the menu
 * @param {() => boolean} [stays] whether leaving the screen would lose a game
 */
export function toolbar(middle, signal, own = () => [], stays = () => false) {
  const optional = (/** @type {HTMLElement} */ node) => h("span", "optional", node);
  return h(
    "div",
    "toolbar",
    iconButton("menu", t("menu"), () => openMenu(own, stays)),
    h("span", { class: "brand optional", "aria-hidden": "true" }, t("title")),
    ...middle,
    optional(iconButton("book", t("menu.guide"), openGuide)),
    optional(iconButton("settings", t("menu.settings"), openPreferences)),
    soundButton(signal),
  );
}
