// Features that add themselves to a live table.

/** @import { Child } from "../core/dom.js" */
/** @import { TableView } from "../core/types.js" */
/** @import { Table } from "./screen.js" */

/**
 * @typedef {object} Extra
 * @property {(view: TableView) => void} [shown] a view has come to rest on the board
 * @property {(view: TableView) => Child[]} [endActions] more buttons for the end of a game
 */

/** @type {((table: Table) => Extra)[]} */
export const EXTRAS = [];
