// Where the player stands and what he might do next. Until he has finished a game, the motto has that room.

import { ratingFigure } from "../../board/characters.js";
import { fill, fillIfChanged, h, picture } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { Refusal } from "../../core/refusal.js";
import { link } from "../../core/router.js";
import { openLadder } from "../../shared/player/ladder.js";
import { checkDaily, isDailySolved } from "../../shared/player/puzzle-marks.js";
import { lastStanding, loadStanding } from "../../shared/player/standing.js";
import { areAllLookedThrough, dueMistakes } from "../../shared/player/waiting-mistakes.js";

/** @import { Standing } from "../../core/protocol.js" */

/**
 * @param {Element} sign
 * @param {string} label
 * @param {string} value
 */
const lineOf = (sign, label, value) => [sign, h("span", {}, h("small", {}, label), " ", h("b", {}, value))];

/** @param {Standing} standing */
const ratingLine = ({ rating }) =>
  lineOf(icon("review"), t("standing.rating"), rating ? ratingFigure(rating) : t("standing.unrated"));

/** @param {Standing} standing */
function ladderLine({ next }) {
  if (!next) return lineOf(icon("check"), t("ladder"), t("standing.top"));
  // Not by `levelPicture`, which needs the host's list of levels.
  const face = picture(`avatar-${next.level}`, `portrait level-${next.level}`);
  return lineOf(face, t(`standing.next.${next.kind}`), t(`character.${next.level}`));
}

/** @param {Standing} standing */
function mistakesLine({ games }) {
  const count = dueMistakes().length;
  const state = count > 0 ? "due" : areAllLookedThrough(games) ? "done" : "look";
  return lineOf(icon(state === "done" ? "check" : "hint"), t("standing.mistakes"), t(`standing.${state}`, { count }));
}

/** @param {AbortSignal} signal */
export function standingLines(signal) {
  const node = h("div", "standing", h("p", {}, t("home.motto")));
  const lines = {
    rating: link("/history", ""),
    ladder: h("button", { type: "button", onclick: () => openLadder() }),
    daily: link("/puzzles/daily", "", ...lineOf(icon("puzzle"), t("standing.daily"), t("standing.solve"))),
    solved: link("/puzzles", "", ...lineOf(icon("check"), t("standing.daily"), t("standing.solved"))),
    mistakes: link("/puzzles/mine", ""),
  };
  const all = h("div", "standing-lines", ...Object.values(lines));
  const motto = node.children[0];

  /** @param {Standing | null} standing */
  function draw(standing) {
    const shown = standing?.games ? all : motto;
    if (shown.parentNode !== node) fill(node, shown);
    if (!standing?.games) return;
    fillIfChanged(lines.rating, ...ratingLine(standing));
    fillIfChanged(lines.ladder, ...ladderLine(standing));
    fillIfChanged(lines.mistakes, ...mistakesLine(standing));
    lines.daily.hidden = isDailySolved();
    lines.solved.hidden = !lines.daily.hidden;
  }

  async function update() {
    draw(lastStanding());
    try {
      const standing = await loadStanding();
      if (signal.aborted) return;
      draw(standing);
      if (standing.games > 0 && !isDailySolved()) await checkDaily().then(() => draw(lastStanding()));
    } catch (error) {
      // The list of games says so if the host can't be reached.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden || update(), { signal });
  addEventListener("online", update, { signal });
  update();
  return node;
}
