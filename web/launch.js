// Starts the page and the engine, and gives the page `launch`. The build puts this file inside
// index.html, so that there is something to report a failure even if nothing else arrives.
const release = JSON.parse(document.getElementById("release").textContent);
const site = new URL(".", location.href).href;
const part = (name, file) => `${site}${release.folders[name]}/${file}`;

const PATIENCE = 60; // seconds on screen in which nothing arrives
let waited = 0;
let listener = null;
const unheard = [];

function tell(kind, text = "") {
  if (listener) listener(kind, text);
  else unheard.push([kind, text]);
}

function listen(callback) {
  // Later, so that the page's Python is never entered from inside itself.
  queueMicrotask(() => {
    listener = callback;
    for (const event of unheard.splice(0)) callback(...event);
  });
}

// The HTTP cache may hold a 404, or a host's error page, in a file's place, and would give it to
// every later try. Asking afresh replaces it.
async function forgetFailures() {
  const signal = AbortSignal.timeout(5000);
  const mend = async ([path, size]) => {
    const held = await fetch(site + path, { cache: "only-if-cached", mode: "same-origin", signal });
    if (held.ok && (await held.arrayBuffer()).byteLength === size) return;
    await (await fetch(site + path, { cache: "reload", signal })).body.cancel();
  };
  await Promise.allSettled(Object.entries(release.sizes).map(mend));
}

function showFailure(cause) {
  if (document.body.dataset.phase === "failed") return;
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const message = element("p", t("The game could not load. Check the connection and try again."));
  message.setAttribute("role", "alert");
  const retry = element("button", t("Try again"));
  retry.id = "retry";
  // A browser remembers a module that failed to load, so only a reload tries it again.
  const reload = () => (globalThis.launch ? launch.update() : location.reload());
  retry.onclick = () => forgetFailures().then(reload);
  const detail = element("small", String(cause?.message ?? cause).trim().split("\n").pop());
  const screen = element("main", "");
  screen.className = "splash";
  screen.append(element("h1", "Double Six"), message, retry, detail);
  document.getElementById("app").replaceChildren(screen);
  document.body.dataset.phase = "failed";
}

const bar = document.querySelector("progress");

function showProgress(percent) {
  waited = 0;
  bar.value = percent;
}

async function checkStyles() {
  const { href, sheet } = document.querySelector("link[rel=stylesheet]");
  if (!sheet?.cssRules.length) throw new Error(`${href} did not load.`);
}

async function start() {
  const speaking = createLanguages(release.languages, (file) => part("page", file));
  speaking.catch(showFailure);
  const [{ createEngine }, { createOffline }, { runPage }] = await Promise.all([
    ...["engine.js", "offline.js", "pyscript.js"].map((file) => import(part("page", file))),
    checkStyles(),
  ]);
  const offline = createOffline(site, release, tell);
  const { cached, arrivals } = offline;
  const settings = { ...release, site, cached, arrivals };
  const engine = createEngine(settings, t, forgetFailures, (kind, text) => {
    // Not sooner: the service worker would download what the engine is still downloading.
    // A cached release that cannot start must still hear of the one that mends it.
    if (kind === "settled" || (kind === "failed" && cached)) offline.start();
    if (kind !== "settled") tell(kind, text);
  });
  const { send, restart } = engine;
  globalThis.launch = { send, listen, restart, update: offline.update };
  const words = speaking.then((languages) => (launch.languages = languages));
  // With nothing to download, both start at once. Otherwise the menu has the line first.
  if (cached) engine.start();
  await runPage(settings, words, showProgress, engine.start);
}

// support.js has already turned away a browser that cannot run the game.
if (document.body.dataset.phase !== "failed") {
  const clock = setInterval(() => {
    if (!document.hidden && ++waited === PATIENCE) showFailure(t("The download has stalled."));
  }, 1000);
  start()
    .catch(showFailure)
    .finally(() => clearInterval(clock));
}
