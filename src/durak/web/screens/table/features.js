// Features that add themselves to a live table.

import { help } from "./help.js";
import { lessons } from "./lessons.js";
import { nextLevel } from "./next-level.js";
import { sayings } from "./sayings.js";
import { standIn } from "./stand-in.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { TableView, View } from "../../core/types.js" */
/** @import { TableScreen } from "./screen.js" */

/**
 * @typedef {object} Feature
 * @property {(view: TableView) => void} [shown] a view has come to rest on the board
 * @property {(view: View) => boolean} [holdsPass] whether a player with nothing to add must say so himself
 * @property {(view: TableView) => Child[]} [endActions] more buttons for the end of a game
 */

/** @type {((table: TableScreen) => Feature)[]} */
export const FEATURES = [lessons, help, nextLevel, sayings, standIn];
