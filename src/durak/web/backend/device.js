// The way to the service on this device, which runs in a worker. Its half is in the package's offline/worker/.

import { fileUrl } from "../core/paths.js";
import { Refusal } from "../core/refusal.js";

/** @import { DeviceStatus, Socket, Transport } from "./types.js" */

const BROKEN = 1006; // the close code of a socket that may be opened again
/** The worker gives up on its own downloads sooner. This is for its modules, which the browser fetches. */
const SILENT_MS = 45_000;

/** An iPhone in Lockdown Mode has no WebAssembly. */
export const canRunHere = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;

/** @type {DeviceStatus} */
const deviceStatus = { runtime: "idle", downloaded: null, storage: null };
const changes = new EventTarget();

/** @param {(status: DeviceStatus) => void} listener */
export function watchDevice(listener) {
  changes.addEventListener("change", () => listener(deviceStatus));
  listener(deviceStatus);
}

/** @param {Partial<DeviceStatus>} changed */
function report(changed) {
  Object.assign(deviceStatus, changed);
  changes.dispatchEvent(new Event("change"));
}

/** @type {Worker | null} */
let worker = null;
/** @type {Set<(refusal: Refusal) => void>} For each open port, what to do if the worker fails. */
const waiting = new Set();
let silenceTimer = 0;

/** @param {"not-loaded" | "unsupported"} code */
function fail(code) {
  clearTimeout(silenceTimer);
  worker?.terminate();
  worker = null;
  report({ runtime: code, downloaded: null });
  for (const refuse of waiting) refuse(new Refusal({ code }));
  waiting.clear();
}

function restartSilenceTimer() {
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(fail, SILENT_MS, "not-loaded");
}

/** After a failure, the next request starts it again. */
function startWorker() {
  const started = new Worker(fileUrl("worker/main.js"), { type: "module" });
  started.onmessage = ({ data: { failed, arrived, ...changed } }) => {
    if (failed) return fail(failed);
    // From here on a slow phone may take as long as it needs.
    if (arrived) return clearTimeout(silenceTimer);
    if ("downloaded" in changed) restartSilenceTimer();
    report(changed);
  };
  started.onerror = () => deviceStatus.runtime === "ready" || fail("not-loaded");
  restartSilenceTimer();
  report({ runtime: "starting" });
  return started;
}

/**
 * @param {object} message
 * @param {(data: any) => boolean} receive true if that was the last
 * @param {(refusal: Refusal) => void} refuse
 */
function openPort(message, receive, refuse) {
  const { port1: port, port2 } = new MessageChannel();
  waiting.add(refuse);
  port.onmessage = ({ data }) => {
    if (!receive(data)) return;
    waiting.delete(refuse);
    port.close();
  };
  if (canRunHere) {
    worker ??= startWorker();
    worker.postMessage(message, [port2]);
  } else {
    queueMicrotask(() => fail("unsupported"));
  }
  return port;
}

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
