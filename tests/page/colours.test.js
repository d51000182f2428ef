import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { WEB } from "../support/page.js";

const read = (path) => readFileSync(new URL(path, WEB), "utf8");
const sheets = readdirSync(WEB, { recursive: true }).filter((path) => path.endsWith(".css"));
const COLOUR = /#[\da-f]{3,8}\b|rgba?\([^)]*\)/g;

const declared = (css) => Object.fromEntries([...css.matchAll(/(--[\w-]+): (.+);/g)].map((found) => found.slice(1)));
const [common, lightOnly] = read("core/base.css").split(':root[data-table="light"]');
const light = { ...declared(common), ...declared(lightOnly) };

/** Red, green, blue and opacity. */
function parse(colour) {
  if (colour.startsWith("rgb")) return colour.match(/[\d.]+/g).map(Number);
  return [...colour.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16)), 1];
}

const coloursOf = (name) => light[`--${name}`].match(COLOUR).map(parse);
const over = (top, under) => under.map((value, index) => (index < 3 ? top[index] * top[3] + value * (1 - top[3]) : 1));

function contrast(...pair) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const lights = pair.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

function tooFaint(texts, grounds) {
  return texts.filter((name) => grounds.some((ground) => contrast(coloursOf(name)[0], ground) < 4.5));
}

test("on the light table every text colour stands out from every ground by 4.5 to 1", () => {
  const texts = "text muted-text minor-text accent accent-text good bad better blunder mistake inaccuracy".split(" ");
  const plain = "ground raised-ground surround cloth cloth-dark panel panel-dark red-ground gone"
    .split(" ")
    .flatMap(coloursOf);
  const tinted = ["button", "sunken-ground", "chosen"]
    .flatMap(coloursOf)
    .flatMap((top) => plain.map((one) => over(top, one)));
  assert.deepEqual(tooFaint(texts, [...plain, ...tinted]), []);
  assert.deepEqual(tooFaint(["inverse-text"], [...texts, "accent-fill"].flatMap(coloursOf)), []);
  assert.deepEqual(tooFaint(["text", "accent-text"], ["leads", "throws-in", "defends"].flatMap(coloursOf)), []);
  assert.deepEqual(tooFaint(["spades", "hearts", "clubs", "diamonds"], coloursOf("paper")), []);
});

test("colours are written only in base.css, apart from those of portraits", () => {
  const lines = sheets
    .filter((path) => !path.endsWith("base.css"))
    .flatMap((path) =>
      read(path)
        .split("\n")
        .map((line) => `${path}:${line}`),
    );
  assert(lines.length > 1000);
  assert.deepEqual(
    lines.filter((line) => line.match(COLOUR) && !line.includes("--tint")),
    [],
  );
});

test("the browser's own bar has the toolbar's colour from the start", () => {
  assert(read("index.html").includes(`content="${declared(common)["--ground"]}"`));
  assert(read("core/first-paint.js").includes(`"${light["--ground"]}"`));
});
