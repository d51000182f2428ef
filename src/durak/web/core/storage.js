// What the browser remembers. Storage may be absent, full or corrupt; then memory serves the visit.

const VERSION = 1;

/** @type {Map<string, Record<string, unknown>>} What could not be written. */
const unsaved = new Map();

/**
 * Whatever was stored under a name. The caller checks every field that it uses.
 * @param {string} name
 * @returns {Record<string, unknown>}
 */
export function readStored(name) {
  try {
    const stored = unsaved.get(name) ?? JSON.parse(localStorage.getItem(`durak.${name}`) ?? "{}");
    return stored.version >= VERSION ? stored : {};
  } catch {
    return {};
  }
}

/**
 * Store some fields and keep the others, which another tab or a later version may have written.
 * @param {string} name
 * @param {Record<string, unknown>} fields
 */
export function writeStored(name, fields) {
  const stored = { version: VERSION, ...readStored(name), ...fields };
  try {
    localStorage.setItem(`durak.${name}`, JSON.stringify(stored));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, stored);
  }
}

/** @param {string[]} kept the names to spare */
export function clearStored(kept) {
  for (const name of unsaved.keys()) if (!kept.includes(name)) unsaved.delete(name);
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("durak.") && !kept.includes(key.slice("durak.".length))) localStorage.removeItem(key);
  } catch {
    // Without storage, nothing was written.
  }
}
