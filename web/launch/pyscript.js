// Runs the page's Python. Resolves when its entry script has run; rejects if it cannot.
export async function runPage(part, onDownloaded) {
  const modules = fetch(part("page", "modules.bin")).then((response) => {
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    return response.arrayBuffer();
  });
  const glue = import(part("page", "glue.js"));
  const starting = new AbortController();
  try {
    await new Promise((resolve, reject) => {
      const { signal } = starting;
      // PyScript has no event for a runtime that fails to load.
      addEventListener("unhandledrejection", ({ reason }) => reject(reason), { signal });
      addEventListener("mpy:done", resolve, { signal, capture: true });
      import(part("pyscript", "core.js")).then(({ hooks }) => {
        hooks.worker.onBeforeRunAsync.clear(); // its one use of eval, which the policy forbids
        hooks.main.onReady.add(async ({ interpreter, io }) => {
          io.stderr = reporting(io.stderr, reject);
          install(interpreter.FS, await modules);
          await glue;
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
