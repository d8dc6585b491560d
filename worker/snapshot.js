// Starting Python and importing micropip and the game always comes to the same. So a first visit
// keeps a copy of Python's memory at that point, and later visits begin from it. Files are not in
// that memory, so micropip installs the wheels at every visit.
// Pyodide calls these options experimental: try this again whenever its version changes.

// The JavaScript that micropip holds on to. Pyodide restores only what it reached from `js`.
const HELD = {
  loadPackage: (pyodide) => pyodide.loadPackage,
  loadedPackages: (pyodide) => pyodide.loadedPackages,
  install: (pyodide) => pyodide._api.install,
  loadBinaryFile: (pyodide) => pyodide._api.loadBinaryFile,
};

// Returns Pyodide, and a function to call once the game is imported and before it hears anything.
// That takes a snapshot if one is due, and returns the function that stores it.
// `afresh` is for a restart after a fault, which must not meet the same snapshot again.
export async function startPython(load, { site, folders, cached, arrivals, afresh }) {
  const takeNone = () => () => {};
  // Only where it has been tried. Without stack switching, Pyodide's start depends on the browser.
  if (!(cached || arrivals) || !WebAssembly.Suspending) return [await load({}), takeNone];
  // It is kept with the library that it was made from, and so is dropped with it.
  const cacheName = `doublesix ${site} ${folders.library}`;
  const address = `${site}${folders.library}/snapshot`;
  const maker = `${folders.pyodide} ${folders.page} ${folders.wheels} ${navigator.userAgent}`;
  const kept = await caches.match(address, { cacheName }).catch(() => null);
  if (kept?.headers.get("Made-By") === maker && !afresh) {
    return [await restore(load, kept.arrayBuffer()), takeNone];
  }
  const pyodide = await load({ _makeSnapshot: true });
  function take() {
    const snapshot = new Response(memoryOf(pyodide), { headers: { "Made-By": maker } });
    const store = () => caches.open(cacheName).then((cache) => cache.put(address, snapshot));
    return () => store().catch(console.warn); // with no room for it, starts stay as they were
  }
  return [pyodide, take];
}

function memoryOf(pyodide) {
  // Pyodide makes no snapshot while it lists a package as loaded.
  for (const name in pyodide.loadedPackages) delete pyodide.loadedPackages[name];
  const serializer = (held) => Object.keys(HELD).find((name) => HELD[name](pyodide) === held);
  return pyodide.makeMemorySnapshot({ serializer });
}

async function restore(load, bytes) {
  // These are asked for before there is a Pyodide to take them from.
  const deserialize = (name) => (name === "loadedPackages" ? {} : (...given) => HELD[name](pyodide)(...given));
  const pyodide = await load({ _loadSnapshot: bytes, _snapshotDeserializer: deserialize });
  (await bytes).transfer(0); // frees it, since Pyodide keeps its options
  return pyodide;
}
