// The player's own mistakes that wait to be put right. The browser keeps them.

import { readStored, writeStored } from "../../core/storage.js";
import { lastStanding } from "./standing.js";

/** @import { Mistake } from "../../core/protocol.js" */

/** @typedef {{game_id: string, seat: number, mistake: Mistake, due: number}} OwnMistake `due` as of `Date.now` */

/** @param {any} reason */
const isReason = (reason) => typeof reason?.text === "string" && Boolean(reason.params);

/** @param {any} own */
function isWhole(own) {
  const { moves, played, better, reason, better_reason: other, findings, good_moves: good } = own?.mistake ?? {};
  return (
    [own?.game_id, played?.move, better?.move].every((text) => typeof text === "string") &&
    [own.seat, own.due, moves].every(Number.isInteger) &&
    [findings, good].every(Array.isArray) &&
    [reason, other, ...findings].every(isReason)
  );
}

/** @param {string} name */
export function storedList(name) {
  const list = readStored("own-mistakes")[name];
  return Array.isArray(list) ? list : [];
}

/** @returns {OwnMistake[]} */
export const ownMistakes = () => storedList("waiting").filter(isWhole);

export const dueMistakes = () => ownMistakes().filter(({ due }) => due <= Date.now());

export const noteAllLookedThrough = () => writeStored("own-mistakes", { games: lastStanding()?.games });

/** @param {number} games how many he has played by now */
export const areAllLookedThrough = (games) => readStored("own-mistakes").games === games;
