// Starting Python and importing micropip is half of a start, and always comes to the same. So a
// first visit keeps a copy of Python's memory at that point, and later visits begin from it.
// Pyodide calls these options experimental: try this again whenever its version changes.

// The JavaScript that micropip holds on to. Pyodide restores only what it reached from `js`.
const HELD = {
  loadPackage: (pyodide) => pyodide.loadPackage,
  loadedPackages: (pyodide) => pyodide.loadedPackages,
  install: (pyodide) => pyodide._api.install,
  loadBinaryFile: (pyodide) => pyodide._api.loadBinaryFile,
};
const PREPARE = `
import gc
gc.disable()  # what is imported stays for good, so collecting it is wasted work
import micropip, tarfile  # micropip wants tarfile as it installs
`;

// Returns Pyodide with micropip imported, and a function that stores a snapshot if one is due.
// `afresh` is for a restart after a fault, which must not meet the same snapshot again.
export async function startPython(load, { site, folders, cached, arrivals, afresh }) {
  // Only where it has been tried. Without stack switching, Pyodide's start depends on the browser.
  if (!(cached || arrivals) || !WebAssembly.Suspending) return [await load({}), () => {}];
  // It is kept with the library that it was made from, and so is dropped with it.
  const cacheName = `doublesix ${site} ${folders.library}`;
  const address = `${site}${folders.library}/snapshot`;
  const maker = `${folders.pyodide} ${folders.page} ${navigator.userAgent}`;
  const kept = await caches.match(address, { cacheName }).catch(() => null);
  if (kept?.headers.get("Made-By") === maker && !afresh) {
    return [await restore(load, kept.arrayBuffer()), () => {}];
  }
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython(PREPARE);
  const serializer = (held) => Object.keys(HELD).find((name) => HELD[name](pyodide) === held);
  const snapshot = new Response(pyodide.makeMemorySnapshot({ serializer }), { headers: { "Made-By": maker } });
  const store = () => caches.open(cacheName).then((cache) => cache.put(address, snapshot));
  return [pyodide, () => store().catch(console.warn)]; // with no room for it, starts stay as they were
}

async function restore(load, bytes) {
  // These are asked for before there is a Pyodide to take them from.
  const deserialize = (name) => (name === "loadedPackages" ? {} : (...given) => HELD[name](pyodide)(...given));
  const pyodide = await load({ _loadSnapshot: bytes, _snapshotDeserializer: deserialize });
  (await bytes).transfer(0); // frees it, since Pyodide keeps its options
  return pyodide;
}
