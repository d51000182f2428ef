// The backend of a server that has a built site. Once the page has its offline copy, all that needs
// no other person is done on the device. The history is the server's, and the device's games join it.

import { host } from "../core/host.js";
import { Refusal } from "../core/refusal.js";
import { readStored, writeStored } from "../core/storage.js";
import { hasOfflineCopy } from "./offline-copy.js";
import { sendGames } from "./sending.js";

/** @import { Backend, News } from "./types.js" */
/** @import { ListedTable, NewTable } from "../core/protocol.js" */

/** How long the server may keep the player waiting, where the device can do without it. */
const PATIENCE = { tables: 1000, history: 4000 };
const SEND_AGAIN_AFTER = 10_000; // ms, when the server asks to slow down
const NOT_ON_DEVICE = ["no-table", "no-game", "not-loaded", "unsupported", "storage"];

/**
 * @template T
 * @param {Promise<T>} answer
 * @param {number} [ms]
 * @returns {Promise<T | null>} nothing if it is refused or late
 */
function unlessRefused(answer, ms) {
  const late = new Promise((resolve) => ms && setTimeout(resolve, ms, null));
  return Promise.race([answer, late]).catch((error) => {
    if (error instanceof Refusal) return null;
    throw error;
  });
}

/** @param {NewTable} request */
const needsNoServer = ({ seats, one_phone: phone }) => {
  const others = seats?.filter((kind) => !host.levels.includes(kind));
  return others?.every((kind) => kind === "human") && others.length === 1 + (phone?.others.length ?? 0);
};

/**
 * @param {Backend} server
 * @param {Backend} device
 * @returns {Backend}
 */
export function bothHosts(server, device) {
  /**
   * @template T
   * @param {(backend: Backend) => Promise<T>} ask
   */
  function deviceFirst(ask) {
    if (!hasOfflineCopy()) return ask(server);
    return ask(device).catch((error) => (NOT_ON_DEVICE.includes(error.code) ? ask(server) : Promise.reject(error)));
  }

  /** @param {string} game */
  const record = (game) => deviceFirst((backend) => backend.record(game));

  /** @param {string} table */
  async function hostOf(table) {
    if (!hasOfflineCopy()) return server;
    return device.table(table).then(
      () => device,
      // If the device can't look, the server must not be left to say that its table is gone.
      async ({ code }) => (code === "no-table" || (await unlessRefused(server.table(table))) ? server : device),
    );
  }

  /** @type {Promise<Refusal | null>} */
  let sending = Promise.resolve(null);
  const send = () => {
    sending = sending.then(() => (hasOfflineCopy() ? sendGames(device, server) : null));
    sending.then((refusal) => refusal?.code === "slow-down" && setTimeout(send, SEND_AGAIN_AFTER));
    return sending;
  };
  addEventListener("online", send);
  send();

  /** @type {string[]} The users' bots that the server last named. */
  let guests = [];
  let historyIsPartial = false;

  /** With no connection, the tables with friends are listed as they last were. */
  function lastServerTables() {
    const { tables } = readStored("server-tables");
    /** @type {ListedTable[]} */
    const known = Array.isArray(tables) ? tables : [];
    return known.map((table) => ({ ...table, here: [], untouched: false }));
  }

  return {
    ...server,

    async info() {
      const fromServer = server.info().then((info) => {
        guests = info.guests;
        writeStored("server-info", { pairing: info.pairing, grace: info.grace });
        return info;
      });
      if (!hasOfflineCopy()) return fromServer;
      const first = await Promise.any([device.info(), fromServer]).catch(() => fromServer);
      const { pairing = null, grace = first.grace } = Object(readStored("server-info"));
      return { ...first, guests, pairing, grace, engine: "ready" };
    },

    async createTable(request) {
      if (!hasOfflineCopy() || !needsNoServer(request)) return server.createTable(request);
      const { from } = request;
      if (!from?.game) return deviceFirst((backend) => backend.createTable(request));
      const start = { record: await (await record(from.game)).text(), moves: from.moves };
      return deviceFirst((backend) => backend.createTable({ ...request, from: start }));
    },
    table: (table) => deviceFirst((backend) => backend.table(table)),
    sit: async (table, request) => (await hostOf(table)).sit(table, request),
    hint: async (table, token) => (await hostOf(table)).hint(table, token),
    unlistTable: async (table) => (await hostOf(table)).unlistTable(table),

    connect(table, claim, listener, leaving) {
      const connecting = hostOf(table).then((backend) => {
        const message = (/** @type {News} */ received) => {
          listener.message(received);
          if (backend === device && received.type === "view" && received.phase === "over") send();
        };
        return backend.connect(table, claim, { ...listener, message }, leaving);
      });
      return {
        send: async (message, stillDue) => (await connecting).send(message, stillDue),
        check: async () => (await connecting).check(),
      };
    },

    async playerTables({ onLate, atOnce } = {}) {
      if (!hasOfflineCopy()) return server.playerTables();
      const asking = server.playerTables().then((tables) => {
        writeStored("server-tables", { tables });
        return tables;
      });
      const [own, prompt] = await Promise.all([
        unlessRefused(device.playerTables({ atOnce })),
        unlessRefused(asking, PATIENCE.tables),
      ]);
      const joined = (/** @type {ListedTable[]} */ tables) =>
        [...(own ?? []), ...tables].sort((a, b) => (b.time ?? "").localeCompare(a.time ?? ""));
      // The timer lets the caller deal with the first answer before this one.
      if (!prompt) unlessRefused(asking).then((late) => late && setTimeout(() => onLate?.(joined(late))));
      return joined(prompt ?? lastServerTables());
    },

    /** The device goes first, since what is left there would be sent to the server again. */
    async erasePlayer() {
      if (hasOfflineCopy()) {
        if (!(await unlessRefused(server.info(), PATIENCE.history))) throw new Refusal({ code: "offline" });
        await device.erasePlayer();
        await sending;
      }
      return server.erasePlayer();
    },

    async history(before = null) {
      if (!hasOfflineCopy()) return server.history(before);
      if (before === null) {
        historyIsPartial = !(await unlessRefused(server.info(), PATIENCE.history));
        if (!historyIsPartial) send();
      }
      if (historyIsPartial) return { ...(await device.history(before)), partial: "offline" };
      const partial = (await sending) ? "unsent" : undefined;
      return { ...(await server.history(before)), partial };
    },
    /** The device has only a part of the history, from which the rating and the marks would come out wrong. */
    async standing(game) {
      const refusal = await (game ? send() : sending);
      if (game && refusal) throw refusal;
      return server.standing(game);
    },
    async removeFromHistory(game) {
      await sending;
      // The server has a game under another id if its own was taken, so the device's is found by its play.
      const found = hasOfflineCopy() && (await unlessRefused(record(game).then(device.checkRecord)));
      const own = found ? (found.known.find(({ game_id: id }) => id === game) ?? found.known[0]) : null;
      await server.removeFromHistory(game);
      return own ? device.removeFromHistory(own.game_id) : {};
    },
    async exportHistory(before = null) {
      const refusal = before === null && (await send());
      if (refusal) throw refusal;
      return server.exportHistory(before);
    },

    game: (game) => deviceFirst((backend) => backend.game(game)),
    frames: (...which) => deviceFirst((backend) => backend.frames(...which)),
    record,
    review: (game, seat) => deviceFirst((backend) => backend.review(game, seat)),

    puzzles: (date) => deviceFirst((backend) => backend.puzzles(date)),
    puzzle: (puzzle) => deviceFirst((backend) => backend.puzzle(puzzle)),
    puzzleMove: (puzzle, line, move) => deviceFirst((backend) => backend.puzzleMove(puzzle, line, move)),
    puzzleSolution: (puzzle, line) => deviceFirst((backend) => backend.puzzleSolution(puzzle, line)),
    async mergePuzzleMarks(marks) {
      const merged = server.mergePuzzleMarks(marks);
      const answer = hasOfflineCopy() ? await unlessRefused(merged, PATIENCE.tables) : await merged;
      if (!answer) throw new Refusal({ code: "offline" });
      return answer;
    },
    checkPosition: (position) => deviceFirst((backend) => backend.checkPosition(position)),
    readPosition: (text) => deviceFirst((backend) => backend.readPosition(text)),
    async advice(position) {
      // The device knows nothing of a rated game, during which the server gives no advice.
      const tables =
        host.pairing && hasOfflineCopy() ? await unlessRefused(server.playerTables(), PATIENCE.tables) : [];
      if (tables?.some(({ rated, phase }) => rated && phase === "playing")) throw new Refusal({ code: "rated-game" });
      return deviceFirst((backend) => backend.advice(position));
    },
  };
}
