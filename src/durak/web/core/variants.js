// The games and levels on offer. The server judges them; this is only what the menus list.

/** @import { Rules } from "./types.js" */

export const LEVELS = ["easy", "normal", "hard", "expert", "master"];

/** @type {{[K in keyof Rules]: Rules[K][]}} */
export const OPTIONS = {
  players: [2, 3, 4, 5, 6],
  deck: [24, 32, 36, 52],
  pace: ["one", "several"],
  first_limit: ["first-attack", "first-defence", "none"],
  throwers: ["all", "neighbours"],
  transfer: ["no", "play", "show"],
  teams: [false, true],
};

export const OPTION_NAMES = /** @type {(keyof Rules)[]} */ (Object.keys(OPTIONS));

const duel = {
  players: 2,
  deck: 36,
  pace: "one",
  first_limit: "first-attack",
  throwers: "all",
  transfer: "no",
  teams: false,
};
const table = { ...duel, players: 4, pace: "several", first_limit: "first-defence" };

/** @type {Record<string, Rules>} */
export const PRESETS = {
  duel,
  table,
  transfer: { ...duel, pace: "several", transfer: "play" },
  teams: { ...table, teams: true },
};

/**
 * The name of the preset with these rules, or "custom".
 * @param {Rules} rules
 */
export function presetOf(rules) {
  const same = (/** @type {string} */ preset) => OPTION_NAMES.every((name) => PRESETS[preset][name] === rules[name]);
  return Object.keys(PRESETS).find(same) ?? "custom";
}

/**
 * The message that says why these options don't go together, if they don't.
 * @param {Rules} rules
 */
export function conflictIn(rules) {
  if (rules.players * 6 > rules.deck) return "setup.too-few-cards";
  if (rules.teams && rules.players !== 4 && rules.players !== 6) return "setup.uneven-teams";
  return null;
}

/**
 * @param {any} value
 * @returns {value is Rules}
 */
export function isRules(value) {
  const listed = OPTION_NAMES.every((name) => /** @type {unknown[]} */ (OPTIONS[name]).includes(value?.[name]));
  return listed && !conflictIn(value);
}
