// The page's end of the service worker: says when all is cached and when a release is waiting.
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
  const told = new Set();
  let started = false;

  function tellOnce(kind) {
    if (told.has(kind)) return;
    told.add(kind);
    tell(kind);
  }

  function hear({ data: folders, source }) {
    document.body.dataset.offline = "ready";
    tellOnce("offline");
    // Another tab took the update, or it came out while this page was loading.
    if (Object.values(release.folders).some((name) => !folders.includes(name))) tellOnce("update");
    else source.postMessage("tidy");
  }

  async function register() {
    const registration = await workers.register(`${site}sw.js`, { updateViaCache: "none" });
    const look = () => {
      registration.installing?.addEventListener("statechange", look);
      if (registration.waiting && registration.active) tellOnce("update");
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
    if (started || !workers) return;
    started = true;
    workers.onmessage = hear;
    workers.oncontrollerchange = check;
    // Whatever fails here, the game still plays online, and the next chance tries again.
    let tried;
    const attempt = () => {
      tried = Date.now();
      return register();
    };
    const again = () => attempt().then((registration) => registration.update()).catch(() => {});
    attempt().catch(() => {});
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
