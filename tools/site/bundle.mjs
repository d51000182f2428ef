// For Node: bundles the page and the workers into a folder, and prints the files that each script imports at once.
// The arguments are the folders of the page, the workers and the output, and then any modules of the page that
// are to stay importable by their paths.

import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";

const [web, workers, outdir, ...importable] = process.argv.slice(2);
const COMMON = {
  absWorkingDir: web,
  outbase: web,
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  metafile: true,
  // A style sheet finds a picture where the scripts do.
  loader: { ".svg": "file", ".png": "file" },
  assetNames: "[dir]/[name]",
};

const inPage = (file) => relative(web, file).replaceAll(sep, "/");
const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
  );

/** All chunks lie beside main.js. A module that finds files from its own address is given the one that it had. */
const keepAddresses = {
  name: "keep addresses",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      const address = `new URL(${JSON.stringify(inPage(path))}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", address) };
    }),
};

const sheets = [...readFileSync(join(web, "index.html"), "utf8").matchAll(/"stylesheet" href="static(.+?)"/g)];
const imports = sheets.map(([, path]) => `@import ".${path}";`).join("");
// A chunk runs before all that import it. So a module that must run after another has to import that one itself.
const [scripts, styles] = await Promise.all([
  build({ ...COMMON, entryPoints: ["main.js", ...importable], splitting: true, plugins: [keepAddresses] }),
  build({ ...COMMON, entryNames: "style", stdin: { contents: imports, loader: "css", resolveDir: web } }),
  build({ ...COMMON, entryPoints: { "worker/main": join(workers, "main.js") } }),
  // In some browsers a service worker can be no module.
  build({ ...COMMON, entryPoints: { "service-worker": join(workers, "service-worker.js") }, format: "iife" }),
]);

// The reader of QR codes asks for this by its name.
const READER = "zxing_reader.wasm";
copyFileSync(createRequire(import.meta.url).resolve(`zxing-wasm/reader/${READER}`), join(outdir, READER));

// What nothing imports is loaded by its path, with core/loading.js.
const bundled = { ...scripts.metafile.inputs, ...styles.metafile.inputs };
const others = filesIn(web).filter((file) => /\.(js|css)$/.test(file) && !(inPage(file) in bundled));
await build({ ...COMMON, entryPoints: others });

const inOutput = (path) => relative(outdir, join(web, path)).replaceAll(sep, "/");
const entries = Object.entries(scripts.metafile.outputs).filter(([, { entryPoint }]) => entryPoint);
const needs = entries.map(([path, { entryPoint, imports }]) => {
  const chunks = imports.filter(({ kind }) => kind === "import-statement").map((chunk) => chunk.path);
  return [entryPoint, [path, ...chunks].map(inOutput)];
});
console.log(JSON.stringify(Object.fromEntries(needs)));
