// Fetches one of the site's files, whole and unchanged. The service worker uses this too.

const STALLED_MS = 15_000;

export const fromNetwork = fetch.bind(globalThis);

/** @type {Set<AbortController>} */
const underWay = new Set();
let stallTimer = 0;

/** One timer serves all, since a request may wait long for its turn while others arrive. */
function restartStallTimer() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    for (const request of underWay) request.abort();
  }, STALLED_MS);
}

/** @param {ArrayBuffer} content */
async function integrityOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {string} [integrity]
 * @param {(bytes: number) => void} [onProgress] is told how much of it has come
 */
export async function fetchOnce(url, cache, integrity, onProgress) {
  const request = new AbortController();
  underWay.add(request);
  restartStallTimer();
  try {
    const response = await fromNetwork(url, { cache, signal: request.signal });
    if (!response.ok) throw new Error(`${url} is missing`);
    let bytes = 0;
    // The option `integrity` of `fetch` would hold the answer back, and a slow download would look stalled.
    const counter = new TransformStream({
      transform(chunk, output) {
        restartStallTimer();
        bytes += chunk.length;
        onProgress?.(bytes);
        output.enqueue(chunk);
      },
    });
    const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    // Without HTTPS there are no hashes, and no cache that a bad copy could stay in.
    if (integrity && crypto.subtle && (await integrityOf(content)) !== integrity) throw new Error(`${url} is damaged`);
    const headers = new Headers(response.headers);
    for (const name of ["Content-Length", "Content-Encoding"]) headers.delete(name);
    return new Response(content, { headers });
  } finally {
    underWay.delete(request);
  }
}

/**
 * Tries twice: the connection may have died, or the browser's own cache may have a bad copy.
 * @param {string} url
 * @param {string} integrity
 * @param {(bytes: number) => void} [onProgress]
 */
export const fetchFile = (url, integrity, onProgress) =>
  fetchOnce(url, "default", integrity, onProgress).catch(() => fetchOnce(url, "reload", integrity, onProgress));
