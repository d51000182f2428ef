// Which puzzles there are, and which of them this browser has solved.

import { backend } from "../../backend/index.js";
import { addMessages } from "../../core/i18n.js";
import { readStored, writeStored } from "../../core/storage.js";
import messages from "../../messages/puzzles.js";

/** @import { Puzzle } from "../../backend/types.js" */

addMessages(messages);

export const GRADES = ["easy", "medium", "hard"];

/** @returns {Promise<{daily: number, puzzles: Puzzle[]}>} the day is the player's own */
export function loadPuzzles() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return backend.puzzles(today);
}

/** @returns {Record<number, string | undefined>} by id: "clean" if solved at the first try and unaided, else "helped" */
export function solved() {
  const stored = readStored("puzzles").solved;
  return Object.fromEntries(Object.entries(stored ?? {}).filter(([, how]) => how === "clean" || how === "helped"));
}

/**
 * @param {number} id
 * @param {boolean} clean
 */
export function markSolved(id, clean) {
  const before = solved();
  writeStored("puzzles", { solved: { ...before, [id]: clean || before[id] === "clean" ? "clean" : "helped" } });
}

/**
 * The next unsolved puzzle: of this grade if there is one, or else of any.
 * @param {Puzzle[]} puzzles
 * @param {{grade: string, id?: number}} after
 */
export function nextPuzzle(puzzles, { grade, id = 0 }) {
  const done = solved();
  const open = puzzles.filter((puzzle) => !done[puzzle.id] && puzzle.id !== id);
  const alike = open.filter((puzzle) => puzzle.grade === grade);
  return alike.find((puzzle) => puzzle.id > id) ?? alike.at(0) ?? open.at(0);
}
