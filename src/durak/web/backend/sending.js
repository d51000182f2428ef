// Sends the games that were played on this device to the player's history on the server.

import { Refusal } from "../core/refusal.js";

/** @import { Backend } from "./types.js" */
/** @import { ExportedGame } from "../core/protocol.js" */

const FAULTS_OF_ONE_GAME = ["bad-record", "bad-message", "too-large"];

/** @param {Refusal} error */
function passOver(error) {
  if (!FAULTS_OF_ONE_GAME.includes(error.code)) throw error;
  return true;
}

/**
 * Games are sent in the order in which they were stored, whatever the clock said, so the server has all that lie
 * beyond one that it has. That one is looked for in ever longer steps.
 * @param {Backend} device
 * @param {(game: ExportedGame) => Promise<boolean>} isLacking
 */
async function latestGames(device, isLacking) {
  let { games, next } = await device.gamesAsStored();
  for (let index = 0; ; index = 2 * index + 1) {
    while (index >= games.length && next !== null) {
      const page = await device.gamesAsStored(next);
      [games, next] = [[...games, ...page.games], page.next];
    }
    if (index >= games.length || !(await isLacking(games[index]))) return games.slice(0, index);
  }
}

/**
 * The server is asked each time, since it may have lost what it once had. What fails is left for the next time.
 * @param {Backend} device
 * @param {Backend} server
 * @returns {Promise<Refusal | null>} why the server hasn't taken a game
 */
export async function sendGames(device, server) {
  let hasGames = false;
  const isLacking = (/** @type {ExportedGame} */ game) => {
    hasGames = true;
    return server.lacksGame(game).catch(passOver);
  };
  try {
    for (const game of (await latestGames(device, isLacking)).reverse()) {
      if (await isLacking(game)) await server.restoreGame(game).catch(passOver);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (hasGames) return error;
  }
  return null;
}
