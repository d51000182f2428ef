// Where the player stands. The host works it out, and the browser keeps its last word for Home to open with.

import { backend } from "../../backend/index.js";
import { readStored, writeStored } from "../../core/storage.js";

/** @import { Standing } from "../../core/protocol.js" */

/** @returns {Standing | null} */
export function lastStanding() {
  const { standing } = /** @type {{standing?: Standing}} */ (readStored("standing"));
  return Array.isArray(standing?.ladder) && standing.feats ? standing : null;
}

/** @param {string} [game] the id of one whose effect is wanted too */
export async function loadStanding(game) {
  const { mark } = readStored("erased");
  const standing = await backend.standing(game);
  // An answer that was on its way must not outlast an erasure.
  if (readStored("erased").mark === mark) writeStored("standing", { standing: { ...standing, game: null } });
  return standing;
}
