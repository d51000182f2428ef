// A whole history in one file. docs/reference/records.md has its format.

import { t } from "../../core/i18n.js";
import { onLine } from "../../shared/study/fault-words.js";

/** @import { Marks } from "../../backend/types.js" */
/** @import { ExportedGame } from "../../core/protocol.js" */
/** @typedef {{games: ExportedGame[], puzzles: Marks}} Backup When it comes from a file, the host checks each game. */

const FORMAT = "durak-history";
const VERSION = 1;
const MIB = 1024 * 1024;
const MOST_BYTES = 64 * MIB;
export const MOST_GAMES = 20_000;

/**
 * The file has as many of the latest games as can be read back.
 * @param {Backup} backup
 * @param {string} day
 */
export function writeHistory({ games, puzzles }, day) {
  const head = `{"format":"${FORMAT}","version":${VERSION},"puzzles":${JSON.stringify(puzzles)},"games":[\n`;
  const encoder = new TextEncoder();
  const lines = [];
  let size = head.length;
  for (const game of games.slice(0, MOST_GAMES)) {
    const line = JSON.stringify(game);
    size += encoder.encode(line).length + 4;
    if (size > MOST_BYTES) break;
    lines.push(line);
  }
  const file = new File([head, lines.join(",\n"), "\n]}\n"], `${FORMAT}-${day}.json`, { type: "application/json" });
  return { file, count: lines.length };
}

/**
 * @param {Blob} file
 * @returns {Promise<{backup: Backup} | {fault: string} | null>} null if it may be the record of one game
 */
export async function readHistory(file) {
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  const lenient = new TextDecoder().decode(bytes);
  const start = lenient.slice(0, 1024);
  const named = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(start);
  if (!named && !/^\s*(\[\s*)?\{\s*"/.test(start)) return null;
  if (file.size > MOST_BYTES) return { fault: t("backup.too-large", { count: MOST_BYTES / MIB }) };
  let text;
  try {
    // As a stream, so that a file which is cut inside a letter is not blamed on its encoding.
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // The error doesn't say where, but the lenient decoder has marked the place.
    const [before] = lenient.split("\ufffd", 1);
    return { fault: onLine(before.split(/\r\n?|\n/).length, t("fault.encoding")) };
  }
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    return { fault: t(named ? "backup.damaged" : "backup.foreign") };
  }
  const { format, version, games, puzzles } = content;
  if (format !== FORMAT) return { fault: t("backup.foreign") };
  if (version > VERSION) return { fault: t("backup.newer") };
  if (version !== VERSION || !Array.isArray(games)) return { fault: t("backup.damaged") };
  if (games.length > MOST_GAMES) return { fault: t("backup.too-many", { count: MOST_GAMES }) };
  return { backup: { games, puzzles: puzzles ?? {} } };
}
