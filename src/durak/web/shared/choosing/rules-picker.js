// Choosing a game's rules and customs. No choice is ever refused: the finer rules give way, and come back when they fit.

import { assign, fill, fillIfChanged, h } from "../../core/dom.js";
import { conflictIn, host, presetOf } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { choice } from "../../core/widgets.js";
import {
  customMatters,
  customNames,
  describeFinerRules,
  finerOptions,
  gameName,
  inARow,
  KINDS,
  rulesFor,
  variantOf,
  wishesIn,
} from "./variants.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Customs, Rules } from "../../core/protocol.js" */
/** @import { Value, Variant } from "./variants.js" */

const MAIN_GAMES = ["duel", "table"];

/**
 * In the host's order, but numbers from the least.
 * @param {Value[]} values
 */
const inOrder = (values) => values.toSorted((a, b) => (typeof a === "number" ? a - Number(b) : 0));

/** @type {(count: number) => Child[]} */
const teamsLabel = (players) => [
  h("span", { "aria-hidden": "true" }, `${players / 2}×${players / 2}`),
  h("span", "visually-hidden", t("setup.teams", { count: players / 2 })),
];

export class RulesPicker {
  /** @type {(() => void)[]} Each brings a part up to date. The parts last, so that the focus stays where it is. */
  #parts = [];
  #variant;
  #wishes;
  /** One of the main games by its usual rules, or "other", for which the kind and the number of players are asked. */
  #tile;
  /** @type {Record<string, Value[]>} */
  #offered = {};

  /**
   * @param {Rules} rules
   * @param {object} [options]
   * @param {Customs} [options.customs] without them, none are offered
   * @param {boolean | "one-phone"} [options.friends]
   * @param {boolean} [options.seated] the number of players is not for choosing here
   * @param {(rules: Rules) => void} [options.onChange]
   */
  constructor(rules, { customs, friends = false, seated = false, onChange } = {}) {
    this.rules = rules;
    this.customs = customs;
    this.friends = friends;
    this.onChange = onChange;
    this.#variant = variantOf(rules);
    this.#wishes = wishesIn(rules, friends);
    const main = friends ? [] : MAIN_GAMES;
    this.#tile = main.find((preset) => preset === presetOf(rules)) ?? "other";
    const other = h("div", "stack game-choice", this.#kind(), this.#players(seated));
    this.#parts.push(() => other.toggleAttribute("hidden", this.#tile !== "other"));
    /** The kind of game, and for how many. */
    this.game = h("div", "stack game-choice", !friends && this.#tiles(), other);
    /** The rest, folded away. */
    this.finer = this.#finer();
    this.setVariant({});
  }

  /** @param {Partial<Variant>} changed */
  setVariant(changed) {
    Object.assign(this.#variant, changed);
    ({ rules: this.rules, offered: this.#offered } = rulesFor(this.#variant, this.#wishes, this.friends));
    for (const draw of this.#parts) draw();
    this.onChange?.(this.rules);
  }

  /**
   * A choice that follows the others.
   * @template {Value} T
   * @param {object} part
   * @param {string} part.legend
   * @param {T[]} part.values
   * @param {(value: T) => Child | Child[]} part.label
   * @param {() => unknown} part.chosen
   * @param {(value: T) => void} part.choose
   * @param {() => Value[]} [part.offered] it is hidden while these leave no choice
   * @param {() => string} [part.about]
   * @param {string} [part.look]
   */
  #choice({ legend, values, label, chosen, choose, offered, about, look }) {
    const node = choice(legend, values, values[0], label, choose, look);
    const explanation = h("p", { class: "option-about", "aria-live": "polite" });
    if (about) node.append(explanation);
    this.#parts.push(() => {
      const shown = offered?.() ?? values;
      for (const [index, input] of node.querySelectorAll("input").entries()) {
        input.checked = values[index] === chosen();
        input.closest("label")?.toggleAttribute("hidden", !shown.includes(values[index]));
      }
      node.hidden = Boolean(offered) && shown.length < 2;
      fillIfChanged(explanation, about?.());
    });
    return node;
  }

  #tiles() {
    const tiles = this.#choice({
      legend: t("setup.game"),
      values: [...MAIN_GAMES, "other"],
      label: (tile) => (tile === "other" ? t("setup.other") : gameName(host.presets[tile]).replace(" ", "\n")),
      chosen: () => this.#tile,
      choose: (tile) => {
        this.#tile = tile;
        // The large deck that was chosen for six must not come along unasked.
        if (tile !== "other") this.#wishes = {};
        this.setVariant(tile === "other" ? {} : variantOf(host.presets[tile]));
      },
      look: "tiles",
    });
    return assign(tiles, { class: "choice main-games" });
  }

  #kind() {
    const kinds = this.#choice({
      legend: t("setup.kind"),
      values: KINDS,
      label: (kind) => t(`kind.${kind}`),
      chosen: () => this.#variant.kind,
      choose: (kind) => this.setVariant({ kind }),
      about: () => t(`kind.${this.#variant.kind}.about`),
    });
    return assign(kinds, { class: "choice kinds" });
  }

  /** @param {boolean} seated */
  #players(seated) {
    const numbers = host.options.players;
    const inTeams = numbers.filter((players) => !conflictIn({ players, teams: true }));
    if (seated) {
      return this.#choice({
        legend: t("option.teams"),
        values: [false, true],
        label: (teams) => t(`option.teams.${teams}`),
        chosen: () => this.#variant.teams,
        choose: (teams) => this.setVariant({ teams }),
        offered: () => (inTeams.includes(this.#variant.players) ? [false, true] : []),
      });
    }
    const part = (/** @type {boolean} */ teams) =>
      this.#choice({
        legend: t(teams ? "option.teams" : "option.players"),
        values: teams ? inTeams : numbers,
        label: teams ? teamsLabel : String,
        chosen: () => this.#variant.teams === teams && this.#variant.players,
        choose: (players) => this.setVariant({ players, teams }),
      });
    return h("div", "head-count", part(false), inTeams.length > 0 && part(true));
  }

  /**
   * @param {string} name of a finer rule or a custom
   * @param {Value[]} values
   * @param {{chosen: () => Value, choose: (value: Value) => void, offered: () => Value[]}} state
   */
  #option(name, values, state) {
    return this.#choice({
      legend: t(`option.${name}`),
      values: inOrder(values),
      label: (value) => (typeof value === "number" ? String(value) : t(`option.${name}.${value}`)),
      about: () => (state.offered().length > 1 ? t(`option.${name}.${state.chosen()}.about`) : ""),
      ...state,
    });
  }

  /** @param {keyof Rules} name */
  #rule(name) {
    return this.#option(name, host.options[name], {
      chosen: () => this.rules[name],
      choose: (value) => {
        this.#wishes[name] = value;
        this.setVariant({});
      },
      offered: () => this.#offered[name],
    });
  }

  /**
   * @param {keyof Customs} name
   * @param {Customs} customs are changed in place
   */
  #custom(name, customs) {
    return this.#option(name, host.customs[name], {
      chosen: () => customs[name],
      choose: (value) => {
        Object.assign(customs, { [name]: value });
        this.setVariant({});
      },
      offered: () => (customMatters(name, this.rules) ? host.customs[name] : []),
    });
  }

  #finer() {
    const customs = this.customs && { ...this.customs };
    this.customs = customs;
    const summary = h("small");
    this.#parts.push(() => fill(summary, inARow(describeFinerRules(this.rules, customs))));
    const options = [
      ...finerOptions().map((name) => this.#rule(name)),
      ...(customs ? customNames().map((name) => this.#custom(name, customs)) : []),
    ];
    return h("details", "finer", h("summary", {}, t("setup.options"), summary), h("div", "stack", ...options));
  }
}
