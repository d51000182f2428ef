// What the player chose last: against the computer and with friends, each remembered for itself.

import { host, rulesFrom } from "../../core/host.js";
import { change, settings } from "../../core/settings.js";
import { botsFor } from "./level-picker.js";
import { customNames, rulesFor, variantOf } from "./variants.js";

/** @import { Customs, Rules } from "../../core/protocol.js" */
/** @import { Levels } from "./level-picker.js" */
/** @typedef {{rules: Rules, customs: Customs} & Levels} SoloGame */
/** @typedef {{rules: Rules, customs: Customs, clock: number}} FriendsGame `clock` is 0 for none */

/**
 * @param {any} stored
 * @param {Partial<Customs>} [usual] where that isn't the host's first value
 */
export function customsFrom(stored, usual = {}) {
  const entries = customNames().map((name) => {
    /** @type {unknown[]} */
    const values = host.customs[name];
    return [name, [stored?.[name], usual[name]].find((value) => values.includes(value)) ?? values[0]];
  });
  return /** @type {Customs} */ (Object.fromEntries(entries));
}

/** @returns {SoloGame} */
export function chosenSoloGame() {
  const { rules, customs, levels } = Object(settings.soloGame);
  return {
    rules: rulesFrom(rules, host.presets.duel),
    customs: customsFrom(customs),
    level: settings.level,
    levels: Array.isArray(levels) ? levels.map(String) : [],
  };
}

/** That game, as the table to ask for. */
export function chosenSoloTable() {
  const game = chosenSoloGame();
  return { rules: game.rules, customs: game.customs, seats: ["human", ...botsFor(game, game.rules.players)] };
}

/** @returns {FriendsGame} */
export function chosenFriendsGame() {
  const usual = rulesFor(variantOf(host.presets.duel), {}, true).rules;
  const { rules, customs } = Object(settings.friendsGame);
  return {
    rules: rulesFrom(rules, usual),
    customs: customsFrom(customs, { epaulettes: "hung" }),
    clock: settings.clock,
  };
}

/** @param {SoloGame} game */
export const rememberSoloGame = ({ level, ...soloGame }) => change({ level, soloGame });

/** @param {FriendsGame} game */
export const rememberFriendsGame = ({ clock, ...friendsGame }) => change({ clock, friendsGame });
