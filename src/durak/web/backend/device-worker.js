// Starts the worker in which the service runs, and follows how it stands.
// The site loads this ahead of the page, so it imports next to nothing.

import { fileUrl, hosting } from "../core/paths.js";

/** @import { DeviceStatus } from "./types.js" */

/** The worker gives up on its own downloads sooner. This is for its modules, which the browser fetches. */
const SILENT_MS = 45_000;

/** An iPhone in Lockdown Mode has no WebAssembly. */
export const canRunHere = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;

/** @type {DeviceStatus} */
const deviceStatus = { runtime: "idle", downloaded: null, engine: null, storage: null };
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
/** @type {Set<(code: string) => void>} For each open port, what to do if the worker fails. */
export const waiting = new Set();
let silenceTimer = 0;

/** @param {"not-loaded" | "unsupported"} code */
function fail(code) {
  clearTimeout(silenceTimer);
  worker?.terminate();
  worker = null;
  report({ runtime: code, downloaded: null });
  for (const refuse of waiting) refuse(code);
  waiting.clear();
}

function restartSilenceTimer() {
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(fail, SILENT_MS, "not-loaded");
}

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
 * After a failure, this starts the worker again.
 * @param {object} message
 * @param {MessagePort} port on which it is to be answered
 */
export function tellWorker(message, port) {
  if (!canRunHere) return queueMicrotask(() => fail("unsupported"));
  worker ??= startWorker();
  worker.postMessage(message, [port]);
}

// A worker can't start while the page's thread is busy drawing. On a first visit, Home's files go first.
if (hosting === "device" && canRunHere && navigator.serviceWorker?.controller) worker = startWorker();
