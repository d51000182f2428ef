import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { button } from "./widgets.js";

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
  const route = routes.find(([pattern]) => pattern.test(location.pathname));
  if (!route) return navigate("/", { replace: true });
  const params = route[0].exec(location.pathname)?.slice(1) ?? [];
  let screen;
  try {
    const { default: render } = await route[1]();
    if (signal.aborted) return;
    screen = await render({ params, query: new URLSearchParams(location.search), signal });
  } catch (error) {
    if (signal.aborted) return;
    console.error(error);
    const retry = button(t("retry"), () => location.reload(), "primary");
    screen = h("main", "screen centred", h("h1", {}, t("error.screen")), retry);
  }
  if (!signal.aborted) fill(/** @type {HTMLElement} */ (document.getElementById("app")), screen);
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [options]
 * @returns {Promise<void>}
 */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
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
