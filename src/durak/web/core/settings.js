import "./migrations.js";
import { readStored, writeStored } from "./storage.js";

/** @import { Sit } from "./protocol.js" */
/** @typedef {NonNullable<Sit["face"]>} Face */

/** @type {Face[]} The faces that people may pick. They are all human, since the bots are the animals. */
export const FACES = [
  "granny",
  "grandpa",
  "princess",
  "hussar",
  "student",
  "lad",
  "braids",
  "sailor",
  "cosmonaut",
  "cook",
  "painter",
];

/** The values that each setting may have. */
export const CHOICES = {
  language: ["en", "ru"],
  table: ["dark", "light"],
  deck: ["classic", "plain"],
  suits: ["two", "four"],
  indices: ["latin", "russian"],
  pace: ["slow", "normal", "fast", "instant"],
  sort: ["suit", "rank"],
  clock: [0, 15, 30, 60],
  face: ["", ...FACES],
};

/** The current settings. Change them with `change`. */
export const settings = {
  language: navigator.language.startsWith("ru") ? "ru" : "en",
  table: "dark",
  deck: "classic",
  suits: "two",
  indices: "latin",
  dim: true,
  pace: "normal",
  sort: "suit",
  sound: true,
  vibration: true,
  autoPass: true,
  chat: true,
  name: "",
  face: /** @type {Face | ""} */ (""),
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
