// What has just happened in a stored game, in words.

import { nameOf, whoIs } from "../../board/characters.js";
import { about, openingLine, stepLine } from "../../board/words.js";
import { t } from "../../core/i18n.js";

/** @import { View } from "../../core/types.js" */

/**
 * A message about the seat that the game is seen from.
 * @type {(view: View, key: string, params?: Record<string, Node>) => (Node | string)[]}
 */
export const aboutOwn = (view, key, params) => about(view, view.seat ?? 0, key, params, -1);

/** @param {View} view */
export function lastMove(view) {
  const step = view.steps.at(-1);
  if (!step) return openingLine(view);
  const byBot = (view.seats[step.seat].resigned_after ?? Infinity) < view.moves;
  const name = byBot ? t("log.bot", { name: nameOf(view, step.seat) }) : whoIs(view, step.seat);
  return stepLine(view, view.steps.length - 1) ?? [t("replay.attack-ends", { name })];
}
