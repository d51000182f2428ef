// The worker in which the service runs. The page's half is backend/device.js.
// Each request and each table's socket comes with a port of its own, on which it is answered.

import { Engine } from "./engine.js";
import { Pages } from "./pages.js";
import { startPython } from "./runtime.js";

const otherTabs = new BroadcastChannel("durak saves");

const pages = new Pages((failure) => {
  postMessage({ storage: failure });
  if (!failure) otherTabs.postMessage("saved");
});

async function start() {
  // The browser opens its storage while Python starts. Whatever needs it later tells of a failure.
  pages.revision().catch(() => {});
  const python = await startPython(
    (downloaded) => postMessage({ downloaded }),
    () => postMessage({ arrived: true }),
  );
  const engine = new Engine(python, (state) => postMessage({ engine: state }));
  const host = await python.pyimport("durak.offline.browser").start(pages, engine);
  otherTabs.onmessage = () => run(host.follow_other_tab());
  return { host, engine };
}

/**
 * Python's coroutines start only when awaited.
 * @param {PromiseLike<unknown>} coroutine
 */
const run = async (coroutine) => await coroutine;

const starting = start();
starting.then(
  () => postMessage({ runtime: "ready" }),
  (error) => {
    console.warn(error);
    postMessage({ failed: error instanceof WebAssembly.CompileError ? "unsupported" : "not-loaded" });
  },
);

addEventListener("message", async ({ data: { table, loadEngine, method, address, body }, ports: [port] }) => {
  const started = await starting.catch(() => null);
  if (!started) return;
  const { host, engine } = started;
  if (loadEngine) {
    const [{ status }] = await Promise.allSettled([engine.load()]);
    port.postMessage(status === "fulfilled");
  } else if (table) {
    const connection = host.connect(table, (/** @type {string | number} */ item) => {
      port.postMessage(item);
      if (typeof item === "string") return;
      port.close();
      connection.destroy();
    });
    port.onmessage = ({ data }) => run(data === null ? connection.close() : connection.receive(data));
  } else {
    const answer = await host.answer(method, address, new Uint8Array(body));
    port.postMessage([...answer]);
    answer.destroy();
  }
});
