/** @import { Controls } from "./controls.js" */

/**
 * The Latin letter of a key press meant for the game, or the name of a special key. On a Russian
 * layout that is the letter engraved on the same key.
 * @param {KeyboardEvent} event
 */
export function gameKey(event) {
  const field = event.target instanceof Element && event.target.closest("input, textarea, select");
  // A slider has a use for arrows, Home and End, but none for letters.
  const typing = field && !(field.matches('[type="range"]') && event.key.length === 1);
  if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return "";
  const foreign = /^[^ -~]$/u.test(event.key) && event.code.startsWith("Key");
  if (foreign) return event.code.slice(3);
  return event.key.length === 1 ? event.key.toUpperCase() : event.key;
}

/**
 * @param {Controls} controls
 * @param {KeyboardEvent} event
 */
export function handleKey(controls, event) {
  const key = gameKey(event);
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  const cardNode = controls.renderer.cards.at(event.target);
  const choosing = event.target instanceof HTMLElement && event.target.closest(".chooser") && event.target;
  const { open, target } = controls;

  if (key === "Escape") {
    controls.closeChooser();
    controls.pick(null);
  } else if (key === "F") controls.hurry();
  else if (choosing && key.startsWith("Arrow")) {
    /** @type {HTMLElement | null} */ (step < 0 ? choosing.previousSibling : choosing.nextSibling)?.focus();
  } else if (key === "ArrowLeft" || key === "ArrowRight") controls.focusCard(step);
  else if ((key === "ArrowUp" || key === "ArrowDown") && target && open.length > 0) {
    controls.aim(open[(open.indexOf(target) + step + open.length) % open.length]);
  } else if (key === "T" || key === "D") {
    if (!event.repeat) controls.call(key === "T" ? "take" : "done");
  } else if ((key === "Enter" || key === " ") && cardNode) {
    if (!event.repeat) controls.activate(cardNode);
  } else return;
  event.preventDefault();
}
