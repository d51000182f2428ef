import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../support/page.js";

const { divide } = await load("board/zones.js");
const { placeCards } = await load("board/layout.js");

function* screens() {
  for (let width = 320; width <= 2600; width += 95)
    for (let height = 300; height <= 1400; height += 100) if (width >= 560 || height >= 500) yield [width, height];
}

/** A table with six full pairs, at which everyone holds so many cards. */
function crowded(players, held) {
  const hands = [Array(held).fill("7S"), ...Array(players - 1).fill(Array(held).fill(null))];
  return { hands, table: Array(6).fill({ attack: "7S", cover: "9S" }), stock: 24, trumpCard: "6H", discards: 12 };
}

function overhang(card, zone) {
  const turn = (card.angle * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const [dx, dy] = [(card.w * (cos + 1.4 * sin)) / 2, (card.w * (1.4 * cos + sin)) / 2];
  const across = Math.max(zone.x - card.x, card.x - zone.x - zone.w) + dx;
  return Math.max(across, Math.max(zone.y - card.y, card.y - zone.y - zone.h) + dy);
}

test("every card stays in its zone on any screen", () => {
  const strays = [];
  let placed = 0;
  for (const [width, height] of screens())
    for (const players of [2, 3, 4, 6])
      for (const held of [1, 6, 11, 18, 30, 46]) {
        const zones = divide(width, height, players - 1);
        for (const card of placeCards(crowded(players, held), zones, { near: 0, trump: "H", spare: false })) {
          const over = overhang(card, zones[card.pile] ?? zones.seats[card.pile.slice(5) - 1]);
          const fits = over <= Math.max(3, card.w * 0.07) && card.w > 12;
          if (!fits) strays.push({ width, height, players, held, pile: card.pile, over });
          placed++;
        }
      }
  assert(placed > 100_000);
  assert.deepEqual(strays.slice(0, 10), []);
});
