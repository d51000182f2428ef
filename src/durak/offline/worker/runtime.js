// Starts Python with our package and the engine. runtime.json, which the build writes, lists their files.

import { Downloads, ROOT, siteCache } from "./downloads.js";
import { fromNetwork } from "./fetching.js";
import { refuseWasmGcOnWebKit } from "./wasm-gc.js";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { RuntimeFile } from "./downloads.js" */

/**
 * @typedef {object} Listing
 * @property {RuntimeFile} loader
 * @property {RuntimeFile} glue
 * @property {RuntimeFile} wasm
 * @property {RuntimeFile} library
 * @property {Record<string, RuntimeFile>} engine
 * @property {any} lock Pyodide's list of packages, with none in it
 */

/**
 * Python's memory after its imports, from which a later start is three times as fast. It holds the
 * state of `random` too, so the service must draw from `SystemRandom` alone.
 */
const SNAPSHOT = new URL("snapshot", import.meta.url);

/** @param {Response} response */
const unzipped = ({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip")));

async function savedSnapshot() {
  const saved = await (await siteCache)?.match(SNAPSHOT);
  return saved && unzipped(saved).arrayBuffer();
}

/** @param {PyodideAPI} python */
async function saveSnapshot(python) {
  const memory = new Response(/** @type {BufferSource} */ (python.makeMemorySnapshot()));
  await (await siteCache)?.put(SNAPSHOT, new Response(memory.body?.pipeThrough(new CompressionStream("gzip"))));
}

/**
 * Pyodide fetches two files by itself. It is handed these, and can reach nothing else.
 * @param {(config: PyodideConfig) => Promise<PyodideAPI>} loadPyodide
 * @param {PyodideConfig} config
 * @param {Response} wasm
 * @param {Response} library
 * @returns {Promise<PyodideAPI>}
 */
function load(loadPyodide, config, wasm, library) {
  globalThis.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : library);
  return new Promise((resolve, reject) => {
    // In a browser that can't compile it, Pyodide would only warn, and never answer.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
    loadPyodide(config).then(resolve, reject);
  });
}

/**
 * @param {(share: number) => void} onProgress
 * @param {() => void} onArrival called when the network is needed no more
 * @returns {Promise<PyodideAPI>}
 */
export async function startPython(onProgress, onArrival) {
  refuseWasmGcOnWebKit();
  /** @type {Listing} */
  const files = await (await fromNetwork(new URL("runtime.json", import.meta.url))).json();
  const downloads = new Downloads(onProgress);
  const unzip = async (/** @type {RuntimeFile} */ file) => unzipped(await downloads.get(file));
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, library, engine, snapshot] = await Promise.all([
    import(new URL(files.loader.url, ROOT).href),
    import(new URL(files.glue.url, ROOT).href),
    downloads.get(files.wasm, "application/wasm"),
    unzip(files.library),
    Promise.all(Object.values(files.engine).map(async (file) => (await unzip(file)).arrayBuffer())),
    savedSnapshot().catch(() => undefined),
  ]);
  onArrival();
  const _makeSnapshot = !snapshot && (await siteCache) !== null;
  const config = { indexURL: ROOT.href, lockFileContents: files.lock, createPyodideModule };
  try {
    const python = await load(loadPyodide, { ...config, _makeSnapshot, _loadSnapshot: snapshot }, wasm, library);
    // Pyodide holds on to its settings, and so to these 30 MB, unless they are taken away.
    if (snapshot) structuredClone(null, { transfer: [snapshot] });
    python.runPython("import durak.offline.browser");
    if (_makeSnapshot) saveSnapshot(python).catch(() => {});
    python.FS.mkdir("/engine");
    for (const [index, name] of Object.keys(files.engine).entries()) {
      python.FS.writeFile(`/engine/${name}`, new Uint8Array(engine[index]), { canOwn: true });
    }
    return python;
  } catch (error) {
    await (await siteCache)?.delete(SNAPSHOT); // The next try does without.
    throw error;
  }
}
