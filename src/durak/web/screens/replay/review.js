// A game's review: its graph, and its worst decisions in words.

import { whoIs } from "../../board/characters.js";
import { cardChip, parseMove } from "../../board/notation.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { chart, placed } from "../../shared/study/chart.js";
import { whyBetter, whyWorse } from "../../shared/study/reviews.js";
import { moveLabel, scoreLabel } from "../../shared/study/study-words.js";
import { aboutOwn } from "./events.js";

/** @import { Mistake, RatedMove, Review, Value } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */

/**
 * The seat's expected score before and after each of its moves, by the number of moves made.
 * @param {Review} report
 * @returns {Map<number, Value>}
 */
export function valuesOf({ points }) {
  const values = new Map();
  for (const point of points) {
    values.set(point.moves, point);
    if (point.played) values.set(point.moves + 1, point.played);
  }
  return values;
}

/**
 * Those values, with a dot on each mistake.
 * @param {Review} report
 * @param {number} last the game's number of moves
 */
export function scoreGraph(report, last) {
  const { points, mistakes, swing } = report;
  const x = (/** @type {number} */ moves) => moves / Math.max(1, last);
  const dots = [...valuesOf(report)].map(([moves, { score }]) => ({ x: x(moves), y: score }));
  const plot = chart(dots.length ? [{ ...dots[0], x: 0 }, ...dots] : []);
  // The last point is only the result, and so proves nothing about the play.
  const solved = points.slice(points.findLastIndex(({ exact }) => !exact) + 1);
  const solvedFrom = solved.length > 1 ? x(solved[0].moves) : null;
  if (solvedFrom !== null) {
    plot.append(placed(h("i", "solved"), { x: solvedFrom, y: 0 }), h("span", "caption last", t("review.solved")));
  }
  if (solvedFrom === null || solvedFrom > 0.55) {
    // The caption goes on the side that the line leaves free.
    const beside = dots.filter((dot) => dot.x < 0.35).map((dot) => dot.y);
    const lineIsLow = Math.min(...beside) < 1 - Math.max(...beside);
    plot.append(h("span", lineIsLow ? "caption high" : "caption", t("review.graph")));
  }
  if (swing?.turning_point) plot.append(placed(h("i", "turning-mark"), { x: x(swing.turning_point.moves), y: 1 }));
  // The worst go on top.
  for (const { moves, severity, better } of mistakes.toReversed()) {
    plot.append(placed(h("i", { class: "dot", "data-severity": severity }), { x: x(moves), y: better.score }));
  }
  return plot;
}

/** @param {Review} report */
export function summaryOf({ decisions, mistakes }) {
  if (decisions === 0) return t("review.no-decisions");
  const counts = ["blunder", "mistake", "inaccuracy"].flatMap((severity) => {
    const count = mistakes.filter((mistake) => mistake.severity === severity).length;
    return count ? [t(`review.${severity}.count`, { count }).replace(" ", "\u00a0")] : [];
  });
  return `${t("review.decisions", { count: decisions })}: ${counts.join(", ") || t("review.clean")}`;
}

/** @param {Mistake} mistake */
export function severityTag({ severity }) {
  return h("span", { class: "tag severity", "data-severity": severity }, t(`review.${severity}`));
}

/** @param {Mistake} mistake */
export function mistakeLines(mistake) {
  /** @type {(kind: string, rating: RatedMove, why: (Node | string)[]) => HTMLElement} */
  const option = (kind, rating, why) =>
    h(
      "p",
      `verdict ${kind}`,
      h(
        "span",
        "what",
        `${t(`review.${kind}`)} `,
        moveLabel(rating.move),
        " ",
        h("b", "tag worth", scoreLabel(rating)),
      ),
      " ",
      ...why,
    );
  return [option("played", mistake.played, whyWorse(mistake)), option("better", mistake.better, whyBetter(mistake))];
}

/**
 * The proved line, with the seat's own moves and the one that was made last marked.
 * @param {Mistake} mistake
 * @param {{frames: View[], at: number}} followed the line's views, and how many of its moves are made
 */
export function lineLines({ better, line }, { frames, at: made }) {
  // Passes would only lengthen it.
  const shown = [...line.keys()].filter((index) => index === 0 || line[index] !== "done");
  const last = shown.findLast((index) => index < made);
  const moves = shown.map((index) => {
    const view = frames[index + 1];
    const seat = view.steps[view.steps.length - 1].seat;
    const marks = {
      "aria-current": index === last && "step",
      "data-own": seat === view.seat,
      "data-leads": index > 0 && frames[index].table.length === 0,
    };
    return h("li", marks, h("span", "visually-hidden", `${whoIs(view, seat)}: `), shortLabel(line[index]));
  });
  const title = h(
    "p",
    "verdict better",
    h("span", "what", ...aboutOwn(frames[0], "review.line.title"), " ", h("b", "tag worth", scoreLabel(better))),
  );
  return [title, h("ol", "line-moves", ...moves)];
}

/** @param {string} move */
function shortLabel(move) {
  const { card } = parseMove(move);
  return card ? cardChip(card) : moveLabel(move);
}
