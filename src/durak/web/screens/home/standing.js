// Where the player stands and what he might do next. Until he has finished a game, the motto has that room.

import { ratingFigure } from "../../board/characters.js";
import { fill, fillIfChanged, h, picture } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { Refusal } from "../../core/refusal.js";
import { link } from "../../core/router.js";
import { openLadder } from "../../shared/player/ladder.js";
import { isDailySolved } from "../../shared/player/puzzle-marks.js";
import { lastStanding, loadStanding } from "../../shared/player/standing.js";
import { dueMistakes } from "../../shared/player/waiting-mistakes.js";

/** @import { Standing } from "../../core/protocol.js" */

/**
 * @param {HTMLElement} line
 * @param {Element} sign
 * @param {string} label
 * @param {string} value
 */
const say = (line, sign, label, value) =>
  fillIfChanged(line, sign, h("span", {}, h("small", {}, label), " ", h("b", {}, value)));

/** @param {AbortSignal} signal */
export function standingLines(signal) {
  const node = h("div", "standing", h("p", {}, t("home.motto")));
  const lines = {
    rating: link("/history", ""),
    ladder: h("button", { type: "button", onclick: () => openLadder() }),
    daily: link("/puzzles/daily", ""),
    mistakes: link("/puzzles/mine", ""),
  };
  const all = h("div", "standing-lines", ...Object.values(lines));
  const motto = node.children[0];

  /** @param {Standing | null} standing */
  function draw(standing) {
    const shown = standing?.games ? all : motto;
    if (shown.parentNode !== node) fill(node, shown);
    if (!standing?.games) return;
    const { rating, next } = standing;
    const [solved, count] = [isDailySolved(), dueMistakes().length];
    say(lines.rating, icon("review"), t("standing.rating"), rating ? ratingFigure(rating) : t("standing.unrated"));
    // Not by `levelPicture`, which needs the host's list of levels.
    const face = next ? picture(`avatar-${next.level}`, `portrait level-${next.level}`) : icon("check");
    say(lines.ladder, face, t(next ? "standing.next" : "ladder"), t(next ? `character.${next.level}` : "standing.top"));
    say(
      lines.daily,
      icon(solved ? "check" : "puzzle"),
      t("standing.daily"),
      t(solved ? "standing.solved" : "standing.solve"),
    );
    say(lines.mistakes, icon("hint"), t("standing.mistakes"), t(count ? "standing.due" : "standing.look", { count }));
  }

  function update() {
    draw(lastStanding());
    loadStanding().then(
      (standing) => signal.aborted || draw(standing),
      // The list of games says so if the host can't be reached.
      (error) => error instanceof Refusal || Promise.reject(error),
    );
  }

  document.addEventListener("visibilitychange", () => document.hidden || update(), { signal });
  addEventListener("online", update, { signal });
  update();
  return node;
}
