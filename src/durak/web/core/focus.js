// The keyboard's focus is never left on nothing, and is shown only to those who use the keyboard.

import { openDialogs } from "./widgets.js";

const MOVES_OR_PRESSES = /^(Tab|Enter| |Arrow\w+)$/;
/** Where a lost focus goes, best first. None is a button, which an impatient Enter would press. */
const DEFAULTS = [".dialog-body", "[data-default-focus]", "h1", "h2"];

const root = document.documentElement;
/** @type {HTMLElement | undefined} Focused here for want of better, and not moved by the player since. */
let placed;

/** @param {Element} node */
const isShown = (node) => node.getClientRects().length > 0;

function findLostFocus() {
  if (!root.hasAttribute("data-keyboard")) return;
  const active = document.activeElement ?? document.body;
  if (active !== document.body && active !== placed && isShown(active) && !active.matches(":disabled")) return;
  const scope = openDialogs().at(-1) ?? document;
  const found = DEFAULTS.flatMap((selector) => [...scope.querySelectorAll(selector)]).find(isShown);
  if (!(found instanceof HTMLElement)) return;
  if (!found.hasAttribute("tabindex")) found.tabIndex = -1;
  found.focus({ preventScroll: true });
  placed = found;
}

/** @param {KeyboardEvent} event */
function noteKey({ key, target }) {
  // A phone's keyboard types too, and a player with a mouse may press a shortcut.
  const typing = target instanceof HTMLInputElement && target.type === "text";
  const focused = target !== document.body || document.activeElement !== document.body;
  if (key === "Tab" || (MOVES_OR_PRESSES.test(key) && focused && !typing)) root.toggleAttribute("data-keyboard", true);
}

export function watchFocus() {
  addEventListener("keydown", noteKey);
  addEventListener("pointerdown", () => root.removeAttribute("data-keyboard"), { capture: true });
  addEventListener("focusin", () => {
    placed = undefined;
  });
  const attributeFilter = ["hidden", "disabled", "data-default-focus"];
  new MutationObserver(findLostFocus).observe(document.body, { subtree: true, childList: true, attributeFilter });
}
