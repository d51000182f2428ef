// The backend as the routes of docs/protocol.md, which a server and the device's worker both answer.

import { Refusal } from "../core/refusal.js";
import { Search } from "./search.js";
import { TableSocket } from "./socket.js";

/** @import { Backend, Transport } from "./types.js" */

const PATIENCE = 15_000;

/** For what needs no thinking and is safe to repeat. Else a dead connection would keep the player waiting for minutes. */
const promptly = () => ({ signal: AbortSignal.timeout(PATIENCE) });

/** @param {string} secret */
const asOwner = (secret) => ({ ...promptly(), headers: { "Durak-Owner": secret } });

/** @param {Response} response */
const readJson = (response) => response.json();

/** @param {Response} response */
async function readFile(response) {
  const [, name] = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
  // Some browsers would add ".txt" to the name of a text file.
  return new File([await response.blob()], name ?? "game.durak", { type: "application/octet-stream" });
}

/**
 * @param {Transport} transport
 * @returns {Backend}
 */
export function backendOver(transport) {
  /**
   * @template T
   * @param {string} path under /api
   * @param {RequestInit} init
   * @param {(response: Response) => Promise<T>} read
   * @returns {Promise<T>}
   */
  async function request(path, init, read) {
    let refusal;
    try {
      const response = await transport.request(path, init);
      if (response.ok) return await read(response);
      refusal = { code: "internal", ...(await response.json()) };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      refusal = { code: "offline" };
    }
    throw new Refusal(refusal);
  }

  /**
   * @param {string} path
   * @param {RequestInit} [init]
   */
  const get = (path, init = {}) => request(path, init, readJson);

  /**
   * @param {string} path
   * @param {object} body
   * @param {RequestInit} [init]
   */
  const post = (path, body, init = {}) => {
    const headers = { ...init.headers, "Content-Type": "application/json" };
    return request(path, { ...init, method: "POST", body: JSON.stringify(body), headers }, readJson);
  };

  /**
   * @param {string} path
   * @param {Blob} body
   * @param {RequestInit} [init]
   */
  const upload = (path, body, init = {}) => request(path, { ...init, method: "POST", body }, readJson);

  /** @param {string} path */
  const remove = (path) => request(path, { ...promptly(), method: "DELETE" }, readJson);

  return {
    info: () => get("/info"),
    homeNetwork: (secret) => get("/network", asOwner(secret)),
    switchHomeNetwork: (secret, open) => post("/network", { open }, asOwner(secret)),

    createTable: (table) => post("/tables", table),
    table: (table) => get(`/tables/${table}`),
    sit: (table, seat) => post(`/tables/${table}/seats`, seat, promptly()),
    connect: (table, claim, listener, leaving) =>
      new TableSocket(() => transport.openSocket(table), claim, listener, leaving),
    tableLink: (table) => get(`/tables/${table}/share`, promptly()),
    tableQrSvg: (table) => request(`/tables/${table}/qr.svg`, promptly(), (response) => response.text()),
    hint: (table, token) => post(`/tables/${table}/hint`, { token }),

    queue: () => get("/pairing", promptly()),
    search: (wish, listener, stopping) => new Search(() => transport.openSocket(), wish, listener, stopping),

    async playerTables() {
      const { tables, idle } = await get("/player/tables", promptly());
      return [...tables, ...idle].sort((a, b) => (b.time ?? "").localeCompare(a.time ?? ""));
    },
    unlistTable: (table) => remove(`/player/tables/${table}`),
    makePrivateLink: () => post("/player/links", {}, promptly()),
    checkPrivateLink: (code) => post("/player/links/check", { code }, promptly()),
    usePrivateLink: (code) => post("/player/links/use", { code }, promptly()),
    mergePuzzleMarks: async (marks) => (await post("/player/puzzles", { marks }, promptly())).marks,
    erasePlayer: () => remove("/player"),

    history: (before = null) => get(before === null ? "/history" : `/history?before=${before}`),
    removeFromHistory: (game) => remove(`/history/${game}`),
    exportHistory: (before = null) => get(`/history/export${before === null ? "" : `?before=${before}`}`, promptly()),
    restoreGame: (entry) => post("/history/restore", entry, promptly()),
    lacksGame: async (entry) => (await post("/history/check", entry, promptly())).missing,
    splitFile: async (file) => (await upload("/games/split", file)).games,
    checkRecord: (file) => upload("/games/check", file, promptly()),
    importRecord: (file, seat) => upload(`/games?${seat === null ? "watched=true" : `seat=${seat}`}`, file, promptly()),
    game: (game) => get(`/games/${game}`),
    frames: (game, seat, start, line = []) =>
      get(`/games/${game}/frames?seat=${seat}&open=true&start=${start}&line=${encodeURIComponent(line.join())}`),
    record: (game) => request(`/games/${game}/record`, {}, readFile),
    review: (game, seat) => post(`/games/${game}/review`, { seat }),

    puzzles: (date) => get(`/puzzles?date=${date}`),
    puzzle: (puzzle) => get(`/puzzles/${puzzle}`),
    puzzleMove: (puzzle, line, move) => post(`/puzzles/${puzzle}/move`, { line, move }),
    puzzleSolution: (puzzle, line) => post(`/puzzles/${puzzle}/solution`, { line }),

    checkPosition: (position) => post("/position", position),
    readPosition: (text) => post("/position/read", { text }),
    advice: (position) => post("/advice", position),
  };
}
