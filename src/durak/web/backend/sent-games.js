// Sends the games that were played on this device to the player's history on the server.

import { Refusal } from "../core/refusal.js";
import { readStored, writeStored } from "../core/storage.js";

/** @import { Backend, ExportedGame } from "./types.js" */

const STORED_AS = "sent-games";
const FAULTS_OF_ONE_GAME = ["bad-record", "bad-message", "too-large"];

/**
 * If this is lost, the games are sent again, and the server knows them.
 * @returns {Record<string, string>} each game's id on the server, by its id on the device
 */
export const sentGames = () => Object(readStored(STORED_AS).ids);

/** @param {Backend} device */
async function unsentGames(device) {
  /** @type {ExportedGame[]} */
  const unsent = [];
  /** @type {number | null} */
  let before = null;
  do {
    const sent = sentGames();
    const { games, next } = await device.exportHistory(before);
    unsent.push(...games.filter((game) => !sent[game.game_id]));
    // The oldest go first, so what lies beyond a sent one has gone too.
    before = games.some((game) => sent[game.game_id]) ? null : next;
  } while (before !== null);
  return unsent.reverse();
}

/**
 * What fails is left for the next time.
 * @param {Backend} device
 * @param {Backend} server
 * @returns {Promise<Refusal | null>} why the server hasn't taken a game
 */
export async function sendGames(device, server) {
  /** @type {ExportedGame[]} */
  let games = [];
  try {
    games = await unsentGames(device);
    for (const game of games) {
      const stored = await server.restoreGame(game).catch((error) => {
        if (!FAULTS_OF_ONE_GAME.includes(error.code)) throw error;
      });
      if (stored) writeStored(STORED_AS, { ids: { ...sentGames(), [game.game_id]: stored.game_id } });
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (games.length > 0) return error;
  }
  return null;
}
