// A player's rating in words, and the step to the next level.

import { h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { button } from "../../core/widgets.js";
import messages from "../../messages/rating.js";
import { chosenSoloGame, rememberSoloGame } from "../choosing/chosen-games.js";
import { levelName } from "../choosing/levels.js";
import { dealAsChosen } from "../choosing/setup.js";

addMessages(messages);

/** @param {number} change what a game added to a rating */
export function signedChange(change) {
  const sign = change > 0 ? "+" : change < 0 ? "−" : "±";
  return h("b", change < 0 ? "failed" : "passed", `${sign}${Math.abs(change)}`);
}

/**
 * Deals a game against the next level.
 * @param {string | null} level the one that the player is ready for, if any
 */
export function nextLevelButton(level) {
  if (!level) return null;
  const moveUp = userAction(() => {
    rememberSoloGame({ ...chosenSoloGame(), level, levels: [] });
    return dealAsChosen();
  });
  return button(t("rating.ready", { level: levelName(level) }), moveUp, "next-level");
}
