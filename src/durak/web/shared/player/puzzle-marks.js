// How far the player has got with each puzzle. The browser keeps the marks, and merges them with the host's when it can.

import { backend } from "../../backend/index.js";
import { hosting } from "../../core/paths.js";
import { Refusal } from "../../core/refusal.js";
import { readStored, writeStored } from "../../core/storage.js";

/** @import { Marks, PuzzleMark } from "../../backend/types.js" */

/** @type {(PuzzleMark | undefined)[]} The worst first. "clean" is solved at the first try and unaided. */
const MARKS = [undefined, "tried", "helped", "clean"];

/** @returns {Marks} as this browser has them */
export function puzzleMarks() {
  // Players' browsers already have them as `solved`.
  const stored = Object.entries(readStored("puzzles").solved ?? {});
  return Object.fromEntries(stored.filter(([id, mark]) => /^[1-9]\d*$/.test(id) && MARKS.includes(mark)));
}

/** The player's own date, like 2026-03-01. */
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * Note which is a day's puzzle, so that Home can tell whether it is solved without loading the puzzles.
 * @param {string} day
 * @param {number} id
 */
export const noteDaily = (day, id) => writeStored("puzzles", { daily: { [day]: id } });

/** @returns {number} */
const dailyId = () => Object(readStored("puzzles").daily)[today()];

export const isDailySolved = () => MARKS.indexOf(puzzleMarks()[dailyId()]) > MARKS.indexOf("tried");

/** He may have solved today's puzzle in another browser, or before it was today's. */
export async function checkDaily() {
  const [day, marks] = [today(), hosting === "device" ? puzzleMarks() : await syncPuzzleMarks()];
  if (!dailyId() && Object.keys(marks).length > 0) noteDaily(day, (await backend.puzzles(day)).daily);
}

/**
 * Those of `marks` that are better than in `others`.
 * @param {Marks} marks
 * @param {Marks} others
 * @returns {Marks}
 */
function betterOf(marks, others) {
  const better = Object.entries(marks).filter(([id, mark]) => MARKS.indexOf(mark) > MARKS.indexOf(others[Number(id)]));
  return Object.fromEntries(better);
}

/**
 * Store a mark and tell the host, unless the puzzle has as good a one.
 * @param {number} id
 * @param {PuzzleMark} mark
 */
export function markPuzzle(id, mark) {
  const marks = puzzleMarks();
  if (!betterOf({ [id]: mark }, marks)[id]) return;
  writeStored("puzzles", { solved: { ...marks, [id]: mark }, sent: false });
  syncPuzzleMarks();
}

/**
 * Merge the marks with those of the player's other browsers. If the host can't be reached, that waits for next time.
 * @returns {Promise<Marks>} all that are known now
 */
export async function syncPuzzleMarks() {
  try {
    const hosts = await backend.mergePuzzleMarks(puzzleMarks());
    const newer = betterOf(puzzleMarks(), hosts); // made while the answer was on its way
    writeStored("puzzles", { solved: { ...hosts, ...newer }, sent: Object.keys(newer).length === 0 });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return puzzleMarks();
}

/**
 * Take over marks from a file. One for a puzzle that the host lacks would make it refuse them all.
 * @param {Marks} marks
 * @param {string} today
 * @returns {Promise<number>} how many were better than the player's own
 */
export async function restorePuzzleMarks(marks, today) {
  const { puzzles } = await backend.puzzles(today);
  const offered = Object.fromEntries(puzzles.map(({ id }) => [id, marks[id]]));
  const better = betterOf(offered, await backend.mergePuzzleMarks({}));
  await backend.mergePuzzleMarks(better);
  await syncPuzzleMarks();
  return Object.keys(better).length;
}

export function sendUnsentMarks() {
  if (!readStored("puzzles").sent && Object.keys(puzzleMarks()).length > 0) syncPuzzleMarks();
}
