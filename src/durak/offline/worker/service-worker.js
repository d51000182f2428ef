// Keeps the whole site for use with no network. Every file but the page has its content's hash in
// its address, so two versions can't mix. The build puts this file at the root, with `SITE` before it.

/** @type {{folder: string, files: Record<string, string>}} The page's folder, and each file's integrity. */
const { folder, files } = /** @type {any} */ (globalThis).SITE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const ROOT = worker.registration.scope;
const CACHE = `durak ${ROOT}`;
const PAGE = `${ROOT}${folder}/page`;
const ADDRESSES = new Map(Object.entries(files).map(([file, integrity]) => [ROOT + file, integrity]));
/** A server shows the page at any address, and a static host only at the root. */
const HAS_SERVER = new URLSearchParams(location.search).has("server");

/** Fails unless everything arrives whole. What did arrive is kept for the next try. */
async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(ROOT, { cache: "reload" });
  if (!(await page.clone().text()).includes(`${folder}/main.js`)) throw new Error("the page is of another version");
  await Promise.all(
    [...ADDRESSES].map(async ([url, integrity]) => {
      if (await cache.match(url)) return;
      // The browser's own cache may have a bad copy.
      const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
      await cache.put(url, response);
    }),
  );
  await cache.put(PAGE, page);
}

async function dropOtherVersions() {
  // A yet newer version may be filling the same cache.
  if (worker.registration.installing) return;
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter(({ url }) => !url.startsWith(ROOT + folder) && !ADDRESSES.has(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/**
 * @param {string} url
 * @param {Request} request
 */
const cachedOrFetched = async (url, request) => (await caches.match(url, { cacheName: CACHE })) ?? fetch(request);

/** @param {Request} request */
async function pageFor(request) {
  const page = await caches.match(PAGE, { cacheName: CACHE });
  if (!page) return fetch(request);
  const html = (await page.text()).replace('<base href="./">', `<base href="${ROOT}">`);
  const headers = new Headers(page.headers);
  for (const name of ["Content-Length", "Content-Encoding"]) headers.delete(name);
  return new Response(html, { headers });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())));

// A page that is between games asks a waiting version to take over. Another tab may be in one.
worker.addEventListener("message", (event) => {
  const alone = async () => {
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    return pages.filter(({ url }) => url.startsWith(ROOT) && !ADDRESSES.has(url)).length === 1;
  };
  event.waitUntil(alone().then(async (yes) => yes && worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  const isPage = HAS_SERVER ? !url.startsWith(`${ROOT}api/`) : url === ROOT || url === `${ROOT}index.html`;
  if (ADDRESSES.has(url)) event.respondWith(cachedOrFetched(url, request));
  else if (request.mode === "navigate" && isPage) event.respondWith(pageFor(request));
});
