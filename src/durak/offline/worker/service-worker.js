// Keeps the whole site for use with no network. Every file but the page has its content's hash in
// its address, so two versions can't mix. The build puts this file at the root, with `SITE` before it.

import { fetchFile, fetchOnce } from "./fetching.js";

/** @type {{folder: string, files: Record<string, string>}} The page's folder, and each file's integrity. */
const { folder, files } = /** @type {any} */ (globalThis).SITE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const ROOT = worker.registration.scope;
const CACHE = `durak ${ROOT}`;
const PAGE = `${ROOT}${folder}/page`;
/** The addresses of the newest version's files, by which the page checks the cache. */
const LIST = `${ROOT}kept-files`;
const ADDRESSES = new Map(Object.entries(files).map(([file, integrity]) => [ROOT + file, integrity]));
const NEEDED = [PAGE, ...ADDRESSES.keys()];
/** A server shows the page at any address, and a static host only at the root. */
const HAS_SERVER = new URLSearchParams(location.search).has("server");

/**
 * The manual is on the same site, but is neither the app nor kept with it.
 * @param {string} url
 */
const isManual = (url) => `${url}/`.startsWith(`${ROOT}manual/`);

/** The browser, or any other site on this host name, may have taken files out of the cache. */
async function missingFiles() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return NEEDED.filter((url) => !kept.has(url));
}

async function fetchPage() {
  const page = await fetchOnce(ROOT, "reload");
  if (!(await page.clone().text()).includes(`${folder}/main.js`)) throw new Error("the page is of another version");
  return page;
}

/** Fails unless all that is missing arrives whole. What did arrive is kept for the next try. */
async function completeCopy() {
  const [cache, missing] = [await caches.open(CACHE), await missingFiles()];
  await Promise.all(
    missing.map(async (url) => {
      const integrity = ADDRESSES.get(url);
      await cache.put(url, await (integrity ? fetchFile(url, integrity) : fetchPage()));
    }),
  );
  await cache.put(LIST, new Response(JSON.stringify(NEEDED)));
}

async function dropOtherVersions() {
  // A yet newer version may be filling the same cache.
  if (worker.registration.installing) return;
  const cache = await caches.open(CACHE);
  const isOwn = (/** @type {string} */ url) => url.startsWith(ROOT + folder) || ADDRESSES.has(url) || url === LIST;
  const old = (await cache.keys()).filter(({ url }) => !isOwn(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/**
 * @param {string} url
 * @param {Request} request
 */
const cachedOrFetched = async (url, request) => (await caches.match(url, { cacheName: CACHE })) ?? fetch(request);

/** @param {Request} request */
async function pageFor(request) {
  const [page, missing] = await Promise.all([caches.match(PAGE, { cacheName: CACHE }), missingFiles()]);
  if (!page) return fetch(request);
  // The host may have only a newer version, with which this page's missing files would never come.
  const fresh = missing.length > 0 ? await fetch(request).catch(() => null) : null;
  if (fresh?.ok) return fresh;
  const html = (await page.text()).replace('<base href="./">', `<base href="${ROOT}">`);
  return new Response(html, { headers: page.headers });
}

/** Another tab may be in a game. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = pages.filter(({ url }) => url.startsWith(ROOT) && !ADDRESSES.has(url) && !isManual(url));
  if (tabs.length === 1) worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(completeCopy()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())));

// A page asks for this when it finds files missing, and of a waiting version when it is between games.
worker.addEventListener("message", (event) => {
  const answer = () => event.ports[0]?.postMessage(null);
  event.waitUntil(completeCopy().then(takeOverIfAlone).then(answer, answer));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  const isPage = HAS_SERVER ? !url.startsWith(`${ROOT}api/`) : url === ROOT || url === `${ROOT}index.html`;
  if (ADDRESSES.has(url)) event.respondWith(cachedOrFetched(url, request));
  else if (request.mode === "navigate" && isPage && !isManual(url)) event.respondWith(pageFor(request));
});
