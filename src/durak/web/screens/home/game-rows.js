// Unfinished games as rows: against whom, whose move, which game and when.

import { portraitOf } from "../../board/characters.js";
import { assign, fill, fillIfChanged, h } from "../../core/dom.js";
import { listOf, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { navigate } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { iconButton } from "../../core/widgets.js";
import { levelName, levelPicture } from "../../shared/choosing/levels.js";
import { gameName } from "../../shared/choosing/variants.js";
import { namesOf, otherPeople } from "../../shared/tables/unfinished.js";

/** @import { ListedTable } from "../../core/protocol.js" */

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
  if (table.missed_result) return yours(`unfinished.missed.${table.missed_result}`);
  if (table.idle) return h("span", "turn", t("unfinished.between"));
  if (table.one_phone) return h("span", "turn", t("unfinished.one-phone"));
  if (table.resigned) return h("span", "turn", t("unfinished.resigned"));
  if (table.rated && phase === "playing") return yours("unfinished.rated");
  if (turn === seat) return yours("unfinished.your-move");
  if (phase === "over" && !seats[seat].ready) return yours("unfinished.rematch");
  if (turn === null) return h("span", "turn", t("unfinished.waiting"));
  const whose = seats[turn].kind !== "human" ? "bot" : seats.length === 2 ? "their" : "named";
  return h("span", "turn", t(`unfinished.${whose}-move`, { name: namesOf(table, [turn]) }));
}

/** @param {ListedTable | undefined} table */
const titleOf = (table) =>
  table?.missed_result ? "unfinished.see" : table?.idle ? "unfinished.series" : "home.continue";

/**
 * How often each has been the durak, starting with the player, as in the table's toolbar.
 * @param {ListedTable} table
 */
function scoreOf({ seats, seat }) {
  const around = [...seats.slice(seat), ...seats.slice(0, seat)].filter(({ open }) => !open);
  return t("unfinished.score", { score: around.map(({ durak }) => durak).join(":") });
}

/**
 * @param {ListedTable | undefined} table
 * @param {boolean} current
 * @param {boolean} latest
 */
function describe(table, current, latest) {
  const title = latest && h("strong", {}, t(titleOf(table)));
  if (!table) {
    const words = h("span", "game-words", title || h("span", "who", t("unfinished.unknown")));
    return { names: "", content: [h("span", "portrait", icon("cards")), words] };
  }
  const { face, names } = opponents(table);
  const who = h("span", "who", h("bdi", {}, names), " ", current && status(table));
  const about = h(
    "small",
    {},
    table.rated && `${t("rated.title")} · `,
    // A narrow phone has no room for more.
    table.series ? scoreOf(table) : gameName(table.rules),
    !latest && table.time && ` · ${ago(table.time)}`,
  );
  return { names, content: [face, h("span", "game-words", title, who, about)] };
}

/** A list of games. A row's buttons outlast a redraw, which so loses neither a tap nor the keyboard's place. */
export class GameRows {
  /** @type {Map<string, {row: HTMLElement, open: HTMLElement, close: HTMLElement}>} */
  #rows = new Map();

  /**
   * @param {string} look "latest" makes its row the big button
   * @param {(id: string) => unknown} remove
   */
  constructor(look, remove) {
    this.node = h("ul", `game-rows ${look}`);
    this.latest = look === "latest";
    this.remove = remove;
  }

  /**
   * @param {UnfinishedGame[]} games
   * @param {boolean} current whether the host's word on them is fresh, so that whose turn it is can be told
   */
  draw(games, current) {
    const rows = games.map(({ id, table }) => {
      const { row, open, close } = this.#rows.get(id) ?? this.#add(id);
      const { names, content } = describe(table, current, this.latest);
      const label = t("unlist.label", { names });
      fillIfChanged(open, ...content);
      assign(close, { hidden: !table || !current, "aria-label": label, title: label });
      return row;
    });
    const shown = this.node.children;
    if (rows.length !== shown.length || rows.some((row, index) => row !== shown[index])) fill(this.node, ...rows);
  }

  /** @param {string} id */
  #add(id) {
    const open = h("button", { type: "button", class: "open-game", onclick: () => navigate(`/t/${id}`) });
    const close = iconButton("close", "", () => this.remove(id));
    const parts = { row: h("li", { class: "game-row", "data-table": id }, open, close), open, close };
    this.#rows.set(id, parts);
    return parts;
  }
}
