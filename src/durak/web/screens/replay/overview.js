// A review at a glance: the accuracy, what decided the game, and where it turned.

import { cardChip, parseMove } from "../../board/notation.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { percent, scoreChange } from "../../shared/study/study-words.js";
import { aboutOwn, lastMove } from "./events.js";
import { resignationsAt } from "./resignations.js";

/** @import { Change, Review, Swing } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */

const CAUSES = /** @type {const} */ (["own", "others", "luck"]);
const GRADES = ["cost-much", "cost", "even", "helped", "helped-much"];

/** @type {(cause: string, view: View) => string} */
const causeKey = (cause, view) => (cause === "others" && view.seats.length === 2 ? "opponent" : cause);

/**
 * A bar for each cause, to the left of the middle if it cost the player.
 * @param {Swing} swing
 * @param {View} view
 */
function bars({ effects }, view) {
  const longest = Math.max(0.5, ...CAUSES.map((cause) => Math.abs(effects[cause].size)));
  const rows = CAUSES.flatMap((cause) => {
    const { size, grade } = effects[cause];
    const bar = h("i", { "data-gain": size > 0 });
    bar.style.width = `${(50 * Math.abs(size)) / longest}%`;
    const words = t(`swing.${cause === "own" && grade === 0 ? "sound" : GRADES[grade + 2]}`);
    const label = cause === "own" ? aboutOwn(view, "swing.own") : [t(`swing.${causeKey(cause, view)}`)];
    return [h("dt", {}, ...label), h("dd", {}, h("span", {}, bar), words)];
  });
  return h("dl", { class: "swing", "aria-label": t("swing"), title: t("swing") }, ...rows);
}

/**
 * @param {Change} change
 * @param {Review} report
 * @param {View[]} frames
 * @returns {(Node | string)[]}
 */
export const turningLine = (change, report, frames) => [
  h("span", "what", t("turning", { change: scoreChange(change.before, change.after) })),
  " ",
  h("span", "event", ...turningEvent(change, report, frames)),
];

/** @type {typeof turningLine} */
function turningEvent({ moves, cause }, { points }, frames) {
  if (cause !== "luck") {
    if (moves !== points.at(-1)?.moves) return lastMove(frames[moves + 1]);
    if (frames[moves].forfeit) return resignationsAt(frames[moves]);
    return cause === "own" ? aboutOwn(frames[0], "turning.resigned.own") : [t("turning.resigned.others")];
  }
  const before = frames[points.findLast((point) => point.moves < moves)?.moves ?? 0];
  const seen = new Set([...before.hand, ...before.table.flatMap(({ attack, cover }) => [attack, cover])]);
  for (const { steps } of frames.slice(before.moves + 1, moves + 1)) seen.add(parseMove(steps.at(-1)?.move ?? "").card);
  const drawn = frames[moves].hand.filter((card) => !seen.has(card));
  const cards = h("span", {}, ...drawn.flatMap((card, index) => [index > 0 && " ", cardChip(card, true)]));
  return drawn.length ? aboutOwn(frames[0], "turning.drawn", { cards }) : [t("turning.held")];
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
        ...turningLine(turning, report, frames),
      ),
  ];
}
