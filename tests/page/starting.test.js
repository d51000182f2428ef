import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { load } from "../support/page.js";

const { whileStarting } = await load("backend/while-starting.js");
const { Refusal } = await load("core/refusal.js");
const { clearStored, writeStored } = await load("core/storage.js");

const WISH = { request: { seats: ["human", "normal"] }, person: { name: "Ann" } };
const MOVE = { type: "move", ply: 4, move: "7S" };
const viewOf = (table_id, changes) => ({
  ...{ type: "view", table_id, phase: "playing", seat: 0, with_friends: false, ply: 4, hand: ["7S"], legal: ["7S"] },
  ...changes,
});

/** The device's database, and what its service has been sent. */
let tables, sent;
/** How often the service has been asked something. */
let asked = 0;
beforeEach(() => {
  clearStored([]);
  [tables, sent] = [{ a: viewOf("a") }, []];
});

/** The app as it is opened. Its service answers nothing until `start` is called, with a refusal if that is to fail. */
function open() {
  let start;
  const started = new Promise((resolve, reject) => {
    start = (code) => (code ? reject(new Refusal({ code })) : resolve());
  });
  started.catch(() => {});
  const later =
    (answer) =>
    (...given) =>
      started.then(() => ++asked && answer(...given));
  const found = (table) => tables[table] ?? Promise.reject(new Refusal({ code: "no-table" }));
  const app = whileStarting({
    info: later(() => ({ levels: ["normal"] })),
    table: later(found),
    createTable: later(() => {
      const table = `table ${Object.keys(tables).length} ${Math.random()}`;
      tables[table] = viewOf(table, { phase: "lobby" });
      return { table };
    }),
    preview: later((table, { entropy }) => viewOf(table, { hand: [entropy] })),
    sit: later(async (table, { entropy }) => {
      if ((await found(table)).phase === "lobby") tables[table] = viewOf(table, { hand: [entropy] });
    }),
    playerTables: later(() => Object.keys(tables).filter((table) => tables[table].phase === "playing")),
    connect(table, _, { message, ended }) {
      started.then(() => (tables[table] ? message({ ...tables[table] }) : ended({ code: "no-table" })));
      return { send: async (message) => sent.push(message) > 0 };
    },
  });
  return {
    ...app,
    async start(failure) {
      start(failure);
      await pause(2);
    },
    /** What a screen hears at a table, and its way to send a move that would count at any position. */
    async visit(table) {
      const [heard, leaving] = [[], new AbortController()];
      const listener = {
        message: (view) => heard.push(view.ply),
        status: (state) => heard.push(state),
        ended: ({ code, cause }) => heard.push(cause ?? code),
        outdated: () => heard.push("outdated"),
      };
      const connection = app.backend.connect(table, {}, listener, leaving.signal);
      await pause(2);
      return { heard, move: () => connection.send(MOVE, () => true), leave: () => leaving.abort() };
    },
  };
}

/** An earlier visit, which was at the table "a" and had a game dealt ahead. */
async function visitedBefore() {
  const app = open();
  await app.start();
  await app.visit("a");
  await app.dealAhead(WISH);
}

for (const [what, change, heardLast, moves] of [
  ["nothing has changed", () => {}, "online", [MOVE]],
  ["another tab has played on", () => Object.assign(tables.a, { ply: 5 }), "outdated", []],
  ["the game is over", () => Object.assign(tables.a, { phase: "over" }), "outdated", []],
  ["the table has other cards", () => Object.assign(tables.a, { hand: ["8S"] }), "outdated", []],
  ["the database is lost", () => delete tables.a, "lost", []],
  ["the runtime fails", () => "not-loaded", "not-loaded", []],
]) {
  test(`a move on a kept view, when ${what}`, async () => {
    await visitedBefore();
    const app = open();
    assert.deepEqual(await app.backend.info(), { levels: ["normal"] });
    const { heard, move } = await app.visit("a");
    const answer = move();
    assert.deepEqual([heard, sent], [["starting", 4], []]);
    await app.start(change() === "not-loaded" && "not-loaded");
    assert.deepEqual([await answer, heard, sent], [moves.length > 0, ["starting", 4, heardLast], moves]);
  });
}

test("a kept view is not shown once the service can be asked", async () => {
  await visitedBefore();
  tables.a.ply = 5;
  const app = open();
  await app.backend.info();
  await app.start();
  assert.deepEqual((await app.visit("a")).heard, [5]);
});

test("a move is dropped when the player leaves before the start", async () => {
  await visitedBefore();
  const app = open();
  const { move, leave } = await app.visit("a");
  const answer = move();
  leave();
  await app.start();
  assert.deepEqual([await answer, sent], [false, []]);
});

for (const [what, view, afterwards] of [
  ["a table with other people", { with_friends: true }],
  ["a table of people who share the phone", { one_phone: {} }],
  ["a finished game", { phase: "over" }],
  ["what another version has kept", {}, () => writeStored("last-heard", { build: "other" })],
  ["what has been erased", {}, () => clearStored([])],
]) {
  test(`${what} is not shown before the start`, async () => {
    await visitedBefore();
    Object.assign(tables.a, view);
    await visitedBefore();
    afterwards?.();
    assert.deepEqual((await open().visit("a")).heard, []);
  });
}

test("a game is dealt ahead once, for one wish, and is listed only when it has been shown", async () => {
  await visitedBefore();
  await visitedBefore();
  assert.equal(Object.keys(tables).length, 2);
  const [app, second] = [open(), open()];
  assert.equal(app.isDealtAhead({ ...WISH, request: { seats: ["human", "master"] } }), false);
  assert.equal(app.isDealtAhead(WISH), true);
  const { table, entropy } = app.takeDealtAhead(WISH);
  assert.equal(second.takeDealtAhead(WISH), null);
  // The first tab is closed before its runtime has started.
  await second.start();
  assert.deepEqual(await second.backend.playerTables(), ["a", table]);
  assert.deepEqual(tables[table].hand, [entropy]);
});

test("a first move waits behind no repeated request", async () => {
  await visitedBefore();
  const app = open();
  await app.backend.info();
  const { table } = app.takeDealtAhead(WISH);
  const { heard } = await app.visit(table);
  await app.visit(table);
  asked = 0;
  await app.start();
  assert.deepEqual([heard, asked], [["starting", 4, "online"], ["info", "sit"].length]);
});

test("a link to no table is not taken for a lost game", async () => {
  const app = open();
  const { heard } = await app.visit("b");
  await app.start();
  assert.deepEqual(heard, ["no-table"]);
});

test("a game is dealt ahead again when the database has lost it", async () => {
  await visitedBefore();
  tables = { a: viewOf("a") };
  await visitedBefore();
  assert.ok(open().takeDealtAhead(WISH).table in tables);
});
