// The kernel and the networks, which a game against the simple levels does without.

import { Downloads, RUNTIME, unzipped } from "./downloads.js";

/** @import { PyodideAPI } from "pyodide" */
/** @typedef {number | "failed" | null} State what the page shows: the share that has come, a failure, or nothing */

const RETRY_MS = 2000;

export class Engine {
  #missing = new Map(Object.entries(RUNTIME.engine));
  /** @type {Promise<void> | null} */
  #loading = null;
  /** @type {Promise<unknown> | null} */
  #pause = null;
  /** @type {State} */
  #state = null;
  #waiting = 0;

  /**
   * @param {PyodideAPI} python
   * @param {(state: State) => void} onChange
   */
  constructor(python, onChange) {
    this.files = python.FS;
    this.onChange = onChange;
    this.files.mkdir("/engine");
  }

  /** Put its files where Python looks for them. After a failure, the next call fetches those that are missing. */
  load() {
    this.#loading ??= this.#fetchMissing().finally(() => {
      this.#loading = null;
    });
    return this.#loading;
  }

  /** Like `load`, for when the player is kept waiting and has to be told why. */
  async waitFor() {
    this.#waiting++;
    this.#show(this.#state);
    try {
      await this.load();
    } finally {
      this.#waiting--;
      // A bot asks again sooner, and the message then stays where it is.
      setTimeout(() => this.#waiting || (this.#state === "failed" && this.#show(null)), RETRY_MS);
    }
  }

  async #fetchMissing() {
    await this.#pause;
    const downloads = new Downloads((share) => (share > 0 || this.#state !== "failed") && this.#show(share));
    const fetching = [...this.#missing].map(async ([name, file]) => {
      const content = await unzipped(await downloads.get(file)).arrayBuffer();
      this.files.writeFile(`/engine/${name}`, new Uint8Array(content), { canOwn: true });
      this.#missing.delete(name);
    });
    await Promise.allSettled(fetching);
    this.#show(this.#missing.size > 0 && this.#waiting ? "failed" : null);
    if (this.#missing.size > 0) this.#pause = new Promise((done) => setTimeout(done, RETRY_MS));
    await Promise.all(fetching);
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state;
    if (this.#waiting || state === null) this.onChange(state);
  }
}
