// The way to the service on this device, which runs in a worker. Its half is in the package's offline/worker/.

import { sleep } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { tellWorker, waiting } from "./device-worker.js";

/** @import { Socket, Transport } from "./types.js" */

const BROKEN = 1006; // the close code of a socket that may be opened again
const QUIET_MS = 1000;

/** @type {Promise<unknown>} Settles when the latest port has had its first answer. */
let lastAnswer = Promise.resolve();

/**
 * @param {object} message
 * @param {(data: any) => boolean} receive true if that was the last
 * @param {(refusal: Refusal) => void} refuse
 */
function openPort(message, receive, refuse) {
  const { port1: port, port2 } = new MessageChannel();
  lastAnswer = new Promise((answered) => {
    const onFailure = (/** @type {string} */ code) => answered(refuse(new Refusal({ code })));
    waiting.add(onFailure);
    port.onmessage = ({ data }) => {
      answered(null);
      if (!receive(data)) return;
      waiting.delete(onFailure);
      port.close();
    };
  });
  tellWorker(message, port2);
  return port;
}

/**
 * Download the engine before it is needed, once the page has stopped asking: a hand that is being dealt goes first.
 * @returns {Promise<boolean>} whether it has come
 */
export async function loadEngine() {
  for (let seen = null; seen !== lastAnswer; await sleep(QUIET_MS)) {
    seen = lastAnswer;
    await seen;
  }
  return new Promise((resolve, reject) => {
    const receive = (/** @type {boolean} */ loaded) => {
      resolve(loaded);
      return true;
    };
    openPort({ loadEngine: true }, receive, reject);
  });
}

/** @type {Set<string | undefined>} */
const joined = new Set();

/** @param {string} table one that the page has joined */
export const hostsTable = (table) => joined.has(table);

/** @type {Transport} */
export const device = {
  // A signal is ignored: there is no connection that could be dead, and the first answer waits for a download.
  async request(address, { method = "GET", body }) {
    const message = { method, address, body: await new Response(body).arrayBuffer() };
    return new Promise((resolve, reject) => {
      const receive = (/** @type {[number, string, string, string]} */ [status, text, type, name]) => {
        const headers = { "Content-Type": type, "Content-Disposition": `filename="${name}"` };
        resolve(new Response(text, { status, headers }));
        return true;
      };
      openPort(message, receive, reject);
    });
  },

  openSocket(table) {
    joined.add(table);
    /** @type {Socket} */
    const socket = {
      readyState: WebSocket.OPEN,
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => port.postMessage(text),
      close: () => port.postMessage(null),
    };
    const receive = (/** @type {string | number} */ data) => {
      if (typeof data === "string") socket.onmessage?.({ data });
      else socket.onclose?.({ code: data });
      return typeof data !== "string";
    };
    const port = openPort({ table }, receive, () => socket.onclose?.({ code: BROKEN }));
    queueMicrotask(() => socket.onopen?.({}));
    return socket;
  },
};
