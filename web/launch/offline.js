// The page's end of the service worker: says whether all is cached, and when a release is waiting.
const CHECK_EVERY = 60 * 60 * 1000;

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // absent on plain http
  } catch {
    return undefined; // refused along with storage
  }
}

export function createOffline(site, release, tell) {
  const workers = serviceWorkers();
  let offered = false;
  let started = false;

  function offerUpdate() {
    if (!offered) tell("update");
    offered = true;
  }

  function notCached(cause) {
    delete document.body.dataset.offline;
    tell("not-cached", cause);
  }

  function hear({ data: folders, source }) {
    if (!folders) return notCached("failed");
    // Our files are kept, but the page that frames them is somebody else's.
    if (top !== self) notCached("framed");
    else {
      document.body.dataset.offline = "ready";
      tell("offline");
    }
    // Another tab took the update, or it came out while this page was loading.
    if (Object.values(release.folders).some((name) => !folders.includes(name))) offerUpdate();
    // A message that wakes the old worker as it makes way has Chromium put the update off.
    if (!offered) source.postMessage("tidy");
  }

  async function register() {
    const registration = await workers.register(`${site}sw.js`, { updateViaCache: "none" });
    const look = () => {
      registration.installing?.addEventListener("statechange", look);
      if (registration.waiting && registration.active) offerUpdate();
      const all = [registration.installing, registration.waiting, registration.active];
      if (all.every((worker) => !worker || worker.state === "redundant")) notCached("failed");
    };
    registration.addEventListener("updatefound", look);
    look();
    workers.ready.then(check);
    return registration;
  }

  async function check() {
    (await workers.getRegistration(site))?.active?.postMessage("check");
  }

  function start() {
    if (started) return;
    started = true;
    if (!workers) return notCached(isSecureContext ? "refused" : "insecure");
    workers.onmessage = hear;
    workers.oncontrollerchange = check;
    // Whatever fails here, the game still plays online, and the next chance tries again.
    let tried;
    const attempt = () => {
      tried = Date.now();
      return register();
    };
    const again = () => attempt().then((registration) => registration.update()).catch(() => {});
    attempt().catch(() => (workers.controller ? check() : notCached("failed")));
    addEventListener("online", again);
    // An installed app may stay open for weeks with no navigation to make the browser look.
    document.addEventListener("visibilitychange", () => {
      if (Date.now() - tried > CHECK_EVERY) again();
    });
  }

  async function update() {
    const waiting = (await workers?.getRegistration(site).catch(() => {}))?.waiting;
    if (waiting) {
      await new Promise((resolve) => {
        waiting.onstatechange = () => waiting.state !== "activating" && resolve();
        waiting.postMessage("activate");
        setTimeout(resolve, 5000); // either release is whole, so a reload is always safe
      });
    }
    location.reload();
  }

  const cached = Boolean(workers?.controller);
  const arrivals = workers && !cached ? `doublesix ${site} arrivals` : null;
  return { cached, arrivals, start, update: () => void update() };
}
