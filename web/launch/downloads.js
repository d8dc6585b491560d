const REPORT_EVERY = 250; // milliseconds; each report may have the page drawn again

// Starts these downloads at once and counts their bytes as they arrive, for the page or the worker.
// `cached` says that the service worker has the files. If not, `arrivals` may name a cache in
// which to leave it copies.
export function startDownloads(paths, { site, sizes, cached, arrivals, priority }, onPercent) {
  const total = paths.reduce((sum, path) => sum + sizes[path], 0);
  let arrived = 0;
  let timer = null;

  function report() {
    clearTimeout(timer);
    timer = null;
    onPercent(Math.floor((100 * arrived) / total));
  }

  function count(bytes) {
    arrived += bytes;
    if (arrived >= total) report();
    else timer ??= setTimeout(report, REPORT_EVERY);
  }

  // The HTTP cache may turn down a file this big, and then it would be downloaded twice.
  const leaving = [];
  const leave = async (url, copy) => (await caches.open(arrivals)).put(url, copy);

  async function measure(path, response) {
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    if (cached) return count(sizes[path]);
    if (arrivals) leaving.push(leave(site + path, response.clone()).catch(console.warn));
    // Reading a copy leaves the browser its own response, for which it keeps compiled code.
    const reader = response.clone().body.getReader();
    let size = 0;
    for (let chunk; !(chunk = await reader.read()).done; size += chunk.value.length) {
      count(chunk.value.length);
    }
    if (size !== sizes[path]) throw new Error(`${path} arrived damaged.`);
  }

  const fetchAnew = fetch;
  const responses = new Map();
  const measuring = [];
  for (const path of paths.filter((path) => !path.endsWith(".mjs"))) {
    const response = fetchAnew(site + path, { priority });
    responses.set(site + path, response);
    measuring.push(response.then((arriving) => measure(path, arriving)));
  }
  // MicroPython, Pyodide and micropip fetch for themselves, and are handed the download under way.
  globalThis.fetch = (resource, options) => {
    const url = String(resource.url ?? resource);
    const response = responses.get(url);
    responses.delete(url);
    return response ?? fetchAnew(resource, options);
  };
  onPercent(0);

  return {
    finished: Promise.all(measuring),
    copiesLeft: () => Promise.all(leaving),
    response: (url) => responses.get(url),
    // A module's bytes cannot be watched, so they count when it has loaded.
    async module(url) {
      const loaded = await import(url);
      count(sizes[url.slice(site.length)]);
      return loaded;
    },
  };
}
