// For Node: runs a Python script in Pyodide, with two folders mounted as /sources and /output.
// The arguments are the folder of Pyodide, the script, and those two folders.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, script, sources, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);
// Bytecode is smaller without the columns that a traceback would underline.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/sources", sources);
python.mountNodeFS("/output", output);
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left to Node, it would come with a megabyte of Pyodide's source.
  console.error(String(error));
  process.exitCode = 1;
}
