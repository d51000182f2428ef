// The copy of the site that the service worker keeps, and the change to a new version of it.

import { hosting, rootUrl } from "../core/paths.js";
import { Refusal } from "../core/refusal.js";
import { readStored, writeStored } from "../core/storage.js";
import { device } from "./device.js";

const STORED_AS = "offline";
const LAST_FILES_MS = 500;
/** Without HTTPS, and in some private windows, there is none. */
const serviceWorkers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {Promise<boolean> | null} */
let keeping = null;

/** Whether the player has asked for the copy. A server's other visitors are spared the download. */
export const isKeptOffline = () => hosting === "device" || (hosting === "both" && !!readStored(STORED_AS).wanted);

/** Whether the copy has been whole once, so that games can begin on the device without a wait. */
export const hasOfflineCopy = () => !!readStored(STORED_AS).whole;

/** Refuses if the page could not be loaded again now. */
export async function checkSite() {
  if (serviceWorkers?.controller) return;
  await fetch(rootUrl, { method: "HEAD", cache: "no-store" }).catch(() => {
    throw new Refusal({ code: "not-loaded" });
  });
}

export function offlineState() {
  if (hosting === "server") return "no-site";
  if (!serviceWorkers) return isSecureContext ? "refused" : "insecure";
  return serviceWorkers.controller ? "ready" : "missing";
}

/** @param {ServiceWorker | null} worker */
const installation = (worker) =>
  new Promise((settled) => {
    const check = () => (!worker || ["installed", "activated", "redundant"].includes(worker.state)) && settled(null);
    worker?.addEventListener("statechange", check);
    check();
  });

/** @param {ServiceWorkerContainer} container */
async function keep(container) {
  // The worker fetches the large files, and shows its progress. The service worker finds them in the cache.
  await device.request("/info", {});
  const registration = await container.register(`${rootUrl}service-worker.js${hosting === "both" ? "?server" : ""}`);
  if (!registration.active) await installation(registration.installing);
  if (!(registration.active ?? registration.waiting)) return false;
  await container.ready;
  return true;
}

/**
 * Make the copy, unless it is there. After a failure, the next call goes on from where that stopped.
 * @returns {Promise<boolean>} whether it is whole
 */
export async function keepOffline() {
  if (hosting === "server" || !serviceWorkers) return false;
  writeStored(STORED_AS, { wanted: true });
  keeping ??= keep(serviceWorkers).catch(() => Boolean(serviceWorkers.controller));
  const whole = await keeping;
  if (whole) writeStored(STORED_AS, { whole });
  else keeping = null;
  return whole;
}

/**
 * Change to a new version if one has arrived, and look for the next. Call it only between games.
 * @param {AbortSignal} signal aborted when that is no longer so
 */
export async function updateIfWaiting(signal) {
  const registration = serviceWorkers?.controller && (await serviceWorkers.getRegistration());
  if (!registration || signal.aborted) return;
  if (!registration.waiting) return void registration.update().catch(() => {});
  // If the page asks the old version for a file at that moment, Chromium puts the change off, maybe into a game.
  await device.request("/info", {}).catch(() => {});
  await new Promise((quiet) => setTimeout(quiet, LAST_FILES_MS));
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  serviceWorkers.addEventListener("controllerchange", () => location.reload(), { signal });
  registration.waiting?.postMessage("take over");
}
