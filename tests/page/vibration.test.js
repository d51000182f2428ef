import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../support/page.js";

globalThis.matchMedia = () => ({ matches: true });
const { TurnVibration } = await load("board/turn-vibration.js");

const DEFENDING = { game: 1, seat: 0, turn: 0, table: [{}], bout: { defender: 0, attackers: [1] } };

/** After how many of these moves the phone vibrates, if the defender's turn comes after each. "|" ends a bout. */
function buzzes(pace, moves) {
  const [vibration, steps, felt] = [new TurnVibration(), [], []];
  navigator.vibrate = () => felt.push(steps.length);
  for (const move of moves.split(" ")) {
    steps.push({ move, end: move === "|" ? {} : null });
    const view = { ...DEFENDING, rules: { pace }, moves: steps.length, steps };
    vibration.shown({ ...view, turn: 1 }, view, { needed: true, answered: false });
  }
  return felt;
}

test("at the free pace each attack vibrates once, and otherwise each turn does", () => {
  assert.deepEqual(buzzes("free", "7S 7D 7C | 8S transfer:8D 8C"), [1, 4, 6]);
  assert.deepEqual(buzzes("several", "7S 7D 7C"), [1, 2, 3]);
});
