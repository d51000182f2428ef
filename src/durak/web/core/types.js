// What the page adds to the protocol's types, which are in protocol.d.ts.

/** @import { Frame, Player, Seat, TableView } from "./protocol.js" */

/** @typedef {Player & Partial<Seat>} ShownSeat one that is drawn, perhaps of a game that is over */
/** @typedef {"type" | "table_id" | "phase" | "game_id" | "ply" | "seats" | "dealt_customs"} NotOnBoard */

/**
 * A position as one seat sees it, at a table or in a replay: all that the board needs.
 * If it is `watched`, that seat is not the player's, and goes by its name. If it is `covered`, its hand lies face down.
 * @typedef {Omit<Frame, NotOnBoard> & Partial<Pick<TableView, "dealt_customs">> & {seats: ShownSeat[], watched?: boolean, covered?: boolean}} View
 */

export {};
