import { randomHex } from "../core/random.js";
import { readStored, writeStored } from "../core/storage.js";

/** What ties this browser to its player's seats, history and puzzles. */
export function playerKey() {
  const { key } = readStored("player");
  if (typeof key === "string" && /^[\w-]{32,128}$/.test(key)) return key;
  const fresh = randomHex();
  writeStored("player", { key: fresh });
  return fresh;
}
