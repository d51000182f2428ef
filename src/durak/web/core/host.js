// The games, levels and limits that the host offers, as it has told them.

/** @import { Customs, Rules } from "./types.js" */

/** @typedef {{presets: string[], clock: number, timeouts: number}} Pairing so many `timeouts` forfeit a game */

/**
 * @typedef {object} HostInfo
 * @property {string[]} levels weakest first
 * @property {string[]} guests the names of users' own bots
 * @property {string[]} searching the levels that need the engine
 * @property {string} engine its state: "ready", "warming", or another if it doesn't run
 * @property {Record<string, Rules>} presets
 * @property {{[K in keyof Rules]: Rules[K][]}} options
 * @property {Partial<Rules>[]} conflicts values of options that don't go together
 * @property {{[K in keyof Customs]: Customs[K][]}} customs the default of each comes first
 * @property {string[]} reactions
 * @property {number} grace the seconds for which one who is away is waited for
 * @property {Pairing | null} pairing if it finds games against strangers
 * @property {Record<"name_chars" | "chat_chars" | "record_bytes" | "file_games" | "file_bytes", number>} limits
 */

/** @type {HostInfo} Only Home is drawn before this is known, so Home awaits `loadHostInfo` where it needs it. */
export let host;

/** @param {HostInfo} info */
export function setHostInfo(info) {
  host = info;
}

export const optionNames = () => /** @type {(keyof Rules)[]} */ (Object.keys(host.options));

/**
 * The name of the preset with these rules, or "custom".
 * @param {Rules} rules
 */
export function presetOf(rules) {
  const same = (/** @type {string} */ preset) =>
    optionNames().every((name) => host.presets[preset][name] === rules[name]);
  return Object.keys(host.presets).find(same) ?? "custom";
}

/**
 * Whether any of these options don't go together.
 * @param {Record<string, unknown>} options
 */
export function conflictIn(options) {
  return host.conflicts.some((conflict) => Object.entries(conflict).every(([name, value]) => options[name] === value));
}

/**
 * Rules from storage or a link. An option that they lack, as older ones may, is as in `fallback`.
 * @param {any} options
 * @param {Rules} fallback also stands in for rules that the host doesn't offer
 * @returns {Rules}
 */
export function rulesFrom(options, fallback) {
  const rules = Object.fromEntries(optionNames().map((name) => [name, options?.[name] ?? fallback[name]]));
  const listed = optionNames().every((name) => /** @type {unknown[]} */ (host.options[name]).includes(rules[name]));
  return listed && !conflictIn(rules) ? /** @type {Rules} */ (rules) : fallback;
}
