// Choosing a game: against the computer, or at a table for friends.

import { api, attempt } from "../core/api.js";
import { fill, h, picture } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { CHOICES, change, settings } from "../core/settings.js";
import { conflictIn, LEVELS, OPTION_NAMES, OPTIONS, PRESETS, presetOf } from "../core/variants.js";
import { button, choice, openDialog } from "../core/widgets.js";
import { openTable } from "../table/tickets.js";

/** @import { Rules } from "../core/types.js" */

const LONGEST_NAME = 40;

/** @returns {Promise<{guests: string[], searching: string[], engine: string}>} */
export function serverInfo() {
  return api("/info").catch(() => ({ guests: [], searching: [], engine: "off" }));
}

/** @param {string} engine its state, when that is not "ready" */
export const engineExcuse = (engine) => t(engine === "warming" ? "engine.warming" : "engine.off");

/** @param {string} kind */
export const levelName = (kind) => (LEVELS.includes(kind) ? t(`level.${kind}`) : kind);
/** @param {string} kind */
export const levelPicture = (kind) =>
  LEVELS.includes(kind) ? picture(`avatar-${kind}`, `portrait level-${kind}`) : picture("logo", "portrait");
/** @param {string} kind */
export const levelFace = (kind) => [levelPicture(kind), h("span", {}, levelName(kind))];

/**
 * The game's name and, unless that says it all, its options.
 * @param {Rules} rules
 */
export function describeRules(rules) {
  const preset = presetOf(rules);
  const changed = OPTION_NAMES.slice(2).filter((name) => preset === "custom" && rules[name] !== PRESETS.duel[name]);
  const options = changed.map((name) => `${t(`option.${name}`)}: ${t(`option.${name}.${rules[name]}`).toLowerCase()}`);
  return [t(`game.${preset}`), t("cards", { count: rules.deck }), ...options];
}

export function nameField() {
  const input = h("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "nickname", value: settings.name });
  input.addEventListener("input", () => change({ name: input.value.trim() }));
  return h("label", "field", h("span", {}, t("setup.name")), input);
}

/** Deal the remembered game against the remembered level. */
export async function dealAsChosen() {
  const { rules } = settings;
  // A guest bot is there only while the server is started with it.
  const offered = LEVELS.includes(settings.level) || (await serverInfo()).guests.includes(settings.level);
  await openTable({ rules, seats: ["human", ...Array(rules.players - 1).fill(offered ? settings.level : "normal")] });
}

/**
 * Seen from above: where the players sit, and who is on whose side.
 * @param {string} preset
 */
function plan(preset) {
  const seats = Array.from({ length: PRESETS[preset].players }, () => h("i"));
  return h("span", { class: `plan plan-${preset}`, "aria-hidden": "true" }, ...seats);
}

/**
 * @param {Rules} rules
 * @param {HTMLButtonElement} go is disabled while the options don't go together
 * @param {(rules: Rules) => void} listener
 */
export function rulesPicker(rules, go, listener) {
  const problem = h("p", { class: "problem", role: "alert" });
  const onChoose = () => {
    const conflict = conflictIn(rules);
    fill(problem, conflict && t(conflict, { deck: rules.deck, count: Math.floor(rules.deck / 6) }));
    go.disabled = conflict !== null;
    listener(rules);
  };
  const options = h("div", "stack");
  const presets = choice(
    t("setup.game"),
    Object.keys(PRESETS),
    presetOf(rules),
    (preset) => [plan(preset), h("b", {}, t(`game.${preset}`)), h("small", {}, t(`game.${preset}.about`))],
    (preset) => {
      rules = PRESETS[preset];
      drawOptions();
      onChoose();
    },
    "tiles",
  );
  /** @param {keyof Rules} name */
  const option = (name) =>
    choice(
      t(`option.${name}`),
      /** @type {(string | number | boolean)[]} */ (OPTIONS[name]),
      rules[name],
      (value) => (typeof value === "number" ? String(value) : t(`option.${name}.${value}`)),
      (value) => {
        rules = { ...rules, [name]: value };
        for (const input of presets.querySelectorAll("input")) input.checked = input.value === presetOf(rules);
        onChoose();
      },
    );
  const drawOptions = () => fill(options, ...OPTION_NAMES.map(option));
  drawOptions();
  const custom = h("details", { open: presetOf(rules) === "custom" }, h("summary", {}, t("setup.options")), options);
  return { presets, custom, problem };
}

/** @param {(level: string) => void} onChoose */
async function levelPicker(onChoose) {
  const { guests, searching, engine } = await serverInfo();
  const levels = [...LEVELS, ...guests];
  const about = h("p", { class: "about", "aria-live": "polite" });
  const choose = (/** @type {string} */ level) => {
    const unready = searching.includes(level) && engine !== "ready";
    fill(
      about,
      t(`level.${LEVELS.includes(level) ? level : "guest"}.about`),
      unready && h("em", {}, engineExcuse(engine)),
    );
    onChoose(level);
  };
  const chosen = levels.includes(settings.level) ? settings.level : "normal";
  choose(chosen);
  return h("div", {}, choice(t("setup.level"), levels, chosen, levelFace, choose, "faces"), about);
}

/** @param {{friends?: boolean}} [options] */
async function setup({ friends = false } = {}) {
  let { rules, level, clock } = settings;
  const start = attempt(() => {
    change({ rules, level, clock });
    return friends ? openTable({ rules, clock: clock || null }) : dealAsChosen();
  });
  const go = button(t(friends ? "setup.create" : "setup.deal"), start, "primary");
  const { presets, custom, problem } = rulesPicker(rules, go, (chosen) => {
    rules = chosen;
  });
  const seconds = (/** @type {number} */ count) => t(count ? "setup.clock.seconds" : "setup.clock.none", { count });
  const body = friends
    ? [
        nameField(),
        presets,
        choice(t("setup.clock"), CHOICES.clock, clock, seconds, (chosen) => {
          clock = chosen;
        }),
      ]
    : [
        presets,
        await levelPicker((chosen) => {
          level = chosen;
        }),
      ];
  openDialog(t(friends ? "menu.friends" : "setup.new"), [...body, custom], { actions: [problem, go], look: "setup" });
}

export const openSetup = attempt(setup);
