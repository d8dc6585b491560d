// Starts Pyodide in the worker, has micropip install the wheels, and opens the session.
import { startDownloads } from "./downloads.js";
import { installGame } from "./install.js";
import { pump } from "./pump.js";
import { startPython } from "./snapshot.js";

const tell = (kind, text = "") => postMessage([kind, text]);

export async function boot(settings) {
  const { site, folders, sizes, lock } = settings;
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    tell("broken", String(event.reason?.message ?? event.reason));
  });
  // Pyodide keeps two modules from iOS, which they crash. It tells an iPad from a Mac by
  // maxTouchPoints, which only a page's navigator has.
  navigator.maxTouchPoints ??= settings.maxTouchPoints;
  const own = [folders.pyodide, folders.library, folders.wheels];
  const paths = Object.keys(sizes).filter((path) => own.includes(path.split("/")[0]));
  // Whatever the page asks for meanwhile, such as a lesson, goes first.
  const downloads = startDownloads(paths, { ...settings, priority: "low" }, (percent) =>
    tell("progress", String(percent)),
  );
  const runtime = `${site}${folders.pyodide}/`;
  const library = `${site}${folders.library}/python_stdlib.zip`;
  // Pyodide waits for ever on a file that fails, so the downloads are watched apart from it.
  const [[pyodide, takeSnapshot]] = await Promise.all([
    startPython(loader(downloads, runtime, library, lock), settings),
    instantiateEarly(downloads.response(`${runtime}pyodide.asm.wasm`)),
    downloads.finished,
  ]);
  const wheels = paths.filter((path) => path.endsWith(".whl"));
  const Session = await installGame(pyodide, wheels.map((path) => site + path));
  const keepSnapshot = takeSnapshot();
  const receive = pump(Session((text) => tell("message", text)));
  onmessage = ({ data }) => (data === null ? tell("alive") : receive(data));
  await holdLock();
  tell("ready");
  await downloads.copiesLeft();
  tell("settled");
  await keepSnapshot();
}

function loader(downloads, runtime, library, lock) {
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => downloads.module(runtime + name));
  return async (options) => {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(scripts);
    return loadPyodide({
      ...options,
      createPyodideModule,
      indexURL: runtime,
      stdLibURL: library,
      packageBaseUrl: runtime, // the default is a CDN
      lockFileContents: lock,
    });
  };
}

// Compiles while Pyodide's scripts load, and steps in when Pyodide comes to instantiate.
// Pyodide would only log a failure there; the promise returned here rejects.
async function instantiateEarly(download) {
  const asked = new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (_, imports) =>
      new Promise((answer) => resolve({ imports, answer }));
  });
  const response = await download;
  // Streaming needs the right type, which not every host knows.
  const module = await (response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()));
  const { imports, answer } = await asked;
  answer({ module, instance: await WebAssembly.instantiate(module, imports) });
}

// Resolves once the lock is held, so that no end after "ready" goes unnoticed.
function holdLock() {
  const name = `doublesix engine ${Math.random()}`;
  return new Promise((held) => {
    const forLife = () => new Promise(() => held(tell("holding", name)));
    navigator.locks.request(name, forLife).catch(held);
  }).catch(() => {}); // without locks, the ping finds out
}
