// What the service on this device last said, kept for the seconds that it takes to start again.

import { fileUrl } from "../core/paths.js";
import { readStored, writeStored } from "../core/storage.js";

/** @import { HostInfo, Sit, TableView } from "../core/protocol.js" */

/**
 * @typedef {object} KeptGame
 * @property {TableView} view
 * @property {Sit} [sit] how the player is to sit down, while the view is only a preview
 */

/**
 * @typedef {object} Heard
 * @property {HostInfo} [info]
 * @property {KeptGame[]} games the latest first
 * @property {Required<KeptGame> & {wish: string}} [ahead] a game that nobody has seen, and what it was dealt for
 */

const STORED_AS = "last-heard";
const GAMES_KEPT = 4; // as many as Home shows
/** The files' address changes with each version, and another version may mean other things by the same fields. */
const BUILD = fileUrl("");

/** @returns {Heard} */
export function lastHeard() {
  const { build, heard } = readStored(STORED_AS);
  return build === BUILD && Array.isArray(Object(heard).games) ? Object(heard) : { games: [] };
}

/** @param {Partial<Heard>} changed */
export const keepHeard = (changed) => writeStored(STORED_AS, { build: BUILD, heard: { ...lastHeard(), ...changed } });

/** @param {string} table */
export const keptGame = (table) => lastHeard().games.find(({ view }) => view.table_id === table);

/**
 * @param {string} table
 * @param {KeptGame | null} game
 */
export function keepGame(table, game) {
  if (!game && !keptGame(table)) return;
  const others = lastHeard().games.filter(({ view }) => view.table_id !== table);
  keepHeard({ games: (game ? [game, ...others] : others).slice(0, GAMES_KEPT) });
}

/**
 * Only an unfinished game of one person against bots is kept. Elsewhere the hand may be someone else's.
 * @param {TableView} view
 */
export function keepView(view) {
  const isSolo = !view.with_friends && !view.one_phone && view.seat !== null;
  keepGame(view.table_id, isSolo && view.phase === "playing" ? { view } : null);
}
