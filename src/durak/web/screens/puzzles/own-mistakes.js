// Finding the player's own mistakes, and putting them away.

import { backend } from "../../backend/index.js";
import { writeStored } from "../../core/storage.js";
import { ownMistakes, storedList } from "../../shared/player/waiting-mistakes.js";
import { fetchReview } from "../../shared/study/reviews.js";

/** @import { Mistake } from "../../core/protocol.js" */
/** @import { OwnMistake } from "../../shared/player/waiting-mistakes.js" */

const [MOST_KEPT, MOST_OF_A_GAME, GAMES_REMEMBERED] = [100, 3, 200];
const COMES_BACK = 20 * 3600_000; // ms: tomorrow, even if he plays a little earlier then

/**
 * Tells a mistake from others, but not from itself in a game that was tried again from a later move.
 * @param {Mistake} mistake
 */
const markOf = ({ moves, played, better }) => `${moves} ${played.move} ${better.move}`;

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
