// Choosing the bots' level: one for all or, if the player likes, one for each seat.

import { fill, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { choice, toggle } from "../../core/widgets.js";
import { engineNotice, levelFace, levelName, levelPicture } from "./levels.js";

/** @import { Rules } from "../../core/protocol.js" */

/**
 * @typedef {object} Levels
 * @property {string} level for all
 * @property {string[]} levels for each bot in turn, clockwise from the player; none while one serves all
 */

/**
 * The level of each bot at a table of so many. One that the host lacks, as it may a user's own bot, is Normal.
 * @param {Levels} chosen
 * @param {number} players
 */
export function botsFor({ level, levels }, players) {
  const offered = [...host.levels, ...host.guests];
  const wanted = Array.from({ length: players - 1 }, (_, bot) => (players > 2 && levels[bot]) || level);
  return wanted.map((kind) => (offered.includes(kind) ? kind : "normal"));
}

/** @param {string[]} bots their levels */
export const nameLevels = (bots) => (new Set(bots).size > 1 ? t("level.mixed") : levelName(bots[0]));

export class LevelPicker {
  #faces = h("div", "stack");
  #about = h("p", { class: "about", "aria-live": "polite" });
  #table = { players: 0, teams: false };

  /** @param {Levels} chosen */
  constructor({ level, levels }) {
    this.chosen = { level, levels: [...levels] };
    this.each = toggle(t("setup.level.each"), levels.length > 0, (each) => {
      this.chosen.levels = each ? botsFor(this.chosen, this.#table.players) : [];
      this.#draw();
    });
    this.node = h("div", "level-choice", this.#faces, this.#about, this.each);
  }

  /** @param {Rules} rules */
  setRules({ players, teams }) {
    if (players === this.#table.players && teams === this.#table.teams) return;
    this.#table = { players, teams };
    this.each.hidden = players === 2;
    this.#draw();
  }

  #draw() {
    const offered = [...host.levels, ...host.guests];
    const bots = botsFor(this.chosen, this.#table.players);
    const chooseForAll = (/** @type {string} */ level) => {
      this.chosen.level = level;
      this.#explain(level);
    };
    this.#explain(bots[0]);
    if (bots.length === 1 || this.chosen.levels.length === 0) {
      const legend = t(bots.length === 1 ? "setup.level" : "setup.levels");
      fill(this.#faces, choice(legend, offered, bots[0], levelFace, chooseForAll, "faces"));
    } else fill(this.#faces, ...bots.map((level, bot) => this.#row(bot, offered, level)));
  }

  /**
   * @param {number} bot
   * @param {string[]} offered
   * @param {string} chosen
   */
  #row(bot, offered, chosen) {
    const who = t(this.#table.teams && bot % 2 ? "setup.seat.partner" : "setup.seat", { number: bot + 2 });
    const name = h("span", { "aria-hidden": "true" }, levelName(chosen));
    const face = (/** @type {string} */ level) => [levelPicture(level), h("span", "visually-hidden", levelName(level))];
    const choose = (/** @type {string} */ level) => {
      const bots = botsFor(this.chosen, this.#table.players).with(bot, level);
      this.chosen.levels = [...bots, ...this.chosen.levels.slice(bots.length)];
      fill(name, levelName(level));
      this.#explain(level);
    };
    const row = choice(who, offered, chosen, face, choose, "faces");
    row.querySelector("legend")?.append(name);
    row.classList.add("seat-level");
    return row;
  }

  /** @param {string} level */
  #explain(level) {
    const unready = host.searching.includes(level) && host.engine !== "ready";
    const about = t(`level.${host.levels.includes(level) ? level : "guest"}.about`);
    fill(this.#about, about, unready && h("em", {}, engineNotice(host.engine)));
  }
}
