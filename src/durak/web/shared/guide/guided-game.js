// Dealing a guided game, and storing each one's progress. The table gives the lessons.

import { userAction } from "../../core/refusal.js";
import { readStored, writeStored } from "../../core/storage.js";
import { openTable } from "../tables/saved-seats.js";

/**
 * @typedef {object} Progress
 * @property {string[]} given the lessons that the learner has read
 * @property {string | null} shown the lesson on the table, which stays until he moves or asks for the next
 * @property {number} at the number of his last move when it came up
 */

/** Stacked so that, against the easy bot, every lesson comes up within a few bouts. */
const DEAL = `[Rules "duel"]
[Hand0 "7S 7D 10C QS KD 6H"]
[Hand1 "9S 8D 6C 7C 8C AD"]
[Stock "QD 6D 9D 10D 8S JS KS 10S JD 6S AS KC JC QH 9C KH JH QC 9H 7H 8H AH AC 10H"]`;

const KEPT = 100; // as many unfinished games as the host lists

/** @returns {Record<string, any>} by table */
const storedProgress = () => Object(readStored("lessons").tables);

/**
 * Read it afresh each time, because another tab may have moved on.
 * @param {string} table
 * @returns {Progress | null} null for an ordinary game
 */
export function lessonProgress(table) {
  const stored = storedProgress()[table];
  if (!stored) return null;
  const { given, shown, at } = stored;
  return {
    given: Array.isArray(given) ? given : [],
    shown: typeof shown === "string" ? shown : null,
    at: Number(at) || 0,
  };
}

/**
 * @param {string} table
 * @param {Progress | null} progress null ends the lessons there
 */
export function storeLessonProgress(table, progress) {
  const all = Object.entries({ ...storedProgress(), [table]: progress }).filter(([, kept]) => kept);
  writeStored("lessons", { tables: Object.fromEntries(all.slice(-KEPT)) });
}

export const startGuidedGame = userAction(() =>
  openTable({ seats: ["human", "easy"], from: { record: DEAL } }, (table) =>
    storeLessonProgress(table, { given: [], shown: null, at: 0 }),
  ),
);
