import { startDownloads } from "./downloads.js";

// Runs the page's Python. Resolves when its entry script has run; rejects if it cannot.
export async function runPage({ site, folders, sizes, cached }, words, onPercent, onDownloaded) {
  const part = (name, file) => `${site}${folders[name]}/${file}`;
  // The scripts are already on their way. These two are most of the page's bytes.
  const paths = [`${folders.page}/modules.bin`, `${folders.pyscript}/micropython.wasm`];
  const downloads = startDownloads(paths, { site, sizes, cached }, onPercent);
  const modules = fetch(part("page", "modules.bin")).then((response) => response.arrayBuffer());
  const needed = Promise.all([modules, downloads.finished, words, import(part("page", "glue.js"))]);
  const starting = new AbortController();
  try {
    await new Promise((resolve, reject) => {
      const { signal } = starting;
      needed.catch(reject);
      // PyScript has no event for a runtime that fails to load.
      addEventListener("unhandledrejection", ({ reason }) => reject(reason), { signal });
      addEventListener("mpy:done", resolve, { signal, capture: true });
      import(part("pyscript", "core.js")).then(({ hooks }) => {
        hooks.worker.onBeforeRunAsync.clear(); // its one use of eval, which the policy forbids
        hooks.main.onReady.add(async ({ interpreter, io }) => {
          io.stderr = reporting(io.stderr, reject);
          const [bundle] = await needed;
          install(interpreter.FS, bundle);
          onDownloaded();
        });
      }, reject);
    });
  } finally {
    starting.abort();
  }
}

// PyScript hands an exception from the entry script to stderr, among the printed bytes.
function reporting(stderr, reject) {
  return (output) => {
    if (!(output instanceof Error)) return stderr(output);
    console.error(output.message);
    reject(output);
  };
}

// The bundle is a line of JSON with each file's path and size, then their bytes.
function install(files, bundle) {
  const bytes = new Uint8Array(bundle);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.mkdirTree(`/${path}`.replace(/[^/]+$/, ""));
    files.writeFile(`/${path}`, bytes.subarray(at, (at += size)));
  }
}
