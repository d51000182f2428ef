// A player's rating in words, and the step to the next level.

import { addMessages, t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { button } from "../../core/widgets.js";
import messages from "../../messages/rating.js";
import { chosenSoloGame, rememberSoloGame } from "../choosing/chosen-games.js";
import { levelName } from "../choosing/levels.js";
import { dealAsChosen } from "../choosing/setup.js";

/** @import { Rating } from "../../core/protocol.js" */

addMessages(messages);

/**
 * Deals a game against the next level, if the player is ready for it.
 * @param {Rating | null} rating
 */
export function nextLevelButton(rating) {
  const level = rating?.ready_for;
  if (!level) return null;
  const moveUp = userAction(() => {
    rememberSoloGame({ ...chosenSoloGame(), level, levels: [] });
    return dealAsChosen();
  });
  return button(t("rating.ready", { level: levelName(level) }), moveUp, "next-level");
}
