// The ways to everything else: entries on the home screen and in the menu, and the toolbar.

import { fillIfChanged, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { hosting } from "../../core/paths.js";
import { userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { change, settings } from "../../core/settings.js";
import { button, iconButton, openDialog } from "../../core/widgets.js";
import pairingMessages from "../../messages/pairing.js";
import messages from "../../messages/setup.js";
import { openSetup } from "../choosing/setup.js";
import { isInstalled, openInstall } from "../device/install.js";
import { loadGuide } from "../guide/guide.js";
import { startGuidedGame } from "../guide/guided-game.js";
import { openPrivateLink } from "../player/private-link.js";
import { openHomeNetwork, ownsServer } from "../tables/home-network.js";
import { openPreferences } from "./preferences.js";
import { openWays } from "./ways.js";

/** @import { Child } from "../../core/dom.js" */
/** @typedef {{icon: string, label: string, run: () => unknown}} Entry `label` is a message's key */

addMessages(messages);
addMessages(pairingMessages);

const openGuide = userAction(async () => {
  const guide = await loadGuide(settings.language);
  openDialog(t("menu.guide"), [guide], { look: "wide light" });
});

/** @type {Entry} */
export const HOME_ENTRY = { icon: "home", label: "menu.home", run: () => navigate("/") };

/** @type {Entry[]} Those that open over the screen, and don't lead away from it. */
const STAYING_ENTRIES = [
  { icon: "book", label: "menu.guide", run: openGuide },
  { icon: "settings", label: "menu.settings", run: openPreferences },
];

/** @type {Entry[]} */
export const ENTRIES = [
  { icon: "cards", label: "setup.change", run: () => openSetup() },
  { icon: "friends", label: "menu.friends", run: openWays },
  ...STAYING_ENTRIES,
];

/** @type {Entry[]} */
export const STUDY_ENTRIES = [
  { icon: "school", label: "menu.learn", run: startGuidedGame },
  { icon: "puzzle", label: "menu.puzzles", run: () => navigate("/puzzles") },
  { icon: "history", label: "menu.history", run: () => navigate("/history") },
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

/** @returns {Entry[]} */
const networkEntries = () => (ownsServer() ? [{ icon: "globe", label: "network.title", run: openHomeNetwork }] : []);

/** Away from a table, the menu leads everywhere. */
function allEntries() {
  const find = host?.pairing ? [{ icon: "search", label: "find", run: () => navigate("/find") }] : [];
  const editor = { icon: "pencil", label: "menu.editor", run: () => navigate("/editor") };
  const otherDevice = hosting === "device" ? [] : [{ icon: "key", label: "link.title", run: openPrivateLink }];
  const install = isSecureContext || hosting === "device" ? [installEntry()] : [];
  return [
    [HOME_ENTRY, ...find, ...ENTRIES],
    [...STUDY_ENTRIES, editor],
    [...otherDevice, ...networkEntries(), ...install],
  ];
}

/** @returns {Entry} */
const soundEntry = () => ({
  icon: settings.sound ? "muted" : "sound",
  label: settings.sound ? "menu.mute" : "menu.unmute",
  run: () => change({ sound: !settings.sound }),
});

/** @param {() => Entry[][]} groups */
function openMenu(groups) {
  const lists = () => groups().map((entries) => entries.length > 0 && entryList(entries, () => dialog.close()));
  const dialog = openDialog(t("menu"), lists(), { look: "drawer" });
  const body = /** @type {HTMLElement} */ (dialog.querySelector(".dialog-body"));
  drawMenu = () => dialog.open && fillIfChanged(body, ...lists());
}

/**
 * The bar at the top of a screen, or down its side on a phone held sideways.
 * @param {Child} middle
 * @param {() => Entry[]} [atTable] a table's entries. Its menu has only those, and what doesn't lead away.
 */
export function toolbar(middle, atTable) {
  const groups = atTable ? () => [atTable(), [soundEntry(), ...STAYING_ENTRIES, ...networkEntries()]] : allEntries;
  return h(
    "div",
    "toolbar",
    iconButton("menu", t("menu"), () => openMenu(groups)),
    h("span", { class: "brand optional", "aria-hidden": "true" }, t("title")),
    middle,
    ...STAYING_ENTRIES.map(({ icon, label, run }) => h("span", "optional", iconButton(icon, t(label), run))),
  );
}
