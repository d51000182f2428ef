// One unfinished game on Home.

import { portraitOf } from "../../board/words.js";
import { h } from "../../core/dom.js";
import { listOf, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { navigate } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { iconButton } from "../../core/widgets.js";
import { levelName, levelPicture } from "../../shared/levels.js";
import { namesOf, otherPeople } from "../../shared/unfinished.js";

/** @import { ListedTable } from "../../backend/types.js" */

/**
 * @typedef {object} UnfinishedGame
 * @property {string} id
 * @property {ListedTable} [table] once the host has told of it
 */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} In minutes. */
const UNITS = [
  ["day", 24 * 60],
  ["hour", 60],
  ["minute", 1],
];

/** @param {string} time */
function ago(time) {
  const minutes = (Date.now() - Date.parse(time)) / 60_000;
  const [unit, length] = UNITS.find(([, one]) => minutes >= one) ?? [];
  if (!unit || !length) return t("unfinished.now");
  return new Intl.RelativeTimeFormat(settings.language, { style: "short" }).format(-Math.floor(minutes / length), unit);
}

/** @param {ListedTable} table */
function opponents(table) {
  const people = otherPeople(table);
  if (people.length > 0) return { face: portraitOf(table, people[0]), names: namesOf(table, people) };
  const bots = [...new Set(table.seats.map(({ kind }) => kind).filter((kind) => kind !== "human"))];
  if (table.seats.some(({ open }) => open) || bots.length === 0)
    return { face: h("span", "portrait", icon("friends")), names: t("unfinished.open") };
  return { face: levelPicture(bots[0]), names: listOf(bots.map(levelName)) };
}

/** @param {ListedTable} table */
function status(table) {
  const { phase, turn, seat, seats } = table;
  const yours = (/** @type {string} */ key) => h("span", "turn yours", t(key));
  if (turn === seat) return yours("unfinished.your-move");
  if (phase === "over" && !seats[seat].ready) return yours("unfinished.rematch");
  if (turn === null) return h("span", "turn", t("unfinished.waiting"));
  const whose = seats[turn].kind !== "human" ? "bot" : seats.length === 2 ? "their" : "named";
  return h("span", "turn", t(`unfinished.${whose}-move`, { name: namesOf(table, [turn]) }));
}

/**
 * @param {UnfinishedGame} game
 * @param {object} options
 * @param {boolean} options.current whether the host's word on it is fresh, so that whose turn it is can be told
 * @param {(table: ListedTable) => unknown} options.remove
 * @param {boolean} [options.latest] makes it the big button
 */
export function gameRow({ id, table }, { current, remove, latest = false }) {
  const { face, names } = table ? opponents(table) : { face: h("span", "portrait", icon("cards")), names: "" };
  const about =
    table && [t(`game.${table.preset ?? "custom"}`), table.time && ago(table.time)].filter(Boolean).join(" · ");
  const words = h(
    "span",
    "game-words",
    latest && h("strong", {}, t("home.continue")),
    (table || !latest) &&
      h("span", "who", h("bdi", {}, names || t("unfinished.unknown")), " ", table && current && status(table)),
    about && h("small", {}, about),
  );
  return h(
    "li",
    { class: latest ? "game-row latest" : "game-row", "data-table": id },
    h("button", { type: "button", class: "open-game", onclick: () => navigate(`/t/${id}`) }, face, words),
    table && current && iconButton("close", t("unlist.label", { names }), () => remove(table)),
  );
}
