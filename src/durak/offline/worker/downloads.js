// The runtime's large files: from the cache, or else downloaded with their progress told.

import { fetchFile } from "./fetching.js";

/** @typedef {{url: string, bytes: number, integrity: string}} RuntimeFile `url` is from the site's root */

/**
 * @typedef {object} Listing
 * @property {RuntimeFile} loader
 * @property {RuntimeFile} glue
 * @property {RuntimeFile} wasm
 * @property {RuntimeFile} library
 * @property {Record<string, RuntimeFile>} engine
 * @property {any} lock Pyodide's list of packages, with none in it
 */

/** @type {Listing} The build puts it before the worker's code. */
export const RUNTIME = /** @type {any} */ (globalThis).RUNTIME;

export const ROOT = new URL("../../", import.meta.url);

/** The service worker's cache. Without HTTPS there is none. */
export const siteCache = (async () => caches.open(`durak ${ROOT}`))().catch(() => null);

/** @param {Response} response */
export const unzipped = ({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip")));

export class Downloads {
  #wanted = 0;
  #received = 0;

  /** @param {(share: number) => void} onProgress called only if something has to be downloaded */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /**
   * A download is cached here, so that the service worker need not repeat it.
   * @param {RuntimeFile} file
   * @param {string} [type] hosts don't all know it, and WebAssembly insists
   */
  async get(file, type = "application/octet-stream") {
    const [url, cache] = [new URL(file.url, ROOT).href, await siteCache];
    const cached = await cache?.match(url).catch(() => null);
    if (cached?.headers.get("Content-Type") === type) return cached;
    const content = await (cached ?? (await this.#download(url, file))).arrayBuffer();
    const response = new Response(content, { headers: { "Content-Type": type } });
    await cache?.put(url, response.clone()).catch(() => {});
    return response;
  }

  /**
   * @param {string} url
   * @param {RuntimeFile} file
   */
  #download(url, { bytes, integrity }) {
    this.#wanted += bytes;
    this.onProgress(this.#received / this.#wanted);
    let before = 0;
    return fetchFile(url, integrity, (now) => {
      this.#received += now - before;
      before = now;
      this.onProgress(this.#received / this.#wanted);
    });
  }
}
