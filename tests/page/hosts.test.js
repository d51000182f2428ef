import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../support/page.js";

const { bothHosts } = await load("backend/both-hosts.js");
const { sendGames } = await load("backend/sending.js");
const { setHostInfo } = await load("core/host.js");
const { Refusal } = await load("core/refusal.js");
const { writeStored } = await load("core/storage.js");
const { spareTables } = await load("shared/tables/saved-seats.js");

/** A device that has stored the games 1 to `count`, and gives three at a time. */
const deviceWith = (count) => ({
  async gamesAsStored(before = count + 1) {
    const games = [1, 2, 3].map((step) => before - step).filter((game) => game > 0);
    return { games, next: games.at(-1) > 1 ? games.at(-1) : null };
  },
  advice: async () => "advice",
});

test("a server is sent just the games that it lacks, the oldest first", async () => {
  for (let kept = 0; kept <= 9; kept++) {
    const all = Array.from({ length: 9 }, (_, index) => index + 1);
    const has = all.slice(0, kept);
    const server = { lacksGame: async (game) => !has.includes(game), restoreGame: async (game) => has.push(game) };
    assert.equal(await sendGames(deviceWith(9), server), null);
    assert.deepEqual(has, all);
  }
});

test("the device gives no advice during a rated game on the server", async () => {
  writeStored("offline", { whole: true });
  setHostInfo({ pairing: {} });
  const table = { rated: true, phase: "playing" };
  const backend = bothHosts({ playerTables: async () => [table] }, deviceWith(0));
  await assert.rejects(backend.advice({}), { code: "rated-game" });
  table.phase = "over";
  assert.equal(await backend.advice({}), "advice");
});

test("a table on one phone is set on the device, and one for friends on the server", async () => {
  writeStored("offline", { whole: true });
  setHostInfo({ levels: ["easy"] });
  const backend = bothHosts(
    { createTable: async () => "server" },
    { ...deviceWith(0), createTable: async () => "device" },
  );
  const [seats, phone] = [["human", "easy", "human"], { others: ["Bob"] }];
  assert.equal(await backend.createTable({ seats, one_phone: phone }), "device");
  assert.equal(await backend.createTable({ seats }), "server");
  assert.equal(await backend.createTable({ seats: seats.with(1, "my-bot"), one_phone: phone }), "server");
});

test("old series against bots are taken off the list, and never one with friends", () => {
  const series = (with_friends) => ({ idle: true, with_friends });
  const tables = [...Array.from({ length: 11 }, () => series(false)), series(true)];
  assert.deepEqual(spareTables(tables), [series(false)]);
});

test("a game on the device reaches the server before its effect is asked for, and else none is told", async () => {
  writeStored("offline", { whole: true });
  const [has, played] = [[], []];
  const device = { gamesAsStored: async () => ({ games: [...played].reverse(), next: null }) };
  const server = {
    lacksGame: async (game) => !has.includes(game),
    restoreGame: async (game) => has.push(game),
    standing: async () => [...has],
  };
  const backend = bothHosts(server, device);
  assert.deepEqual(await backend.standing(), []);
  played.push("first");
  assert.deepEqual(await backend.standing("first"), ["first"]);
  played.push("second");
  server.restoreGame = () => Promise.reject(new Refusal({ code: "storage" }));
  await assert.rejects(backend.standing("second"), { code: "storage" });
});
