// node run_in_pyodide.mjs REPOSITORY ENGINE_FOLDER CODE runs Python code as a browser would.
import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

// The fused kernel needs what later versions have by themselves.
if (Number.parseInt(process.versions.node, 10) < 21) setFlagsFromString("--experimental-wasm-relaxed-simd");

const [repository, engine, code] = process.argv.slice(2);
const library = `${engine}/library.zip`;
const env = { PYTHONPATH: "/repository/src:/repository", PYTHONDONTWRITEBYTECODE: "1" };
const pyodide = await loadPyodide(existsSync(library) ? { stdLibURL: library } : { env });
for (const [root, folder] of [
  [repository, "/repository"],
  [engine, "/engine"],
]) {
  pyodide.FS.mkdir(folder);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, folder);
}
try {
  if (!existsSync(library)) pyodide.runPython("import importlib; importlib.invalidate_caches()");
  await pyodide.runPythonAsync(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
// A host's upkeep would keep Node running.
process.exit();
