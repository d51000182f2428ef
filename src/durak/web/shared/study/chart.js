// A small chart of shares from 0 to 1. It stretches to any box, and its strokes and dots keep their size.

import { h, svg } from "../../core/dom.js";

/** @typedef {{x: number, y: number}} Dot Both from 0 to 1; `y` grows upward. */

/** @param {Dot[]} dots */
const trace = (dots) => dots.map(({ x, y }) => `${x.toFixed(4)} ${(1 - y).toFixed(4)}`).join("L");

/**
 * @template {HTMLElement} T
 * @param {T} node
 * @param {Dot} dot
 */
export function placed(node, { x, y }) {
  Object.assign(node.style, { left: `${x * 100}%`, bottom: `${y * 100}%` });
  return node;
}

/**
 * @param {Dot[]} line
 * @param {{rules?: number[]}} [options] `rules` are the heights of dashed lines
 */
export function chart(line, { rules = [0.5] } = {}) {
  const drawn = line.length
    ? [
        svg("path", { class: "area", d: `M${line[0].x} 1L${trace(line)}L${line[line.length - 1].x} 1z` }),
        svg("path", { class: "line", d: `M${trace(line)}` }),
      ]
    : [];
  const ruled = svg("path", { class: "rules", d: rules.map((y) => `M0 ${1 - y}H1`).join("") });
  const props = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
  return h("div", "chart", svg("svg", props, ...drawn, ruled));
}
