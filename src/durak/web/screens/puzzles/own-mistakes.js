// The player's own mistakes that wait to be put right. The browser keeps them.

import { backend } from "../../backend/index.js";
import { readStored, writeStored } from "../../core/storage.js";
import { fetchReview } from "../../shared/study/reviews.js";

/** @import { Mistake } from "../../core/protocol.js" */

/** @typedef {{game_id: string, seat: number, mistake: Mistake, due: number}} OwnMistake `due` as of `Date.now` */

const [MOST_KEPT, MOST_OF_A_GAME, GAMES_REMEMBERED] = [100, 3, 200];
const COMES_BACK = 20 * 3600_000; // ms: tomorrow, even if he plays a little earlier then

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

/**
 * Tells a mistake from others, but not from itself in a game that was tried again from a later move.
 * @param {Mistake} mistake
 */
const markOf = ({ moves, played, better }) => `${moves} ${played.move} ${better.move}`;

/** @param {string} name */
function storedList(name) {
  const list = readStored("own-mistakes")[name];
  return Array.isArray(list) ? list : [];
}

/** @returns {OwnMistake[]} */
export const ownMistakes = () => storedList("waiting").filter(isWhole);

export const dueMistakes = () => ownMistakes().filter(({ due }) => due <= Date.now());

/**
 * @param {OwnMistake} own
 * @param {boolean} comesBack tomorrow; otherwise it is done with
 */
export function putAway(own, comesBack) {
  const isSame = (/** @type {OwnMistake} */ other) =>
    other.game_id === own.game_id && other.seat === own.seat && other.mistake.moves === own.mistake.moves;
  const later = comesBack ? [{ ...own, due: Date.now() + COMES_BACK }] : [];
  writeStored("own-mistakes", { waiting: [...ownMistakes().filter((other) => !isSame(other)), ...later] });
}

/**
 * Review the latest games that haven't been looked through, until one has a mistake to put right.
 * @param {number} most how many games at most
 * @param {AbortSignal} signal
 * @param {(state: string, progress: number) => void} onProgress
 * @returns {Promise<boolean>} whether any are left to look through
 */
export async function lookForMistakes(most, signal, onProgress) {
  const keyOf = (/** @type {{game_id: string, seat: number}} */ game) => `${game.game_id}/${game.seat}`;
  const games = (await backend.history()).games.filter(
    (game) => game.result !== "watched" && !storedList("reviewed").includes(keyOf(game)),
  );
  for (const game of games.slice(0, most)) {
    const review = await fetchReview(game, signal, onProgress).catch((error) => {
      // One game that can never be reviewed must not stand before all the others.
      if (["too-large", "damaged", "no-game"].includes(error.code)) return null;
      throw error;
    });
    if (signal.aborted) break;
    const found = (review?.mistakes ?? [])
      .filter(({ severity }) => severity !== "inaccuracy")
      .slice(0, MOST_OF_A_GAME)
      .filter((mistake) => !storedList("found").includes(markOf(mistake)))
      .map((mistake) => ({ game_id: game.game_id, seat: game.seat, mistake, due: 0 }));
    // Another tab may have got there first.
    if (storedList("reviewed").includes(keyOf(game))) return true;
    writeStored("own-mistakes", {
      waiting: [...ownMistakes(), ...found].slice(-MOST_KEPT),
      reviewed: [...storedList("reviewed"), keyOf(game)].slice(-GAMES_REMEMBERED),
      found: [...storedList("found"), ...found.map(({ mistake }) => markOf(mistake))].slice(-MOST_KEPT),
    });
    if (found.length > 0) return true;
  }
  return games.length > most;
}
