// The games, levels and limits that the host offers, as it has told them.

/** @import { HostInfo, Rules } from "./protocol.js" */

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
