// The page may lie anywhere on its site. Its own paths, like "/t/ID", are counted from its root.

/** The folder that holds `static/`. */
const ROOT = new URL("../../", import.meta.url);

/**
 * The whole address of one of the page's paths.
 * @param {string} path starts with a slash
 */
export const urlOf = (path) => new URL(`.${path}`, ROOT).href;

/** The page's path that the browser is at. */
export const currentPath = () => location.pathname.slice(ROOT.pathname.length - 1);
