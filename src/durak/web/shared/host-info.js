import { backend } from "../backend/index.js";
import { host, setHostInfo } from "../core/host.js";

/** @type {Promise<void> | undefined} */
let loading;

/** Learn what the host offers, unless that is known. After a failure, the next call asks again. */
export async function loadHostInfo() {
  loading ??= backend.info().then(setHostInfo);
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/** Ask again, for what changes while the page is open: the engine's state and, over a restart, users' bots. */
export async function freshHostInfo() {
  await backend.info().then(setHostInfo, () => {});
  return host;
}
