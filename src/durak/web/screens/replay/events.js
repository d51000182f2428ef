// What has just happened in a stored game, in words.

import { nameOf, whoIs } from "../../board/characters.js";
import { openingLine, stepLine } from "../../board/words.js";
import { t } from "../../core/i18n.js";

/** @import { View } from "../../core/types.js" */

/** @param {View} view */
export function lastMove(view) {
  const step = view.steps.at(-1);
  if (!step) return openingLine(view);
  const byBot = (view.seats[step.seat].resigned_after ?? Infinity) < view.moves;
  const name = byBot ? t("log.bot", { name: nameOf(view, step.seat) }) : whoIs(view, step.seat);
  return stepLine(view, view.steps.length - 1) ?? [t("replay.attack-ends", { name })];
}
