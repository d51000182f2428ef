// What the study's screens are built in.

import { Refusal } from "../core/api.js";
import { fill, h, picture } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { button } from "../core/widgets.js";
import { toolbar } from "../screens/menu.js";
import { explainHere } from "./engine.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Screen } from "../core/router.js" */

/**
 * A toolbar over a room.
 * @param {{title: string, subtitle?: string, tools?: Child[], signal: AbortSignal}} head
 * @param {string} look the room's class
 * @param {...Child} content
 */
export function framed({ title, subtitle, tools = [], signal }, look, ...content) {
  if (!signal.aborted) document.title = `${title} – ${t("title")}`;
  const heading = h("h1", "toolbar-title", title, subtitle && h("small", {}, subtitle));
  const bar = toolbar([h("div", "toolbar-middle", heading, ...tools)], signal);
  return h("main", "screen framed", bar, h("div", `room ${look}`, ...content));
}

/**
 * A screen that says why, if the server won't give what it needs.
 * @param {Screen} screen
 * @returns {Screen}
 */
export function orExcuse(screen) {
  return async (visit) => {
    try {
      return await screen(visit);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const retry = !error.code.startsWith("no-") && button(t("retry"), () => location.reload(), "primary");
      const home = button(t("menu.home"), () => navigate("/"), retry ? "" : "primary");
      return h(
        "main",
        "screen centred",
        picture("draw", "closing"),
        h("h1", "excuse", explainHere(error)),
        retry,
        home,
      );
    }
  };
}

/**
 * A real link, so that it also opens in a new tab.
 * @param {string} href
 * @param {string} look
 * @param {...Child} children
 */
export function link(href, look, ...children) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  };
  return h("a", { href, class: look, onclick }, ...children);
}

/**
 * Change a node that a screen reader watches, but only if it would read differently.
 * @param {HTMLElement} node
 * @param {...Child} children
 */
export function refill(node, ...children) {
  const draft = h("div", {}, ...children);
  if (draft.innerHTML !== node.innerHTML) fill(node, ...draft.childNodes);
}

let lastWrite = 0;

/**
 * Keep the address in step with the screen, for a reload or a link. Browsers limit how often.
 * @param {string} address
 * @param {AbortSignal} signal
 */
export function setAddress(address, signal) {
  clearTimeout(lastWrite);
  lastWrite = setTimeout(() => signal.aborted || history.replaceState(null, "", address), 300);
}
