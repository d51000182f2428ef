// The pictures that come before a view: the deal, the pause before a move, and the end of a bout.
// Each generator draws them, and yields how long each is to stay, and since when if not from now.

import { playSound } from "../sounds.js";
import { narrate } from "./narration.js";
import { beforeTheDeal, endOfBout, sceneOf, stepsBetween } from "./scene.js";
import { endLine, openingLine } from "./words.js";

/** @import { View } from "../core/types.js" */
/** @import { Pacing } from "./pacing.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Line } from "./words.js" */

/**
 * @typedef {object} BoardParts
 * @property {Renderer} renderer
 * @property {Pacing} pacing
 * @property {(view: View, scene: Scene, flight: number, options: {stagger?: number, caption: Line}) => void} draw
 * @property {(move: string) => boolean} isSent whether a move has been shown already, on its way to the table
 */

/**
 * @param {BoardParts} parts
 * @param {View | null} before
 * @param {View} view
 * @returns {Generator<[number, number?]>}
 */
export function* animate(parts, before, view) {
  const { renderer, pacing, draw } = parts;
  const steps = stepsBetween(before, view);
  const step = steps.at(-1);
  if (view.moves === 0 && !view.outcome && (!before || before.game !== view.game))
    yield* deal(parts, view, before !== null);
  if (!before || !step) return;

  const { flight, hold } = pacing.times;
  yield [pacing.gapBefore(before, step), pacing.changedAt];
  if (step.move !== "done") pacing.changedAt = performance.now();
  for (let index = view.steps.length - steps.length; index < view.steps.length; index++) {
    narrate(renderer, view, index, { ms: Math.max(900, hold * 1.3), silent: parts.isSent(step.move) });
  }
  if (!step.end) return;

  const [full, ...later] = endOfBout(before, view, step);
  const bout = { ...before.bout, taking: step.end.taken };
  const still = { ...before, bout, table: step.end.table, turn: -1, passed: [] };
  const caption = endLine(view, step.end);
  draw(still, full, pacing.flight, { caption });
  renderer.drawLog(view);
  renderer.announce(caption);
  // The full table has been in sight since its last card, while people passed.
  yield [Math.max(hold * 0.6, pacing.changedAt + flight + hold - performance.now())];
  for (const [index, scene] of later.entries()) {
    playSound(index ? "card" : step.end.taken ? "take" : "discard");
    draw(still, scene, pacing.flight, { stagger: index ? 0.2 : 0.05, caption });
    yield [pacing.flight && flight * (index ? 0.35 : 1.2)];
  }
  pacing.changedAt = performance.now();
}

/**
 * @param {BoardParts} parts
 * @param {View} view
 * @param {boolean} gathers whether another game's cards have just been on the table
 * @returns {Generator<[number]>}
 */
function* deal({ renderer, pacing, draw }, view, gathers) {
  renderer.announce(openingLine(view));
  pacing.caughtUp();
  // The time to read who leads is no part of the first wait.
  pacing.waitsSince = performance.now() + pacing.times.wait;
  const { flight } = pacing;
  if (flight) {
    const still = { ...view, turn: -1 };
    draw(still, beforeTheDeal(view), 0, { caption: [] });
    renderer.drawLog(view);
    if (gathers) yield [flight / 2];
    playSound("deal");
    draw(still, sceneOf(view), flight, { stagger: 0.25, caption: [] });
    yield [flight * 2.2];
  }
  pacing.changedAt = performance.now();
}
