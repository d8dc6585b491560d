// Keeps one release whole for offline play. The build puts RELEASE above this: its name, and
// every file's hash by path.
const SITE = new URL(".", location.href).href;
const PREFIX = `doublesix ${SITE} `; // other sites, and other copies of this one, share the origin

// A folder is named after its contents and has a cache of its own, which releases can share.
const cacheOf = (path) => (path.includes("/") ? path.split("/")[0] : RELEASE.name);
const address = (path) => (path === "index.html" ? SITE : SITE + path);
const CACHES = [...new Set(Object.keys(RELEASE.hashes).map(cacheOf))];

// The copy that the engine left on a first visit, if it is sound.
async function arrival(url, integrity) {
  const response = await caches.match(url, { cacheName: `${PREFIX}arrivals`, ignoreVary: true });
  if (!response) return undefined;
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const sound = integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
  return sound ? response : undefined;
}

// The page has just downloaded most files. The hash tells whether the HTTP cache's copy will do.
function download(url, integrity) {
  const attempt = (cache) => fetch(url, { integrity, cache });
  return attempt("force-cache").catch(() => attempt("reload"));
}

async function keep([path, integrity]) {
  const cache = await caches.open(PREFIX + cacheOf(path));
  const url = address(path);
  if (await cache.match(url, { ignoreVary: true })) return;
  const response = (await arrival(url, integrity)) ?? (await download(url, integrity));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // A browser will not show a page that reached the cache by a redirect, so that is left behind.
  await cache.put(url, response.redirected ? new Response(response.body, response) : response);
}

const keepAll = () => Promise.all(Object.entries(RELEASE.hashes).map(keep));

// An open tab may still run an older release, and a newer one may be on its way in.
async function dropOtherReleases() {
  const names = await caches.keys();
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SITE)).length > 1) return;
  if (registration.installing || registration.waiting) return;
  const others = names.filter(
    (name) => name.startsWith(PREFIX) && !CACHES.includes(name.slice(PREFIX.length)),
  );
  await Promise.all(others.map((name) => caches.delete(name)));
}

// If any file fails, so does the installation, and the release before stays in charge.
addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

async function check(tab) {
  // A browser may have evicted some.
  tab.postMessage(await keepAll().then(() => CACHES, () => null));
}

addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(skipWaiting());
  if (event.data === "check") event.waitUntil(check(event.source));
  if (event.data === "tidy") event.waitUntil(dropOtherReleases());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const path = request.url.slice(SITE.length).split(/[?#]/)[0] || "index.html";
  const inSomeRelease = /^[a-z]+-[0-9a-f]{12}\/[^/]+$/.test(path);
  if (!inSomeRelease && !Object.hasOwn(RELEASE.hashes, path)) return;
  event.respondWith(answer(request, path));
});

async function answer(request, path) {
  if (path.endsWith(".wasm")) {
    // Chromium keeps the code that it compiled on the first visit with the HTTP cache's copy.
    const local = { cache: "only-if-cached", mode: "same-origin" };
    const compiled = await fetch(address(path), local).catch(() => undefined);
    if (compiled?.ok) return compiled;
  }
  const options = { cacheName: PREFIX + cacheOf(path), ignoreVary: true };
  return (await caches.match(address(path), options).catch(() => undefined)) ?? fetch(request);
}
