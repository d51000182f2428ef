// Features that add themselves to a live table.

import { help } from "../study/help.js";
import { lessons } from "../study/lessons.js";

/** @import { Child } from "../core/dom.js" */
/** @import { TableView, View } from "../core/types.js" */
/** @import { Table } from "./screen.js" */

/**
 * @typedef {object} Extra
 * @property {(view: TableView) => void} [shown] a view has come to rest on the board
 * @property {(view: View) => boolean} [holdsPass] whether a player with nothing to add must say so himself
 * @property {(view: TableView) => Child[]} [endActions] more buttons for the end of a game
 */

/** @type {((table: Table) => Extra)[]} */
export const EXTRAS = [lessons, help];
