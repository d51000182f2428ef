import { gameKey } from "../../board/keys.js";
import { assign } from "../../core/dom.js";

/**
 * Let a key press a button, while it is on offer.
 * @param {HTMLButtonElement} node
 * @param {string} key
 * @param {AbortSignal} signal
 */
export function withKey(node, key, signal) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    if (gameKey(event) !== key || node.hidden || (event.repeat && key.length === 1)) return;
    event.preventDefault();
    node.click();
  };
  document.addEventListener("keydown", press, { signal });
  const told = key.length === 1 && !matchMedia("(pointer: coarse)").matches;
  return assign(node, { "aria-keyshortcuts": key, title: told ? `${node.title} (${key})` : node.title });
}
