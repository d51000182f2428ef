// The copy of the site that the service worker keeps, and the change to a new version of it.

import { sleep } from "../core/dom.js";
import { currentPath, fileUrl, hosting, rootUrl } from "../core/paths.js";
import { Refusal } from "../core/refusal.js";
import { readStored, writeStored } from "../core/storage.js";
import { device, loadEngine } from "./device.js";
import { canRunHere } from "./device-worker.js";
import { isLinked } from "./nearby/links.js";

const STORED_AS = "offline";
const LAST_FILES_MS = 500;
/** After this a browser may have stopped the service worker, and it would not say so. */
const LONGEST_SAVING_MS = 300_000;
/** Without HTTPS, and in some private windows, there is none. */
const serviceWorkers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {Promise<boolean> | null} */
let keeping = null;

/** Whether the player has asked for the copy. A server's other visitors are spared the download. */
export const isKeptOffline = () => hosting === "device" || (hosting === "both" && !!readStored(STORED_AS).wanted);

/** Whether the device has ever been ready to play, and so may hold games. For the files, see `isCopyWhole`. */
export const hasOfflineCopy = () => !!readStored(STORED_AS).whole;

/** Another site on this host name may have a service worker that covers this one too. */
async function ownRegistration() {
  const registration = await serviceWorkers?.getRegistration().catch(() => undefined);
  return registration?.scope === rootUrl ? registration : undefined;
}

/** Whether the game would open with no network now. The cache can be emptied at any time, so it is read afresh. */
export async function isCopyWhole() {
  const registration = await ownRegistration();
  if (!(registration?.active ?? registration?.waiting)) return false;
  try {
    const cache = await caches.open(`durak ${rootUrl}`);
    /** @type {string[] | undefined} */
    const needed = await (await cache.match(`${rootUrl}kept-files`))?.json();
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    return needed?.every((url) => kept.has(url)) ?? false;
  } catch {
    return false;
  }
}

/** Refuses if the page could not be loaded again now. */
export async function checkSite() {
  if (await isCopyWhole()) return;
  await fetch(rootUrl, { method: "HEAD", cache: "no-store" }).catch(() => {
    throw new Refusal({ code: "not-loaded" });
  });
}

/** Why no copy can be kept, or else whether one has been begun. */
export function offlineState() {
  if (hosting === "server") return "no-site";
  if (!canRunHere) return "unsupported";
  if (!serviceWorkers) return isSecureContext ? "refused" : "insecure";
  return serviceWorkers.controller ? "begun" : "missing";
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<unknown>} when an installing worker has installed or failed, or a waiting one takes over
 */
const nextState = (worker) => new Promise((done) => worker.addEventListener("statechange", done, { once: true }));

/**
 * Have the newest version fetch what it lacks. It may take over at once, since the older one's copy is of no use.
 * @param {ServiceWorkerContainer} container
 */
async function completeCopy(container) {
  const registration = await container.register(`${rootUrl}service-worker.js${hosting === "both" ? "?server" : ""}`);
  if (!registration.installing) await registration.update();
  const { installing } = registration;
  if (installing) await nextState(installing);
  const newest = registration.waiting ?? registration.active;
  if (!newest || installing?.state === "redundant") return;
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise((done) => {
    port1.onmessage = done;
  });
  newest.postMessage("complete the copy", [port2]);
  await Promise.race([answer, nextState(newest)]);
}

/** @param {ServiceWorkerContainer} container */
async function keep(container) {
  if (await isCopyWhole()) return true;
  try {
    // The worker fetches the large files, and shows its progress. The service worker finds them in the cache.
    await device.request("/info", {});
    if (await loadEngine()) await Promise.race([completeCopy(container), sleep(LONGEST_SAVING_MS)]);
  } catch (error) {
    console.warn(error);
  }
  return isCopyWhole();
}

/**
 * Make the copy, or fetch what it has lost. After a failure, the next call goes on from where that stopped.
 * @returns {Promise<boolean>} whether it is whole
 */
export async function keepOffline() {
  if (hosting === "server" || !serviceWorkers) return false;
  writeStored(STORED_AS, { wanted: true });
  keeping ??= keep(serviceWorkers).finally(() => {
    keeping = null;
  });
  const whole = await keeping;
  if (whole) writeStored(STORED_AS, { whole });
  return whole;
}

/** For when the runtime or the engine has failed to load. If the host now has another version, this one's files will never come. */
export async function reloadIfReplaced() {
  // A whole copy would only open this version again.
  if (await isCopyWhole()) return;
  const page = await fetch(rootUrl, { cache: "reload" })
    .then((response) => response.text())
    .catch(() => "");
  const folder = /static-\w+(?=\/main\.js)/.exec(page)?.[0];
  // With a server, any other screen may be a game with people.
  const mayLeave = hosting === "device" || currentPath() === "/";
  if (folder && !fileUrl("").endsWith(`/${folder}/`) && mayLeave) location.reload();
}

/**
 * Change to a new version if one has arrived, and look for the next. Call it only between games.
 * @param {AbortSignal} signal aborted when that is no longer so
 */
export async function updateIfWaiting(signal) {
  const registration = serviceWorkers?.controller && (await ownRegistration());
  if (!registration || signal.aborted) return;
  if (!registration.waiting) return void registration.update().catch(() => {});
  // If the page asks the old version for a file at that moment, Chromium puts the change off, maybe into a game.
  await device.request("/info", {}).catch(() => {});
  await sleep(LAST_FILES_MS);
  if (signal.aborted || isLinked() || document.querySelector("dialog[open]")) return;
  serviceWorkers.addEventListener("controllerchange", () => location.reload(), { signal });
  registration.waiting?.postMessage("take over");
}
