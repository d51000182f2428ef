import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load, WEB } from "../support/page.js";

const MESSAGES = new URL("messages/", WEB);
const KEY = /\b(?:t|rich)\("([^"]+)"/g;
const KEYS_START = /\b(?:t|rich)\(`([^`$]+)\$/g;

const read = (url) => readFileSync(url, "utf8");
const found = (pattern, text) => [...text.matchAll(pattern)].map(([, part]) => part);
const sortedKeys = (object) => Object.keys(object).sort();
const forms = (message) => (typeof message === "object" ? Object.values(message) : [message]);
const parameters = (message) => new Set(found(/\{(\w+)\}/g, forms(message).join()));

const areas = {};
for (const file of readdirSync(MESSAGES)) areas[file] = (await load(`messages/${file}`)).default;
// The host words its reasons in English, so that file has only the Russian.
const { "reasons.js": reasons, ...inBoth } = areas;

/** Adds a module's source to `sources`, with all that it loads at once. */
function importedBy(url, sources = new Map()) {
  if (sources.has(url.href)) return sources;
  sources.set(url.href, read(url));
  for (const path of found(/^(?:import .*|\}) from "(.+)";/gm, read(url))) importedBy(new URL(path, url), sources);
  return sources;
}

test("both languages have every message", () => {
  const keys = new Set();
  for (const { en, ru } of Object.values(inBoth)) {
    assert.deepEqual(sortedKeys(en), sortedKeys(ru));
    for (const [key, message] of Object.entries(en)) {
      assert(!keys.has(key), `another area has ${key}`);
      keys.add(key);
      assert.deepEqual(parameters(message), parameters(ru[key]), key);
      if (typeof message === "object") assert.deepEqual(sortedKeys(message), ["one", "other"], key);
      if (typeof ru[key] === "object") assert(ru[key].one && ru[key].few && forms(ru[key]).length > 2, key);
    }
  }
  const scripts = readdirSync(WEB, { recursive: true }).filter((path) => path.endsWith(".js"));
  const used = new Set(scripts.flatMap((path) => found(KEY, read(new URL(path, WEB)))));
  assert(used.size > 50);
  for (const key of used) assert(keys.has(key), `there is no message ${key}`);
});

test("each screen loads the messages that it uses", () => {
  const screens = found(/import\("\.\/(screens\/.+?)"\)/g, read(new URL("main.js", WEB)));
  assert(screens.length > 5);
  for (const screen of screens) {
    const sources = importedBy(new URL(screen, WEB));
    const files = Object.keys(areas).filter((file) => sources.has(MESSAGES + file));
    const keys = files.flatMap((file) => Object.keys(inBoth[file]?.en ?? reasons));
    const source = [...sources.values()].join("");
    for (const key of found(KEY, source)) assert(keys.includes(key), `${screen} lacks ${key}`);
    for (const start of found(KEYS_START, source)) {
      const isLoaded = keys.some((key) => key.startsWith(start));
      assert(isLoaded, `${screen} lacks ${start}...`);
    }
  }
});

test("Russian counts cards properly", async () => {
  const { t } = await load("core/i18n.js");
  (await load("core/settings.js")).change({ language: "ru" });
  const words = [1, 2, 5, 11, 21, 24].map((count) => t("cards", { count }));
  assert.deepEqual(words, ["1 карта", "2 карты", "5 карт", "11 карт", "21 карта", "24 карты"]);
});

test("every character has a saying for every moment", () => {
  const cast = Object.keys(areas["characters.js"].ru).map((key) => key.replace("character.", ""));
  const moments = ["takes", "holds", "gives", "escapes", "durak"];
  const wanted = cast.filter((who) => who !== "namesake").flatMap((who) => moments.map((at) => `says.${who}.${at}`));
  assert.deepEqual(sortedKeys(areas["sayings.js"].ru), wanted.sort());
});
