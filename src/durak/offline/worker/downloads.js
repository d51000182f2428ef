// The runtime's large files: from the cache, or else downloaded with their progress told.

/** @typedef {{url: string, bytes: number, integrity: string}} RuntimeFile `url` is from the site's root */

export const ROOT = new URL("../../", import.meta.url);
export const fromNetwork = fetch.bind(globalThis);

/** The service worker's cache. Without HTTPS there is none. */
export const siteCache = (async () => caches.open(`durak ${ROOT}`))().catch(() => null);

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
    const [url, cache] = [new URL(file.url, ROOT), await siteCache];
    const cached = await cache?.match(url).catch(() => null);
    if (cached?.headers.get("Content-Type") === type) return cached;
    const content = await (cached?.arrayBuffer() ?? this.#download(url, file.bytes));
    const response = new Response(content, { headers: { "Content-Type": type } });
    if (cache && (await integrityOf(content)) !== file.integrity) throw new Error(`${url} is damaged`);
    await cache?.put(url, response.clone()).catch(() => {});
    return response;
  }

  /**
   * @param {URL} url
   * @param {number} bytes
   */
  async #download(url, bytes) {
    this.#wanted += bytes;
    const { ok, body } = await fromNetwork(url);
    if (!ok || !body) throw new Error(`${url} is missing`);
    const counter = new TransformStream({
      transform: (chunk, output) => {
        this.#received += chunk.length;
        this.onProgress(this.#received / this.#wanted);
        output.enqueue(chunk);
      },
    });
    const content = await new Response(body.pipeThrough(counter)).arrayBuffer();
    if (content.byteLength !== bytes) throw new Error(`${url} is cut off`);
    return content;
  }
}

/** @param {ArrayBuffer} content */
async function integrityOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}
