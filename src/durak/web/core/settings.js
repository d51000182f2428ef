import { readStored, writeStored } from "./storage.js";

/** The values that each setting may have. */
export const CHOICES = {
  language: ["en", "ru"],
  indices: ["latin", "russian"],
  pace: ["slow", "normal", "fast", "instant"],
  sort: ["suit", "rank"],
  clock: [0, 15, 30, 60],
};

/** The current settings. Change them with `change`. */
export const settings = {
  language: navigator.language.startsWith("ru") ? "ru" : "en",
  indices: "latin",
  pace: "normal",
  sort: "suit",
  sound: true,
  autoPass: true,
  chat: true,
  name: "",
  level: "normal",
  clock: 0,
  ratedGame: "",
  // These two are unchecked, since only the host knows what is allowed. shared/choosing/chosen-games.js reads them.
  soloGame: {},
  friendsGame: {},
};

/** @typedef {typeof settings} Settings */

for (const [name, fallback] of Object.entries(settings)) {
  const value = readStored("settings")[name];
  const choices = /** @type {Record<string, unknown[]>} */ (CHOICES)[name];
  const valid = choices?.includes(value) ?? typeof value === typeof fallback;
  if (valid) Object.assign(settings, { [name]: value });
}

/** The letters on the cards go with the language, until the player chooses them. Only then are they stored. */
function matchLetters() {
  if (CHOICES.indices.includes(String(readStored("settings").indices))) return;
  settings.indices = settings.language === "ru" ? "russian" : "latin";
}

matchLetters();

const changes = new EventTarget();

/** @param {Partial<Settings>} changed */
export function change(changed) {
  Object.assign(settings, changed);
  writeStored("settings", changed);
  matchLetters();
  changes.dispatchEvent(new CustomEvent("change", { detail: changed }));
}

/**
 * @param {(changed: Partial<Settings>) => void} listener
 * @param {AbortSignal} [signal] ends the subscription
 */
export function onChange(listener, signal) {
  changes.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}
