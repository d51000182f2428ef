import { recall, remember } from "./storage.js";
import { isRules, PRESETS } from "./variants.js";

/** The values that each setting may have. */
export const CHOICES = {
  language: ["en", "ru"],
  indices: ["latin", "russian"],
  pace: ["slow", "normal", "fast", "instant"],
  sort: ["suit", "rank"],
  clock: [0, 15, 30, 60],
};

const russian = navigator.language.startsWith("ru");

/** The current settings. Change them with `change`. */
export const settings = {
  language: russian ? "ru" : "en",
  indices: russian ? "russian" : "latin",
  pace: "normal",
  sort: "suit",
  sound: true,
  autoPass: true,
  chat: true,
  name: "",
  level: "normal",
  clock: 0,
  rules: PRESETS.duel,
};

/** @typedef {typeof settings} Settings */

for (const [name, fallback] of Object.entries(settings)) {
  const value = recall("settings")[name];
  const choices = /** @type {Record<string, unknown[]>} */ (CHOICES)[name];
  const valid = name === "rules" ? isRules(value) : (choices?.includes(value) ?? typeof value === typeof fallback);
  if (valid) Object.assign(settings, { [name]: value });
}

const changes = new EventTarget();

/** @param {Partial<Settings>} changed */
export function change(changed) {
  Object.assign(settings, changed);
  remember("settings", changed);
  changes.dispatchEvent(new CustomEvent("change", { detail: changed }));
}

/**
 * @param {(changed: Partial<Settings>) => void} listener
 * @param {AbortSignal} [signal] ends the subscription
 */
export function onChange(listener, signal) {
  changes.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}
