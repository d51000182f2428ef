import { network } from "./network.js";

/** @import { Backend } from "./types.js" */

/** @type {Backend} The page's one way to its host. */
export const backend = network;
