// The page's buttons, choices, dialogs and notices. Their looks are in widgets.css.

import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

const DOUBLE_TAP = { ms: 400, pixels: 24 };

let lastId = 0;

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [look] "primary", "danger" or "quiet"
 */
export function button(label, onclick, look = "") {
  return h("button", { type: "button", class: `button ${look}`, onclick }, ...[label].flat());
}

/**
 * @param {string} name of the icon
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h("button", { type: "button", class: "icon-button", "aria-label": label, title: label, onclick }, icon(name));
}

/**
 * One of a few, as radio buttons in disguise.
 * @template T
 * @param {string} legend
 * @param {T[]} values
 * @param {T} chosen
 * @param {(value: T) => Child | Child[]} label
 * @param {(value: T) => void} onChoose
 * @param {string} [look] "segments", "tiles" or "faces"
 */
export function choice(legend, values, chosen, label, onChoose, look = "segments") {
  const name = `choice-${++lastId}`;
  const options = values.map((value) => {
    const onchange = () => onChoose(value);
    const input = h("input", { type: "radio", name, value: String(value), checked: value === chosen, onchange });
    return h("label", {}, input, h("span", "option", ...[label(value)].flat()));
  });
  return h("fieldset", "choice", h("legend", {}, legend), h("div", look, ...options));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onToggle
 */
export function toggle(label, checked, onToggle) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onToggle(input.checked));
  return h("label", "toggle", h("span", {}, label), input);
}

/** The one on top comes last. */
export const openDialogs = () => [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);

/** @type {{click: MouseEvent, dialog?: HTMLDialogElement} | undefined} The last click, and what was on top at it. */
let last;

/**
 * Where the first half of a double click has opened or closed a dialog, the second was not aimed at what it hits.
 * @param {MouseEvent} click
 */
function dropSecondClick(click) {
  const dialog = openDialogs().at(-1);
  // An iPhone doesn't count taps, so on the backdrop they are judged by time and place.
  const again =
    last &&
    click.target === dialog &&
    click.timeStamp - last.click.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(click.x - last.click.x, click.y - last.click.y) < DOUBLE_TAP.pixels;
  if (dialog !== last?.dialog && (click.detail > 1 || again)) {
    click.preventDefault();
    click.stopPropagation();
  }
  last = { click, dialog };
}

addEventListener("click", dropSecondClick, { capture: true });

/**
 * It waits for the click: closed at the press, it would let a finger's click through to what lies under it.
 * @param {HTMLDialogElement} dialog
 */
function closeOnTapOutside(dialog) {
  const isOutside = (/** @type {MouseEvent} */ { target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
}

/**
 * Open a modal dialog. It leaves the page when it closes, as it does on Escape, Back or a tap outside.
 * @param {string} title
 * @param {Child[]} body
 * @param {{actions?: Child[], look?: string}} [options]
 */
export function openDialog(title, body, { actions = [], look = "" } = {}) {
  const id = `dialog-${++lastId}`;
  const dialog = h("dialog", { class: `dialog ${look}`, "aria-labelledby": id });
  const close = iconButton("close", t("close"), () => dialog.close());
  const content = h("div", { class: "dialog-body", tabindex: 0 }, ...body);
  fill(
    dialog,
    h("div", "dialog-head", h("h2", { id }, title), close),
    content,
    actions.length > 0 && h("div", "dialog-actions", ...actions),
  );
  dialog.addEventListener("close", () => dialog.remove());
  closeOnTapOutside(dialog);
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) content.focus();
  return dialog;
}

/**
 * Ask before something that can't be taken back.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function ask(question, detail, yes) {
  const actions = [button(t("cancel"), () => dialog.close()), button(yes, () => dialog.close("yes"), "danger")];
  const dialog = openDialog(question, [h("p", {}, detail)], { actions, look: "small" });
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue === "yes")));
}

/**
 * Say something for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = h("div", { class: "toast", role: "alert" }, text);
  // All else lies under a modal dialog, and is silent.
  (openDialogs().at(-1) ?? document.body).append(note);
  setTimeout(() => note.remove(), 2500 + text.length * 40);
}
