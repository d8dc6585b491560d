// Runs precompile.py inside Pyodide: node precompile.mjs PYODIDE_FOLDER WORK_FOLDER OPTIMIZE
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// The same bytes every time, and no tables of columns, which only underline tracebacks.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", folder);
try {
  const started = pyodide.runPython("import sys; ' '.join(sys.modules)");
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
  pyodide.globals.get("precompile")("/job", Number(optimize), started);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
