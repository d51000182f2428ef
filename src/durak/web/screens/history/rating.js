// The player's rating, charted among those of the levels.

import { ratingFigure } from "../../board/characters.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../core/widgets.js";
import { levelName } from "../../shared/choosing/levels.js";
import { openLadder } from "../../shared/player/ladder.js";
import { nextLevelButton } from "../../shared/player/rating.js";
import { chart, placed } from "../../shared/study/chart.js";

/** @import { PeopleRating, Rating } from "../../core/protocol.js" */

const MOST_DOTS = 50; // more would run together
const MARGIN = 30; // rating points

/**
 * From the level just below all of the ratings to the one just above.
 * @param {Rating} rating
 */
function levelsAround({ games, levels }) {
  const ratings = games.map(({ rating }) => rating);
  const all = Object.entries(levels);
  const first = all.findLastIndex(([, value]) => value <= Math.min(...ratings));
  const last = all.findIndex(([, value]) => value >= Math.max(...ratings));
  return all.slice(Math.max(0, first), last < 0 ? undefined : last + 1);
}

/** @param {Rating} rating */
function ratingChart(rating) {
  const { games, count } = rating;
  const levels = levelsAround(rating);
  const values = [...games.map((game) => game.rating), ...levels.map(([, value]) => value)];
  const [low, high] = [Math.min(...values) - MARGIN, Math.max(...values) + MARGIN];
  const y = (/** @type {number} */ value) => (value - low) / (high - low);
  const dots = games.map((game, index) => ({ x: index / (games.length - 1), y: y(game.rating) }));
  const plot = chart(dots, { rules: levels.map(([, value]) => y(value)) });
  const dotted = games.length <= MOST_DOTS;
  for (const [index, { result }] of dotted ? games.entries() : []) {
    plot.append(placed(h("i", { class: "dot", "data-result": result }), dots[index]));
  }
  for (const [level, value] of levels) {
    plot.append(placed(h("span", "level", levelName(level), h("small", {}, String(value))), { x: 1, y: y(value) }));
  }
  const ends = [count - games.length + 1, count].map((number) => h("span", {}, t("history.game", { number })));
  const legend = ["win", "draw", "loss"].map((result) =>
    h("li", {}, h("i", { class: "dot", "data-result": result }), t(`history.${result}`)),
  );
  return [
    h("div", { class: "axis", "aria-hidden": "true" }, plot, h("p", "ends", ...ends)),
    dotted && h("ul", { class: "legend", "aria-hidden": "true" }, ...legend),
  ];
}

/**
 * @param {PeopleRating} rating
 * @param {string} key of the words for what it rests on
 */
function headline(rating, key) {
  const basis = t(key, { count: rating.count }) + (rating.provisional ? `. ${t("rating.provisional")}` : "");
  return h("p", "headline", h("b", {}, ratingFigure(rating)), basis);
}

/** @param {PeopleRating} rating */
export const peopleRatingPanel = (rating) =>
  h("section", "panel people-rating", h("h2", {}, t("rating.people")), headline(rating, "rating.people.basis"));

/**
 * @param {Rating | null} rating
 * @param {boolean} second whether it stands beside a rating against people
 */
export function ratingPanel(rating, second) {
  const heading = h("h2", {}, t(second ? "rating.bots" : "rating"));
  const ladder = button(t("ladder.open"), () => openLadder());
  if (!rating) return h("section", "panel", heading, h("p", "aside", t("rating.soon")), ladder);
  return h(
    "section",
    "panel progress",
    heading,
    headline(rating, "rating.basis"),
    ...(rating.games.length > 1 ? ratingChart(rating) : []),
    nextLevelButton(rating.ready_for),
    ladder,
  );
}
