// What a game did to the player's rating, and the rung or the feats that it has won him.

import { nameOf, ratingFigure } from "../../board/characters.js";
import { fill, h } from "../../core/dom.js";
import { listOf, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { Refusal } from "../../core/refusal.js";
import { readStored, writeStored } from "../../core/storage.js";
import { button, toast } from "../../core/widgets.js";
import { levelPicture } from "../../shared/choosing/levels.js";
import { openLadder } from "../../shared/player/ladder.js";
import { nextLevelButton, signedChange } from "../../shared/player/rating.js";
import { loadStanding } from "../../shared/player/standing.js";
import { isShared } from "./views.js";

/** @import { GameEffect, Standing, TableView } from "../../core/protocol.js" */

/** @param {GameEffect} game */
function awardButton(game) {
  const { rung, feats } = game;
  const [first, ...others] = [...(rung ? [t(`beaten.${rung.level}`)] : []), ...feats.map((feat) => t(`feat.${feat}`))];
  if (!first) return null;
  const more =
    others.length > 0 ? t(rung ? "feat.more" : "feat.another", { count: others.length }) : !rung && t("feat.new");
  const words = h("span", {}, first, " ", more && h("small", {}, more));
  return button([rung ? levelPicture(rung.level) : icon("check"), words], () => openLadder(game), "award");
}

/**
 * @param {Standing} standing
 * @param {boolean} hasWon
 */
function describe({ game, rating, ready_for: level }, hasWon) {
  if (!game) return [];
  const offer = hasWon && (awardButton(game) ?? (game.unrated ? null : nextLevelButton(level)));
  if (game.unrated) return [h("span", {}, t(`unrated.${game.unrated}`)), offer];
  if (!rating || game.rating === null || game.change === null) return [offer];
  const figures = h(
    "span",
    {},
    h("b", {}, ratingFigure({ ...rating, rating: game.rating })),
    " ",
    signedChange(game.change),
  );
  return [h("span", "step", t("rating"), " ", figures), offer];
}

/**
 * A result with people has no room for another line. On one phone the feats are its owner's, so he is named.
 * @param {Standing} standing
 * @param {string} id of the game
 * @param {string | null} name
 */
function tellFeats({ game }, id, name) {
  const feats = game?.feats.map((feat) => t(`feat.${feat}`)) ?? [];
  const params = { feats: listOf(feats), count: feats.length, name: name ?? "" };
  if (feats.length === 0 || readStored("standing").told === id) return;
  writeStored("standing", { told: id });
  toast(t(name ? "feat.won.named" : "feat.won", params));
}

/**
 * The host works it out from the history, so it reads the same after a reload and in another tab.
 * @param {TableView} view
 */
export function gameEffect(view) {
  const { game_id: id, played_as: seat, outcome, helped } = view;
  if (!id || seat === null || !outcome) return null;
  const hasWon = !helped && outcome.losers.length > 0 && !outcome.losers.includes(seat);
  if (isShared(view)) {
    if (hasWon)
      loadStanding(id).then(
        (standing) => tellFeats(standing, id, view.one_phone && nameOf(view, seat)),
        (error) => error instanceof Refusal || Promise.reject(error),
      );
    return null;
  }
  const line = h("p", { class: `game-effect ${hasWon ? "won" : ""}`, role: "status" });
  loadStanding(id).then(
    (standing) => fill(line, ...describe(standing, hasWon)),
    (error) => (error instanceof Refusal ? fill(line, t("rating.away")) : Promise.reject(error)),
  );
  return line;
}
