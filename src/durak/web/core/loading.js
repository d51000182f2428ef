// Files that load late or have failed to load. A browser never asks for one again by itself.

import { h } from "./dom.js";
import { fileUrl } from "./paths.js";
import { Refusal } from "./refusal.js";

const [FIRST_PAUSE, LONGEST_PAUSE] = [1000, 30_000]; // ms between attempts

/** @type {Map<string, number>} */
const failedImports = new Map();
/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Import a module that imports no other. A browser remembers a failure by its address, so each attempt has its own.
 * @param {string} path
 */
export async function loadModule(path) {
  const failures = failedImports.get(path) ?? 0;
  try {
    return await import(fileUrl(failures ? `${path}?attempt=${failures}` : path));
  } catch {
    failedImports.set(path, failures + 1);
    throw new Refusal({ code: "offline" });
  }
}

/**
 * Link a style sheet once. Await it before showing what it styles.
 * @param {string} path
 */
export function loadStyles(path) {
  const loading =
    sheets.get(path) ??
    new Promise((onload, fail) => {
      const onerror = () => {
        link.remove();
        sheets.delete(path);
        fail(new Refusal({ code: "offline" }));
      };
      const link = h("link", { rel: "stylesheet", href: fileUrl(path), onload, onerror });
      document.head.append(link);
    });
  sheets.set(path, loading);
  return loading;
}

/** @param {HTMLLinkElement} link */
function hasRules({ sheet }) {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}

/** Keep asking for the pictures and the page's own style sheets that have failed, while they are in the page. */
export function retryFailedFiles() {
  /** @type {WeakMap<Element, number>} */
  const pauses = new WeakMap();
  const retry = (/** @type {EventTarget | null} */ node) => {
    if (!(node instanceof HTMLImageElement || node instanceof HTMLLinkElement)) return;
    const pause = pauses.get(node) ?? FIRST_PAUSE;
    const again = node instanceof HTMLLinkElement ? /** @type {Element} */ (node.cloneNode()) : node;
    pauses.set(again, Math.min(2 * pause, LONGEST_PAUSE));
    setTimeout(() => {
      if (node instanceof HTMLLinkElement) node.replaceWith(again);
      else if (node.isConnected) node.setAttribute("src", node.src);
    }, pause);
  };
  document.addEventListener("error", ({ target }) => retry(target), { capture: true });
  // Modules run only after the page's style sheets have loaded or failed.
  for (const link of document.querySelectorAll("link")) if (link.rel === "stylesheet" && !hasRules(link)) retry(link);
}
