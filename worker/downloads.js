// Starts all of the engine's downloads at once and counts their bytes as they arrive.
// `cached` says that the service worker has the files. If not, `arrivals` may name a cache in
// which to leave it copies.
export function startDownloads({ site, sizes, cached, arrivals }, onPercent) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  let reported = 0;
  let reportedAt = performance.now();

  function count(bytes) {
    arrived += bytes;
    const percent = Math.floor((100 * arrived) / total);
    // Often enough to show that a slow line is alive; seldom enough not to keep the page busy.
    const interval = percent > reported ? 250 : 2000;
    if (arrived < total && performance.now() - reportedAt < interval) return;
    [reported, reportedAt] = [percent, performance.now()];
    onPercent(percent);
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
  for (const path of Object.keys(sizes).filter((path) => !path.endsWith(".mjs"))) {
    const response = fetchAnew(site + path);
    responses.set(site + path, response);
    measuring.push(response.then((arriving) => measure(path, arriving)));
  }
  // Pyodide and micropip fetch for themselves, and are handed the download under way.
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
