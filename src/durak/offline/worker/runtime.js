// Fetches Python and the engine, and starts them. runtime.json, which the build writes, lists the files.

/** @import { PyodideAPI } from "pyodide" */
/** @typedef {{url: string, bytes: number, integrity: string}} RuntimeFile `url` is from the site's root */

/**
 * @typedef {object} Listing
 * @property {RuntimeFile} loader
 * @property {RuntimeFile} glue
 * @property {RuntimeFile} wasm
 * @property {RuntimeFile} library
 * @property {Record<string, RuntimeFile>} engine
 * @property {object} lock Pyodide's list of packages, with none in it
 */

const ROOT = new URL("../../", import.meta.url);
const fromNetwork = fetch.bind(globalThis);

/** @param {Response} response */
const unzipped = ({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip")));

/** The service worker's cache. Without HTTPS there is none. */
const openCache = async () => caches.open(`durak ${ROOT}`);

class Downloads {
  #cache = openCache().catch(() => null);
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
    const [url, cache] = [new URL(file.url, ROOT), await this.#cache];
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

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<PyodideAPI>}
 */
export async function startPython(onProgress) {
  /** @type {Listing} */
  const files = await (await fromNetwork(new URL("runtime.json", import.meta.url))).json();
  const downloads = new Downloads(onProgress);
  const unzip = async (/** @type {RuntimeFile} */ file) => unzipped(await downloads.get(file));
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, library, engine] = await Promise.all([
    import(new URL(files.loader.url, ROOT).href),
    import(new URL(files.glue.url, ROOT).href),
    downloads.get(files.wasm, "application/wasm"),
    unzip(files.library),
    Promise.all(Object.values(files.engine).map(async (file) => (await unzip(file)).arrayBuffer())),
  ]);
  // Pyodide fetches two files by itself. It is handed these, and can't reach anything else.
  globalThis.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : library);
  /** @type {PyodideAPI} */
  const python = await new Promise((resolve, reject) => {
    const options = { indexURL: ROOT.href, lockFileContents: files.lock, createPyodideModule };
    // Where a browser can't compile it, Pyodide only warns, and never answers.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
    loadPyodide(options).then(resolve, reject);
  });
  python.FS.mkdir("/engine");
  for (const [index, name] of Object.keys(files.engine).entries()) {
    python.FS.writeFile(`/engine/${name}`, new Uint8Array(engine[index]), { canOwn: true });
  }
  return python;
}
