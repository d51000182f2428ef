// Building nodes. Strings always become text nodes, so nothing a user types is ever markup.

import { fileUrl } from "./paths.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/**
 * Set attributes; `onclick` and the like add listeners; `false` and `null` remove an attribute.
 * @template {Element} T
 * @param {T} node
 * @param {Props} props
 */
export function assign(node, props) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === false || value === null || value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}

/**
 * Replace a node's children, leaving out the absent ones.
 * @template {Element} T
 * @param {T} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props | string} [props] attributes, or just the class
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, props = {}, ...children) {
  return fill(assign(document.createElement(tag), typeof props === "string" ? { class: props } : props), ...children);
}

/**
 * @param {string} tag
 * @param {Props} props
 * @param {...Child} children
 */
export function svg(tag, props, ...children) {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), props), ...children);
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is. The button's action must check for itself.
 * @param {HTMLElement} node
 * @param {boolean} enabled
 */
export function setEnabled(node, enabled) {
  assign(node, { "aria-disabled": !enabled && "true" });
}

/**
 * A decorative picture from the art folder.
 * @param {string} name
 * @param {string} [className]
 */
export function picture(name, className) {
  return h("img", { class: className, src: fileUrl(`art/${name}.svg`), alt: "", draggable: "false" });
}

/**
 * Change a node that a screen reader watches, but only if it would read differently.
 * @param {HTMLElement} node
 * @param {...Child} children
 */
export function fillIfChanged(node, ...children) {
  const draft = h("div", {}, ...children);
  if (draft.innerHTML !== node.innerHTML) fill(node, ...draft.childNodes);
}

/**
 * Shrink a line that is too long for its box, as it may be in a wide font. What is left over is cut off.
 * @param {HTMLElement} node
 */
export function fitLine(node) {
  node.style.fontSize = "";
  const { fontSize, paddingLeft, paddingRight } = getComputedStyle(node);
  const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
  const line = document.createRange();
  line.selectNodeContents(node);
  const overflows = () => line.getBoundingClientRect().width > node.getBoundingClientRect().width - padding + 0.02;
  // In steps, since small letters are fitted to pixels and don't shrink in proportion.
  for (let percent = 95; percent >= 70 && overflows(); percent -= 5) {
    node.style.fontSize = `${(Number.parseFloat(fontSize) * percent) / 100}px`;
  }
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((done) => setTimeout(done, ms));
}

/**
 * Select a field's text and copy it. Gives whether that worked.
 * @param {HTMLInputElement} field
 */
export async function copyFrom(field) {
  field.select();
  const written = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  // There is no clipboard API on plain HTTP, where the old command still works.
  return written || document.execCommand("copy");
}
