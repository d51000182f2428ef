// Lets Node import the page's modules, which look at a few of a browser's globals as they load.

export const WEB = new URL("../../src/durak/web/", import.meta.url);

globalThis.document = { documentElement: { dataset: {} } };
globalThis.Image = class {};
for (const [name, value] of Object.entries({ navigator: { language: "en-GB" }, localStorage: null }))
  Object.defineProperty(globalThis, name, { value });

/** One of the page's modules, like "core/i18n.js". */
export const load = (path) => import(new URL(path, WEB));
globalThis.addEventListener = () => {};
