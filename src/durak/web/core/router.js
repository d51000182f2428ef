import { fill, h, picture } from "./dom.js";
import { t } from "./i18n.js";
import { currentPath, urlOf } from "./paths.js";
import { explain, Refusal } from "./refusal.js";
import { button } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Visit
 * @property {string[]} params what the route's pattern captured
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborted when the player leaves the screen
 */
/** @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Screen */
/** @typedef {[RegExp, () => Promise<{default: Screen}>]} Route */

/** @type {Route[]} */
let routes = [];
let visit = new AbortController();

/** Draw the screen of the current address afresh. */
export async function refresh() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  document.title = t("title");
  const route = routes.find(([pattern]) => pattern.test(currentPath()));
  if (!route) return navigate("/", { replace: true });
  const params = route[0].exec(currentPath())?.slice(1) ?? [];
  let screen;
  try {
    const { default: render } = await route[1]();
    if (signal.aborted) return;
    screen = await render({ params, query: new URLSearchParams(location.search), signal });
  } catch (error) {
    if (signal.aborted) return;
    screen = failureScreen(error);
  }
  if (!signal.aborted) fill(/** @type {HTMLElement} */ (document.getElementById("app")), screen);
}

/** @param {unknown} error why a screen could not be drawn */
function failureScreen(error) {
  const retry = button(t("retry"), () => location.reload(), "primary");
  if (!(error instanceof Refusal)) {
    console.error(error);
    return h("main", "screen centred", h("h1", {}, t("error.screen")), retry);
  }
  const missing = error.code.startsWith("no-");
  const home = button(t("menu.home"), () => navigate("/"), missing ? "primary" : "");
  const reason = h("h1", "refusal-title", explain(error));
  return h("main", "screen centred", picture("draw", "result-picture"), reason, !missing && retry, home);
}

/**
 * @param {string} path from the page's root
 * @param {{replace?: boolean}} [options]
 * @returns {Promise<void>}
 */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", urlOf(path));
  return arrive();
}

function arrive() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  return refresh();
}

/** @param {Route[]} all */
export function startRouter(all) {
  routes = all;
  addEventListener("popstate", arrive);
  refresh();
}

/**
 * A real link, so that it also opens in a new tab.
 * @param {string} path
 * @param {string} look
 * @param {...Child} children
 */
export function link(path, look, ...children) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(path);
  };
  return h("a", { href: urlOf(path), class: look, onclick }, ...children);
}

let lastWrite = 0;

/**
 * Keep the address in step with the screen, for a reload or a link. Browsers limit how often.
 * @param {string} path
 * @param {AbortSignal} signal
 */
export function setAddress(path, signal) {
  clearTimeout(lastWrite);
  lastWrite = setTimeout(() => signal.aborted || history.replaceState(null, "", urlOf(path)), 300);
}
