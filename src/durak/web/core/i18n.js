import device from "../messages/device.js";
import general from "../messages/general.js";
import { settings } from "./settings.js";

/**
 * Messages by key. `{name}` is a parameter; an object holds plural forms, chosen by `count`.
 * @typedef {Record<string, string | Record<string, string>>} Catalogue
 */

/** @type {Record<string, Catalogue>} */
const catalogues = { en: { ...general.en, ...device.en }, ru: { ...general.ru, ...device.ru } };

/**
 * Each area adds its own file from messages/ when it loads.
 * @param {{en: Catalogue, ru: Catalogue}} more
 */
export function addMessages(more) {
  for (const [language, messages] of Object.entries(more)) Object.assign(catalogues[language], messages);
}

/** @param {string} key */
export function hasMessage(key) {
  return key in catalogues[settings.language];
}

/** @type {Record<string, Intl.PluralRules>} They are slow to make. */
const pluralRules = {};

/** @param {number} count */
function pluralForm(count) {
  pluralRules[settings.language] ??= new Intl.PluralRules(settings.language);
  return pluralRules[settings.language].select(count);
}

/**
 * A message in pieces, for parameters that are nodes.
 * @template T
 * @param {string} key
 * @param {Record<string, T | string | number>} [params]
 * @returns {(T | string)[]}
 */
export function rich(key, params = {}) {
  const message = catalogues[settings.language][key];
  if (message === undefined) console.error(`There is no message "${key}"`);
  const text =
    typeof message === "object" ? (message[pluralForm(Number(params.count))] ?? message.other) : (message ?? key);
  return text.split(/\{(\w+)\}/).map((piece, index) => {
    const value = index % 2 ? (params[piece] ?? "") : piece;
    return typeof value === "number" ? String(value) : value;
  });
}

/**
 * A message in the player's language.
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 */
export function t(key, params) {
  return rich(key, params).join("");
}

/**
 * "Ann, Boris and Vera".
 * @param {string[]} items
 */
export function listOf(items) {
  // The first formatter takes long to make, and a duel's result needs none.
  if (items.length < 2) return items.join();
  return new Intl.ListFormat(settings.language === "en" ? "en-GB" : settings.language).format(items);
}
