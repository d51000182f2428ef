// Fetching a game's review, and putting a mistake into words.

import { backend } from "../../backend/index.js";
import { sleep } from "../../core/dom.js";
import { reasonLine } from "./study-words.js";

/** @import { PastGame } from "../../backend/types.js" */
/** @import { Mistake, Reason, Review } from "../../core/protocol.js" */

const POLL_EVERY = 300; // ms

/**
 * @param {PastGame} game
 * @param {AbortSignal} signal
 * @param {(state: string, progress: number) => void} onProgress
 * @returns {Promise<Review | null>} null if the player has left
 */
export async function fetchReview({ game_id: id, seat }, signal, onProgress) {
  while (!signal.aborted) {
    const { state, progress, review } = await backend.review(id, seat);
    if (review) return signal.aborted ? null : review;
    onProgress(state, progress);
    await sleep(POLL_EVERY);
  }
  return null;
}

/** @param {Reason[]} reasons */
const sentences = (reasons) => reasons.flatMap((reason) => [...reasonLine(reason), " "]);

/** @param {Mistake} mistake */
export const whyWorse = ({ reason, findings }) => sentences([reason, ...findings]);

/**
 * Where nothing particular speaks for the better move, what speaks against the other is the reason.
 * @param {Mistake} mistake
 */
export const whyBetter = ({ better_reason: reason }) => sentences(reason.code === "best-odds" ? [] : [reason]);
