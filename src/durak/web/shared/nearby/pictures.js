// Two phones, as each step of pairing has them. The player's own is the gilt one on the left.

import { svg } from "../../core/dom.js";

const stroke = (/** @type {string} */ d, look = "") => svg("path", { d, class: look });

/** What a phone's screen shows, round its middle. */
const SCREENS = {
  code: () => [
    svg("rect", { x: -12, y: -12, width: 24, height: 24, rx: 2, class: "sheet" }),
    stroke("M-9-9h6v6h-6zM3-9h6v6h-6zM-9 3h6v6h-6z", "print"),
    stroke("M3 3h.1M9 3h.1M6 6h.1M3 9h.1M9 9h.1M0 0h.1M0-6h.1M-6 0h.1", "print dots"),
  ],
  camera: () => [stroke("M-11-5v-6h6M5-11h6v6M11 5v6h-6M-5 11h-6v-6"), stroke("M-7 0h14", "beam")],
  cards: () =>
    [-16, 14].map((turn) =>
      svg(
        "g",
        { transform: `rotate(${turn} 0 16)` },
        svg("rect", { x: -7, y: -11, width: 14, height: 20, rx: 2, class: "sheet edged" }),
        stroke("M0-5l3 4-3 4-3-4z", "pip"),
      ),
    ),
};

/**
 * @param {number} x
 * @param {keyof typeof SCREENS} screen
 * @param {string} look
 */
const phone = (x, screen, look) =>
  svg(
    "g",
    { transform: `translate(${x} 34)`, class: look },
    svg("rect", { x: -18, y: -31, width: 36, height: 62, rx: 7, class: "case" }),
    stroke("M-4-25h8M-5 25h10"),
    ...SCREENS[screen](),
  );

const WAVES = "M47 29q13-12 26 0M52 35q8-7 16 0M60 41v.1";

/** @type {Record<string, () => Element[]>} */
const SCENES = {
  show: () => [stroke("M80 31L40 17v34l40-14z", "sight"), phone(20, "code", "own"), phone(100, "camera", "other")],
  scan: () => [stroke("M40 31l40-14v34L40 37z", "sight"), phone(20, "camera", "own"), phone(100, "code", "other")],
  together: () => [stroke(WAVES, "waves"), phone(20, "cards", "own"), phone(100, "cards", "other")],
  apart: () => [
    stroke(WAVES, "waves faint"),
    stroke("M49 45l22-24", "broken"),
    phone(20, "cards", "own"),
    phone(100, "cards", "other"),
  ],
};

/** @param {"show" | "scan" | "together" | "apart"} scene */
export const phonesPicture = (scene) =>
  svg("svg", { class: "phones", viewBox: "0 0 120 68", "aria-hidden": "true" }, ...SCENES[scene]());
