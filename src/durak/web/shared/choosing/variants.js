// Games as players speak of them: throw-in, transfer or simple, for so many, with finer rules behind that.
// The host says which options there are. This says what to call them, and which are worth offering.

import { conflictIn, host, optionNames } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import messages from "../../messages/options.js";

/** @import { Customs, Rules } from "../../core/protocol.js" */
/** @typedef {string | number | boolean} Value */
/** @typedef {{kind: string, players: number, teams: boolean}} Variant */
/** @typedef {Record<string, Value>} Wishes finer rules that the player has asked for */

addMessages(messages);

export const KINDS = ["throw-in", "transfer", "simple"];

export const finerOptions = () => optionNames().filter((name) => name !== "players" && name !== "teams");
export const customNames = () => /** @type {(keyof Customs)[]} */ (Object.keys(host.customs));

/**
 * @param {Rules} rules
 * @returns {Variant}
 */
export function variantOf({ transfer, throwers, players, teams }) {
  return { kind: transfer !== "no" ? "transfer" : throwers === "none" ? "simple" : "throw-in", players, teams };
}

/**
 * "Throw-in for three".
 * @param {Rules} rules
 */
export function gameName(rules) {
  const { kind, players, teams } = variantOf(rules);
  return t(teams ? "game.in-teams" : `game.for.${players}`, { kind: t(`kind.${kind}`), count: players / 2 });
}

/**
 * Whether a value belongs to this kind of game, and would make any difference to it.
 * @param {Variant} variant
 * @param {string} name
 * @param {Value} value
 */
function suits({ kind, players, teams }, name, value) {
  if (name === "transfer") return (value !== "no") === (kind === "transfer");
  if (name === "first_transfer") return kind === "transfer" || value === true;
  if (name !== "throwers") return true;
  if (kind === "simple" || value === "none") return value === "none" && kind !== "throw-in";
  return value !== "neighbours" || (teams ? players / 2 : players - 1) > 2;
}

/**
 * The rules of a variant, with as many of the wishes as fit it, and the values to offer for each finer rule.
 * What isn't wished for is as in the nearest preset, but for the free pace among friends.
 * On one phone nobody can race, and cards that are led together save hand-overs.
 * @param {Variant} variant
 * @param {Wishes} wishes
 * @param {boolean | "one-phone"} friends
 */
export function rulesFor(variant, wishes, friends) {
  const { kind, players, teams } = variant;
  const preset = host.presets[players > 2 ? "table" : kind === "throw-in" ? "duel" : "transfer"];
  /** @type {Record<string, Value>} */
  const rules = { players, teams };
  /** @type {Record<string, Value[]>} */
  const offered = {};
  // Of two that conflict, the later gives way.
  for (const name of new Set(/** @type {const} */ (["throwers", ...finerOptions()]))) {
    /** @type {Value[]} */
    const values = name === "first_limit" && rules.throwers === "none" ? [preset[name]] : host.options[name];
    offered[name] = values.filter((value) => suits(variant, name, value) && !conflictIn({ ...rules, [name]: value }));
    if (friends === "one-phone") offered[name] = offered[name].filter((value) => value !== "free");
    const liked = [wishes[name], ...(friends && name === "pace" ? ["free", "several"] : []), preset[name]];
    rules[name] = liked.find((value) => offered[name].includes(value)) ?? offered[name][0];
  }
  return { rules: /** @type {Rules & typeof rules} */ (rules), offered };
}

/**
 * Where these rules differ from the usual ones of their variant.
 * @param {Rules} rules
 * @param {boolean | "one-phone"} friends
 * @returns {Wishes}
 */
export function wishesIn(rules, friends) {
  const usual = rulesFor(variantOf(rules), {}, friends).rules;
  return Object.fromEntries(
    finerOptions().flatMap((name) => (rules[name] === usual[name] ? [] : [[name, rules[name]]])),
  );
}

/**
 * The same game for another number, as nearly as it can be played.
 * @param {Rules} rules
 * @param {number} players
 */
export function rulesForPlayers(rules, players) {
  const teams = rules.teams && !conflictIn({ players, teams: true });
  const decks = host.options.deck.filter((deck) => !conflictIn({ players, deck }));
  return { ...rules, players, teams, deck: decks.includes(rules.deck) ? rules.deck : decks[0] };
}

/**
 * A finer rule or a custom in a few words that stand alone.
 * @param {string} name
 * @param {Value} value
 */
const describeOption = (name, value) =>
  name === "deck" ? t("cards", { count: Number(value) }) : t(`option.${name}.${value}.short`);

/**
 * Phrases with dots between them. No line begins with a dot.
 * @param {string[]} phrases
 */
export const inARow = (phrases) => phrases.join("\u00a0· ");

/**
 * What a newcomer must be told beyond the game's name: the deck, the pace, and whatever is unusual.
 * @param {Rules} rules
 * @param {Customs} [customs]
 */
export function describeFinerRules(rules, customs) {
  // A rule that was chosen for more chairs may make no difference now.
  const { offered } = rulesFor(variantOf(rules), { throwers: rules.throwers }, false);
  const unusual = Object.entries(wishesIn(rules, false)).filter(([name, value]) => offered[name].includes(value));
  const told = { deck: rules.deck, pace: rules.pace, ...Object.fromEntries(unusual) };
  const kept = customs ? customNames().filter((name) => customs[name] !== host.customs[name][0]) : [];
  return [
    ...Object.entries(told).map(([name, value]) => describeOption(name, value)),
    ...kept.flatMap((name) => (customs && customMatters(name, rules) ? [describeOption(name, customs[name])] : [])),
  ];
}

/**
 * What is different in the second game, in words for the middle of a sentence.
 * @param {{rules: Rules, customs: Customs}} was
 * @param {{rules: Rules, customs: Customs}} now
 */
export function describeChanges(was, now) {
  const renamed = JSON.stringify(variantOf(was.rules)) !== JSON.stringify(variantOf(now.rules));
  const { offered, rules: usual } = rulesFor(variantOf(now.rules), { throwers: now.rules.throwers }, false);
  // What comes with the new name needs no mention.
  const implied = (/** @type {keyof Rules} */ name) =>
    renamed && (offered[name].length < 2 || (name === "transfer" && now.rules[name] === usual[name]));
  const options = finerOptions().filter((name) => was.rules[name] !== now.rules[name] && !implied(name));
  const customs = customNames().filter((name) => was.customs[name] !== now.customs[name]);
  return [
    ...(renamed ? [gameName(now.rules).toLowerCase()] : []),
    ...options.map((name) => describeOption(name, now.rules[name])),
    ...customs.map((name) => describeOption(name, now.customs[name])),
  ];
}

/**
 * Epaulettes are sixes, and a short deck has none.
 * @param {string} name
 * @param {Rules} rules
 */
export const customMatters = (name, { deck }) => name !== "epaulettes" || deck >= 36;
