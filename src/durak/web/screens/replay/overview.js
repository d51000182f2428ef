// A review at a glance: the accuracy, what decided the game, and where it turned.

import { parseMove } from "../../board/notation.js";
import { h } from "../../core/dom.js";
import { rich, t } from "../../core/i18n.js";
import { settings } from "../../core/settings.js";
import { chips, moveLabel, percent } from "../../shared/study-words.js";

/** @import { Change, Review, Swing } from "../../backend/types.js" */
/** @import { View } from "../../core/types.js" */

const CAUSES = /** @type {const} */ (["own", "others", "luck"]);

/** @param {number} size */
const signed = (size) =>
  new Intl.NumberFormat(settings.language, { signDisplay: "exceptZero" })
    .format(Math.round(100 * size))
    .replace("-", "−");

/** @type {(cause: string, view: View) => string} */
const causeKey = (cause, view) => (cause === "others" && view.seats.length === 2 ? "opponent" : cause);

/**
 * A bar for each cause, to the left of the middle if it cost the player.
 * @param {Swing} swing
 * @param {View} view
 */
function bars(swing, view) {
  const longest = Math.max(0.5, ...CAUSES.map((cause) => Math.abs(swing[cause])));
  const rows = CAUSES.flatMap((cause) => {
    const bar = h("i", { "data-gain": swing[cause] > 0 });
    bar.style.width = `${(50 * Math.abs(swing[cause])) / longest}%`;
    return [h("dt", {}, t(`swing.${causeKey(cause, view)}`)), h("dd", {}, h("span", {}, bar), signed(swing[cause]))];
  });
  return h("dl", { class: "swing", "aria-label": t("swing"), title: t("swing") }, ...rows);
}

/**
 * @param {Change} change
 * @param {Review} report
 * @param {View[]} frames
 */
export function turningLine({ moves, cause, size }, { points }, frames) {
  const change = h("b", {}, signed(size));
  if (cause !== "luck") {
    const move = moveLabel(frames[moves + 1].steps.at(-1)?.move ?? "done");
    return rich(`turning.${causeKey(cause, frames[0])}`, { move, points: change });
  }
  const before = frames[points.findLast((point) => point.moves < moves)?.moves ?? 0];
  const seen = new Set([...before.hand, ...before.table.flatMap(({ attack, cover }) => [attack, cover])]);
  for (const { steps } of frames.slice(before.moves + 1, moves + 1)) seen.add(parseMove(steps.at(-1)?.move ?? "").card);
  const drawn = frames[moves].hand.filter((card) => !seen.has(card));
  const cards = h("span", {}, ...chips(drawn).flatMap((chip, index) => (index ? [" ", chip] : [chip])));
  return rich(drawn.length ? "turning.drawn" : "turning.held", { cards, points: change });
}

/**
 * @param {Review} report
 * @param {View[]} frames
 * @param {(moves: number) => void} go
 */
export function overview(report, frames, go) {
  const { accuracy, swing } = report;
  const turning = swing?.turning_point;
  return [
    accuracy !== null && h("p", "accuracy", h("b", {}, percent(accuracy)), t("review.accuracy")),
    swing && bars(swing, frames[0]),
    swing?.unlucky && h("p", "unlucky", t("swing.unlucky")),
    turning &&
      h(
        "button",
        { type: "button", class: "turning", onclick: () => go(turning.moves) },
        h("span", "what", `${t("turning")}: `),
        ...turningLine(turning, report, frames),
      ),
  ];
}
