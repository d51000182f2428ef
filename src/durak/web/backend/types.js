// What the backend adds to the protocol's types, which are in core/protocol.d.ts.

/** @import { AllMarks, HistoryPage, LobbyView, Summary, TableMessage, TableNews, TableView, Waiting } from "../core/protocol.js" */

/** @typedef {ReturnType<typeof import("./routes.js").backendOver>} Backend A promise is rejected with a `Refusal`. */

/** @typedef {Summary & {seat: number, watched?: boolean}} PastGame a stored game, and the seat that it is seen from */
/** @typedef {HistoryPage & {partial?: "offline" | "unsent"}} ShownHistory `partial` says why games are missing */
/** @typedef {AllMarks["marks"]} Marks by the puzzle's id */
/** @typedef {Marks[string]} PuzzleMark */
/** @typedef {Exclude<TableNews, LobbyView>} News A lobby's view passes for a table's, since no board draws it. */

/** @typedef {string | undefined} Token Proves a seat. Without one, the player's key gives his seat, if he has one. */
/** @typedef {{token?: string, held?: boolean}} Claim One who has `held` a seat is told if it is lost, not left to watch. */
/** @typedef {{code: string, message?: string, cause?: string | null}} Ending */

/**
 * `slow` looks open, but an answer is late. While the device is `starting`, the view is the one that it last gave.
 * @typedef {"online" | "slow" | "offline" | "server-full" | "starting"} ConnectionState
 */
/** @typedef {(view: TableView) => boolean} StillDue Whether a message is to be sent, once the connection is back. */

/**
 * @typedef {object} TableListener
 * @property {(message: News) => void} message
 * @property {(state: ConnectionState) => void} status
 * @property {(ending: Ending) => void} ended with the server's refusal, or the code "left"
 * @property {() => void} [outdated] the game has gone on since the view that was shown while starting, so nothing
 *   was sent and the table must be opened afresh. A listener without this is shown no such view.
 */

/**
 * `send` is true once the host has done it, and false if it is no longer due or the connection has ended.
 * Without `stillDue` it doesn't wait for a lost connection, and is refused as "unsent".
 * @typedef {object} TableConnection
 * @property {(message: TableMessage, stillDue?: StillDue) => Promise<boolean>} send
 * @property {() => void} check find out now whether the connection lives
 */

/** @typedef {Pick<import("../core/protocol.js").Find, "name" | "face" | "preset">} SearchRequest */
/** @typedef {{commitment: string, entropy: string}} Offer the server's promise for a deal, and our randomness for it */

/**
 * @typedef {object} SearchListener
 * @property {(news: Waiting) => void} waiting
 * @property {() => void} found `paired` follows, or `waiting` if the other doesn't answer
 * @property {(table: string, offer: Offer | null) => void} paired without an offer, the game was under way already
 * @property {(state: ConnectionState) => void} lost the search goes on when the connection is back
 * @property {(ending: Ending) => void} ended
 */

/**
 * What is used of a WebSocket.
 * @typedef {object} Socket
 * @property {number} readyState
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 */

/**
 * A way to a host.
 * @typedef {object} Transport
 * @property {(path: string, init: RequestInit) => Promise<Response>} request the path is under /api
 * @property {(table?: string) => Socket} openSocket a table's, or else that of the search
 */

/**
 * @typedef {object} DeviceStatus
 * @property {"idle" | "starting" | "ready" | "not-loaded" | "unsupported"} runtime
 * @property {number | null} downloaded the share of the runtime, unless it was there already
 * @property {number | "failed" | null} engine the share of its download, while the player waits for that
 * @property {"full" | "refused" | null} storage why the last save has failed
 */

export {};
