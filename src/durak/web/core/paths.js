// The page may lie anywhere on its site. Its own paths, like "/t/ID", are counted from its root.

const FILES = new URL("../", import.meta.url);
const ROOT = new URL("../", FILES);

/** Where the service runs. The site's build, or the server that is given a site, says so in the page. */
export const hosting = /** @type {"server" | "device" | "both"} */ (document.documentElement.dataset.host ?? "server");

/** The address of a server for friends far away, if whoever built the site has named one. */
export const friendsServer = document.documentElement.dataset.server;

/** A static host has the page only at its root, so there the page's path follows a "#". */
const IN_FRAGMENT = hosting === "device";

export const rootUrl = ROOT.href;

/**
 * The whole address of one of the page's files, like "art/logo.svg".
 * @param {string} name
 */
export const fileUrl = (name) => new URL(name, FILES).href;

/**
 * The whole address of one of the page's paths.
 * @param {string} path starts with a slash
 */
export const urlOf = (path) => new URL(IN_FRAGMENT && path !== "/" ? `#${path}` : `.${path}`, ROOT).href;

const current = () => new URL(IN_FRAGMENT ? rootUrl + location.hash.replace(/^#\/?/, "") : location.href);

/** The page's path that the browser is at. */
export const currentPath = () => current().pathname.slice(ROOT.pathname.length - 1);

export const currentQuery = () => current().searchParams;
