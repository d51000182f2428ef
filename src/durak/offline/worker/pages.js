// The database's pages in IndexedDB. A save is one transaction, so a killed tab leaves all of it or none.

const [NAME, VERSION] = ["durak", 1];
const PAGES = "pages"; // by their number, from 1
const REVISION = 0; // the key of a random text that changes with every save

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Pages {
  /** @type {IDBDatabase | null} */
  #database = null;

  /** @param {(failure: "full" | "refused" | null) => void} onSave told how each save, or failure to read, has ended */
  constructor(onSave) {
    this.onSave = onSave;
  }

  revision() {
    return this.#transact("readonly", revisionIn);
  }

  load() {
    return this.#transact("readonly", async (store) => {
      const all = IDBKeyRange.lowerBound(REVISION, true);
      /** @type {[string, any[], Uint8Array[]]} */
      const [revision, numbers, pages] = await Promise.all([
        revisionIn(store),
        resultOf(store.getAllKeys(all)),
        resultOf(store.getAll(all)),
      ]);
      const content = new Uint8Array(pages.length && numbers.at(-1) * pages[0].length);
      for (const [index, page] of pages.entries()) content.set(page, (numbers[index] - 1) * page.length);
      return { revision, content };
    });
  }

  /**
   * @param {string} revision
   * @param {import("pyodide/ffi").PyProxy} changed a Python dict of bytes
   * @param {number} count of all pages, which falls when the file shrinks
   * @returns {Promise<string>} the new revision, or none if another tab has saved since this one
   */
  async save(revision, changed, count) {
    const pages = Object.entries(changed.toJs());
    const saved = await this.#transact("readwrite", async (store) => {
      if ((await revisionIn(store)) !== revision) return "";
      const next = crypto.getRandomValues(new Uint32Array(4)).join("-");
      for (const [number, page] of pages) store.put(page, Number(number));
      store.delete(IDBKeyRange.lowerBound(count, true));
      store.put(next, REVISION);
      return next;
    });
    if (saved) this.onSave(null);
    return saved;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   * @param {boolean} [mayRetry]
   * @returns {Promise<T>} once the transaction is on disk
   */
  async #transact(mode, work, mayRetry = this.#database !== null) {
    try {
      this.#database ??= await open();
      const transaction = this.#database.transaction(PAGES, mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const working = work(transaction.objectStore(PAGES));
      working.catch(() => transaction.error || transaction.abort()).catch(() => {});
      return (await Promise.all([working, ended]))[0];
    } catch (error) {
      this.#database?.close();
      this.#database = null;
      // A phone may close the connection of a page that has been in the background.
      if (mayRetry) return this.#transact(mode, work, false);
      this.onSave(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused");
      // Pyodide can't convert every DOMException, and would then leave its caller waiting for ever.
      throw new Error(String(error));
    }
  }
}

/** @param {IDBObjectStore} store */
const revisionIn = async (store) => String((await resultOf(store.get(REVISION))) ?? "");

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(PAGES);
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}
