// Starts Pyodide in the worker, has micropip install the wheels, and opens the session.
import { startDownloads } from "./downloads.js";
import { installGame } from "./install.js";
import { pump } from "./pump.js";

const tell = (kind, text = "") => postMessage([kind, text]);

function holdLock() {
  const name = `doublesix engine ${Math.random()}`;
  const forLife = () => new Promise(() => tell("holding", name));
  navigator.locks?.request(name, forLife).catch(() => {}); // without locks, the ping finds out
}

export async function boot({ site, folders, sizes, lock, arrivals }) {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    tell("broken", String(event.reason?.message ?? event.reason));
  });
  const onPercent = (percent) => tell("progress", String(percent));
  const downloads = startDownloads(site, sizes, arrivals, onPercent);
  const runtime = `${site}${folders.pyodide}/`;
  const wheels = Object.keys(sizes).filter((path) => path.endsWith(".whl"));
  const start = async () => {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      downloads.module(`${runtime}pyodide.mjs`),
      downloads.module(`${runtime}pyodide.asm.mjs`),
    ]);
    return loadPyodide({
      createPyodideModule,
      indexURL: runtime,
      stdLibURL: `${site}${folders.library}/python_stdlib.zip`,
      packageBaseUrl: runtime, // the default is a CDN
      lockFileContents: lock,
    });
  };
  // Pyodide waits for ever on a file that fails, so the downloads are watched apart from it.
  const [pyodide] = await Promise.all([start(), downloads.finished, instantiation()]);
  await installGame(pyodide, wheels.map((path) => site + path));
  const { Session } = pyodide.pyimport("doublesix_table.session");
  const session = Session((text) => tell("message", text));
  const receive = pump(session);
  onmessage = ({ data }) => (data === null ? tell("alive") : receive(data));
  holdLock();
  tell("ready");
}

// Pyodide only logs a failure to instantiate, and some hosts do not know WebAssembly's type.
function instantiation() {
  const streaming = WebAssembly.instantiateStreaming;
  return new Promise((resolve) => {
    const instantiate = async (response, imports) =>
      response.headers.get("Content-Type") === "application/wasm"
        ? streaming(response, imports)
        : WebAssembly.instantiate(await response.arrayBuffer(), imports);
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const result = instantiate(await response, imports);
      resolve(result);
      return result;
    };
  });
}
