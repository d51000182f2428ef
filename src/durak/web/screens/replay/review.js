// A game's review: fetching it, its graph, and its worst decisions in words.

import { backend } from "../../backend/index.js";
import { h, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { chart, placed } from "../../shared/chart.js";
import { chanceLabel, moveLabel, reasonLine } from "../../shared/study-words.js";

/** @import { Mistake, PastGame, RatedMove, Review } from "../../backend/types.js" */

const POLL_EVERY = 300; // ms

/**
 * @param {PastGame} game
 * @param {AbortSignal} signal
 * @param {(state: string, progress: number) => void} onProgress
 * @returns {Promise<Review | null>} null if the player has left
 */
export async function fetchReview({ game_id: id, seat, unrecorded_resignations: unrecorded }, signal, onProgress) {
  while (!signal.aborted) {
    const { state, progress, review } = await backend.review(id, seat);
    // The review goes by the record, in which the bot's result passes for his.
    if (review && unrecorded?.includes(seat)) Object.assign(review.points.at(-1) ?? {}, { chance: 0, draw: 0 });
    if (review) return signal.aborted ? null : review;
    onProgress(state, progress);
    await sleep(POLL_EVERY);
  }
  return null;
}

/**
 * The chance of not ending as the durak, with draws in a paler band and a dot on each mistake.
 * @param {Review} report
 * @param {number} last the game's number of moves
 */
export function chanceGraph({ points, mistakes }, last) {
  const x = (/** @type {number} */ moves) => moves / Math.max(1, last);
  const known = points.length ? [{ ...points[0], moves: 0 }, ...points] : [];
  const plot = chart(
    known.map(({ moves, chance }) => ({ x: x(moves), y: chance })),
    known.map(({ moves, chance, draw }) => ({ x: x(moves), y: chance - draw })),
  );
  // The last point is only the result, and so proves nothing about the play.
  const solved = points.slice(points.findLastIndex(({ exact }) => !exact) + 1);
  const solvedFrom = solved.length > 1 ? x(solved[0].moves) : null;
  if (solvedFrom !== null) {
    plot.append(placed(h("i", "solved"), { x: solvedFrom, y: 0 }), h("span", "caption last", t("review.solved")));
  }
  if (solvedFrom === null || solvedFrom > 0.55) plot.append(h("span", "caption", t("review.graph")));
  for (const { moves, severity, better } of mistakes) {
    const y = points.find((point) => point.moves === moves)?.chance ?? better.chance;
    plot.append(placed(h("i", { class: "dot", "data-severity": severity }), { x: x(moves), y }));
  }
  return plot;
}

/** @param {Review} report */
export function summaryOf({ decisions, mistakes }) {
  if (decisions === 0) return t("review.no-decisions");
  const counts = ["blunder", "mistake", "inaccuracy"].flatMap((severity) => {
    const count = mistakes.filter((mistake) => mistake.severity === severity).length;
    return count ? [t(`review.${severity}.count`, { count })] : [];
  });
  return `${t("review.decisions", { count: decisions })}: ${counts.join(", ") || t("review.clean")}`;
}

/** @param {Mistake} mistake */
export function severityTag({ severity }) {
  return h("span", { class: "tag severity", "data-severity": severity }, t(`review.${severity}`));
}

/** @param {Mistake} mistake */
export function mistakeLines({ played, better, reason, better_reason: betterReason }) {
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
        h("b", "tag worth", chanceLabel(rating)),
      ),
      " ",
      ...why,
    );
  return [option("played", played, reasonLine(reason)), option("better", better, reasonLine(betterReason))];
}
