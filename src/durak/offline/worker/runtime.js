// Starts Python with our package.

import { Downloads, ROOT, RUNTIME, siteCache, unzipped } from "./downloads.js";
import { dropSnapshot, savedSnapshot, saveSnapshot } from "./snapshot.js";
import { refuseWasmGcOnWebKit } from "./wasm-gc.js";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */

/**
 * Pyodide fetches two files by itself. It is handed these, and can reach nothing else.
 * @param {(config: PyodideConfig) => Promise<PyodideAPI>} loadPyodide
 * @param {PyodideConfig} config
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @returns {Promise<PyodideAPI>}
 */
function load(loadPyodide, config, module, library) {
  // A real response would copy the library. What is fetched as the WebAssembly is never read.
  globalThis.fetch = async () => /** @type {Response} */ ({ ok: true, arrayBuffer: async () => library });
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }));
      started.catch(reject); // Pyodide would only warn, and never answer.
      return started;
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
  const downloads = new Downloads(onProgress);
  const [{ loadPyodide }, { default: createPyodideModule }, module, library, snapshot] = await Promise.all([
    import(new URL(RUNTIME.loader.url, ROOT).href),
    import(new URL(RUNTIME.glue.url, ROOT).href),
    downloads.get(RUNTIME.wasm, "application/wasm").then((wasm) => WebAssembly.compileStreaming(wasm)),
    downloads.get(RUNTIME.library).then((zipped) => unzipped(zipped).arrayBuffer()),
    savedSnapshot().catch(() => undefined),
  ]);
  onArrival();
  const _makeSnapshot = !snapshot && (await siteCache) !== null;
  const config = { indexURL: ROOT.href, lockFileContents: RUNTIME.lock, createPyodideModule };
  try {
    const python = await load(loadPyodide, { ...config, _makeSnapshot, _loadSnapshot: snapshot }, module, library);
    // Pyodide holds on to its settings, and so to these 30 MB, unless they are taken away.
    if (snapshot) structuredClone(null, { transfer: [snapshot.buffer] });
    else python.runPython("import durak.offline.browser; durak.offline.browser.prepare()");
    if (_makeSnapshot)
      saveSnapshot(/** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot())).catch(() => {});
    return python;
  } catch (error) {
    await dropSnapshot(); // The next try does without.
    throw error;
  }
}
