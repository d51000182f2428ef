import { amendEntry, currentPlace, enter, followHistory } from "./browser-history.js";
import { fill, h, picture } from "./dom.js";
import { t } from "./i18n.js";
import { currentPath, currentQuery, urlOf } from "./paths.js";
import { explain, Refusal } from "./refusal.js";
import { button } from "./widgets.js";

/** @import { Place } from "./browser-history.js" */
/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Visit
 * @property {string[]} params what the route's pattern captured
 * @property {URLSearchParams} query
 * @property {Place} place what the screen gave `keepPlace`, after Back, Forward or a reload; empty on a new visit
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
    screen = await render({ params, query: currentQuery(), place: currentPlace(), signal });
  } catch (error) {
    if (signal.aborted) return;
    screen = failureScreen(error);
  }
  if (!signal.aborted) fill(/** @type {HTMLElement} */ (document.getElementById("app")), screen);
}

/** @param {unknown} error why a screen could not be drawn */
function failureScreen(error) {
  if (!(error instanceof Refusal)) {
    console.error(error);
    const reload = button(t("retry"), () => location.reload(), "primary");
    return h("main", "screen centred", h("h1", {}, t("error.screen")), reload);
  }
  const missing = error.code.startsWith("no-");
  const home = button(t("menu.home"), () => navigate("/"), missing ? "primary" : "");
  const reason = h("h1", "refusal-title", explain(error));
  if (missing) return h("main", "screen centred", picture("draw", "result-picture"), reason, home);
  // While the host is away a picture would not load, and a reload would end on the browser's own error page.
  return h("main", "screen centred", reason, button(t("retry"), refresh, "primary"), home);
}

/**
 * @param {string} path from the page's root
 * @param {{replace?: boolean}} [options]
 * @returns {Promise<void>}
 */
export async function navigate(path, { replace = false } = {}) {
  visit.abort();
  await enter(urlOf(path), replace);
  await refresh();
}

/**
 * Give what the screen now shows an address of its own, so that Back returns to what it showed before.
 * @param {string} path
 */
export const pushAddress = (path) => enter(urlOf(path), false);

/** @param {Route[]} all */
export function startRouter(all) {
  routes = all;
  followHistory(refresh);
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

/**
 * Keep the address in step with the screen, for a reload or a link.
 * @param {string} path
 * @param {AbortSignal} signal
 */
export function setAddress(path, signal) {
  if (!signal.aborted) amendEntry({ address: urlOf(path) });
}

/**
 * Keep a few plain values with this visit. They come back as its `place`.
 * @param {Place} fields
 * @param {AbortSignal} signal
 */
export function keepPlace(fields, signal) {
  if (!signal.aborted) amendEntry({ place: { ...currentPlace(), ...fields } });
}

/**
 * Bring a node back scrolled as it was left. It must hold its content by the time that it is shown.
 * @param {HTMLElement} node
 * @param {AbortSignal} signal
 * @param {string} [name] of its field in the place
 */
export function keepScroll(node, signal, name = "scroll") {
  const top = Number(currentPlace()[name] ?? 0);
  const shown = new ResizeObserver(() => {
    if (!node.isConnected) return;
    shown.disconnect();
    node.scrollTop = top;
    node.addEventListener("scroll", () => keepPlace({ [name]: node.scrollTop }, signal), { signal });
  });
  shown.observe(node);
}
