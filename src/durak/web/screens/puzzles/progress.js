// Which puzzles there are, and which of them the player has solved.

import { backend } from "../../backend/index.js";
import { addMessages } from "../../core/i18n.js";
import { readStored } from "../../core/storage.js";
import messages from "../../messages/puzzles.js";
import { markPuzzle, noteDaily, puzzleMarks, syncPuzzleMarks, today } from "../../shared/player/puzzle-marks.js";

/** @import { PuzzleMark } from "../../backend/types.js" */
/** @import { Puzzle } from "../../core/protocol.js" */

addMessages(messages);

export const GRADES = ["easy", "medium", "hard"];

/** @returns {Promise<{daily: number, themes: string[], puzzles: Puzzle[]}>} the day is the player's own */
export async function loadPuzzles() {
  const day = today();
  const [all] = await Promise.all([backend.puzzles(day), syncPuzzleMarks()]);
  noteDaily(day, all.daily);
  return all;
}

/** Empty for any. */
export const chosenTheme = () => String(readStored("puzzles").theme ?? "");

/**
 * The list in which the player finds a puzzle, and by whose order it is numbered. Its id is only for links.
 * @param {Puzzle[]} puzzles
 * @param {string} grade
 * @param {string} theme empty for any
 */
export const puzzleList = (puzzles, grade, theme) =>
  puzzles.filter((puzzle) => puzzle.grade === grade && ["", ...puzzle.themes].includes(theme));

/** @param {PuzzleMark} [mark] */
export const isSolved = (mark) => mark === "clean" || mark === "helped";

/**
 * Only the first try can be clean: a wrong move, a hint or a look at the solution has left a mark, in whichever browser.
 * @param {number} id
 * @returns {Promise<"clean" | "helped" | "again">}
 */
export async function markSolved(id) {
  const before = (await syncPuzzleMarks())[id];
  markPuzzle(id, before ? "helped" : "clean");
  return isSolved(before) ? "again" : before ? "helped" : "clean";
}

/**
 * The next unsolved puzzle: of the chosen theme and this grade if there is one, or else as alike as there is.
 * @param {Puzzle[]} puzzles
 * @param {{grade: string, id?: number}} after
 */
export function nextPuzzle(puzzles, { grade, id = 0 }) {
  const marks = puzzleMarks();
  const open = puzzles.filter((puzzle) => !isSolved(marks[puzzle.id]) && puzzle.id !== id);
  const themed = open.filter(({ themes }) => themes.includes(chosenTheme()));
  const wanted = themed.length > 0 ? themed : open;
  const alike = wanted.filter((puzzle) => puzzle.grade === grade);
  return alike.find((puzzle) => puzzle.id > id) ?? alike.at(0) ?? wanted.at(0);
}
