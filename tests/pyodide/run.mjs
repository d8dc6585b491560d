// Runs a Python script in Pyodide, with the game's wheels installed and the checkout at /checkout.
// node run.mjs JOB, where JOB is JSON: { runtime, library, wheels, tools, checkout, argv }
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { runtime, library, wheels, tools, checkout, argv } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// As data, because Node 20 takes a .js file for CommonJS.
const installer = readFileSync(`${checkout}/worker/install.js`, "base64");
const { installGame } = await import(`data:text/javascript;base64,${installer}`);
try {
  const pyodide = await loadPyodide({ stdLibURL: library, env: { PYTHONDONTWRITEBYTECODE: "1" } });
  for (const tool of tools) pyodide.unpackArchive(new Uint8Array(readFileSync(tool)), "whl");
  await installGame(pyodide, wheels.map((wheel) => `file:${wheel}`));
  pyodide.mountNodeFS("/checkout", checkout);
  pyodide.runPython(`import sys; sys.argv = ${JSON.stringify(argv)}`);
  pyodide.runPython(readFileSync(`${checkout}/${argv[0]}`, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
