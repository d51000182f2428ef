// All that the page asks of its host, as the routes that a server and the device's worker both answer.

import { Refusal } from "../core/refusal.js";
import { Search } from "./search.js";
import { TableSocket } from "./socket.js";

/** @import { DescribedPosition, ExportedGame, ListedTable, NewTable, Routes, Sit } from "../core/protocol.js" */
/** @import { Claim, Marks, SearchListener, SearchRequest, ShownHistory, TableConnection, TableListener, Token, Transport } from "./types.js" */

const PATIENCE = 15_000;

/** For what needs no thinking and is safe to repeat. Else a dead connection would keep the player waiting for minutes. */
const promptly = () => ({ signal: AbortSignal.timeout(PATIENCE) });

/** @param {string} secret */
const asOwner = (secret) => ({ ...promptly(), headers: { "Durak-Owner": secret } });

/** @param {Response} response */
async function readFile(response) {
  const [, name] = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
  // Some browsers would add ".txt" to the name of a text file.
  return new File([await response.blob()], name ?? "game.durak", { type: "application/octet-stream" });
}

/**
 * A route's path with its parameters filled in. Those that it has no place for go in the query.
 * @param {string} path
 * @param {object} parameters
 */
function addressOf(path, parameters) {
  const query = new URLSearchParams();
  let address = path;
  for (const [name, value] of Object.entries(parameters)) {
    if (path.includes(`{${name}}`)) address = address.replace(`{${name}}`, encodeURIComponent(value));
    else if (value !== undefined) query.set(name, value);
  }
  return `${query}` ? `${address}?${query}` : address;
}

/** @param {Transport} transport */
export function backendOver(transport) {
  /**
   * @template {keyof Routes} R
   * @param {R} route
   * @param {Routes[R]["parameters"] & {body?: Routes[R]["body"]}} asked
   * @param {RequestInit} [init]
   * @param {(response: Response) => Promise<Routes[R]["answer"]>} [read] if the answer is not JSON
   * @returns {Promise<Routes[R]["answer"]>}
   */
  async function ask(route, { body, ...parameters }, init = {}, read = (response) => response.json()) {
    const [method, path] = route.split(" ");
    const headers = { ...init.headers, "Content-Type": body instanceof Blob ? "text/plain" : "application/json" };
    const sent = { ...init, method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
    let refusal;
    try {
      const response = await transport.request(addressOf(path, parameters), sent);
      if (response.ok) return await read(response);
      refusal = { code: "internal", ...(await response.json()) };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      refusal = { code: "offline" };
    }
    throw new Refusal(refusal);
  }

  return {
    info: () => ask("GET /info", {}),
    /** @param {string} secret the answer tells whether it is the owner's */
    homeNetwork: (secret) => ask("GET /network", {}, asOwner(secret)),
    /** @param {string} secret @param {boolean} open */
    switchHomeNetwork: (secret, open) => ask("POST /network", { body: { open } }, asOwner(secret)),

    /** @param {NewTable} body */
    createTable: (body) => ask("POST /tables", { body }),
    /** @param {string} table_id */
    table: (table_id) => ask("GET /tables/{table_id}", { table_id }),
    /** @param {string} table_id @param {Sit} body */
    sit: (table_id, body) => ask("POST /tables/{table_id}/seats", { table_id, body }, promptly()),
    /** @param {string} table_id @param {Sit} body */
    preview: (table_id, body) => ask("POST /tables/{table_id}/preview", { table_id, body }),
    /** @type {(table: string, claim: Claim, listener: TableListener, leaving: AbortSignal) => TableConnection} */
    connect: (table, claim, listener, leaving) =>
      new TableSocket(() => transport.openSocket(table), claim, listener, leaving),
    /** @param {string} table_id */
    tableLink: (table_id) => ask("GET /tables/{table_id}/share", { table_id }, promptly()),
    /** @param {string} table_id */
    tableQrSvg: async (table_id) =>
      (await ask("GET /tables/{table_id}/qr.svg", { table_id }, promptly(), readFile)).text(),
    /** @param {string} table_id @param {Token} token */
    hint: (table_id, token) => ask("POST /tables/{table_id}/hint", { table_id, body: { token } }),

    queue: () => ask("GET /pairing", {}, promptly()),
    /** @param {SearchRequest} wish @param {SearchListener} listener @param {AbortSignal} stopping */
    search: (wish, listener, stopping) => new Search(() => transport.openSocket(), wish, listener, stopping),

    /**
     * The latest changed first. If a slow server has not been waited for, `onLate` gets the whole list afterwards.
     * `atOnce` leaves out the tables of a device that is still starting.
     * @type {(options?: {onLate?: (tables: ListedTable[]) => void, atOnce?: boolean}) => Promise<ListedTable[]>}
     */
    playerTables: async () => {
      const { tables, idle } = await ask("GET /player/tables", {}, promptly());
      return [...tables, ...idle].sort((a, b) => (b.time ?? "").localeCompare(a.time ?? ""));
    },
    /** @param {string} table_id */
    unlistTable: (table_id) => ask("DELETE /player/tables/{table_id}", { table_id }, promptly()),
    /** @param {string} [game] */
    standing: (game) => ask("GET /player/standing", { game }, promptly()),
    scores: () => ask("GET /player/scores", {}, promptly()),
    makePrivateLink: () => ask("POST /player/links", {}, promptly()),
    /** @param {string} code */
    checkPrivateLink: (code) => ask("POST /player/links/check", { body: { code } }, promptly()),
    /** @param {string} code */
    usePrivateLink: (code) => ask("POST /player/links/use", { body: { code } }, promptly()),
    /** @param {Marks} marks */
    mergePuzzleMarks: async (marks) => (await ask("POST /player/puzzles", { body: { marks } }, promptly())).marks,
    erasePlayer: () => ask("DELETE /player", {}, promptly()),

    /** @type {(before?: number | null) => Promise<ShownHistory>} */
    history: (before) => ask("GET /history", { before: before ?? undefined }),
    /** @param {string} game_id */
    removeFromHistory: (game_id) => ask("DELETE /history/{game_id}", { game_id }, promptly()),
    /** @param {number | null} [before] */
    exportHistory: (before) => ask("GET /history/export", { before: before ?? undefined }, promptly()),
    /** @param {number} [before] */
    gamesAsStored: (before) => ask("GET /history/export", { before, as_stored: true }),
    /** @param {ExportedGame} body */
    restoreGame: (body) => ask("POST /history/restore", { body }, promptly()),
    /** @param {ExportedGame} body */
    lacksGame: async (body) => (await ask("POST /history/check", { body }, promptly())).missing,
    /** @param {Blob} body */
    splitFile: async (body) => (await ask("POST /games/split", { body })).games,
    /** @param {Blob} body */
    checkRecord: (body) => ask("POST /games/check", { body }, promptly()),
    /** @param {Blob} body @param {number | null} seat with none, it is other people's game */
    importRecord: (body, seat) => ask("POST /games", { body, seat: seat ?? 0, watched: seat === null }, promptly()),
    /** @param {string} game_id */
    game: (game_id) => ask("GET /games/{game_id}", { game_id }),
    /** @param {string} game_id @param {number} seat @param {number} start @param {string[]} line */
    frames: (game_id, seat, start, line = []) =>
      ask("GET /games/{game_id}/frames", { game_id, seat, open: true, start, line: line.join() }),
    /** @param {string} game_id */
    record: (game_id) => ask("GET /games/{game_id}/record", { game_id }, {}, readFile),
    /** @param {string} game_id @param {number} seat */
    review: (game_id, seat) => ask("POST /games/{game_id}/review", { game_id, body: { seat } }),

    /** @param {string} date */
    puzzles: (date) => ask("GET /puzzles", { date }),
    /** @param {number} number */
    puzzle: (number) => ask("GET /puzzles/{number}", { number }),
    /** @param {number} number @param {string[]} line @param {string} move */
    puzzleMove: (number, line, move) => ask("POST /puzzles/{number}/move", { number, body: { line, move } }),
    /** @param {number} number @param {string[]} line */
    puzzleSolution: (number, line) => ask("POST /puzzles/{number}/solution", { number, body: { line } }),

    /** @param {DescribedPosition} body */
    checkPosition: (body) => ask("POST /position", { body }),
    /** @param {string} text */
    readPosition: (text) => ask("POST /position/read", { body: { text } }),
    /** @param {DescribedPosition} body */
    advice: (body) => ask("POST /advice", { body }),
  };
}
