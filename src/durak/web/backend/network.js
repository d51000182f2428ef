// The way to a server: HTTP and WebSockets.

import { urlOf } from "../core/paths.js";
import { playerKey } from "./player.js";

/** @import { Transport } from "./types.js" */

/** @type {Transport} */
export const network = {
  request: (path, init) =>
    fetch(urlOf(`/api${path}`), { ...init, headers: { "Durak-Player": playerKey(), ...init.headers } }),
  openSocket: (table) =>
    new WebSocket(urlOf(`/api/${table ? `tables/${table}` : "pairing"}/socket`).replace("http", "ws")),
};
