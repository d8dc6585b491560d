// The page's end of the worker: starts it, carries messages, and notices when it is gone.

// Seconds of silence, counted tick by tick while on screen. A suspended tab adds none.
const PATIENCE = { loading: 45, up: 20 };

export function createEngine(settings, t, forgetFailures, tell) {
  const boot = `${settings.site}${settings.folders.page}/boot.js`;
  const { maxTouchPoints } = navigator;
  // A worker inherits the page's policy only from a blob. A static import fails offline in Firefox.
  const source = `import(${JSON.stringify(boot)})
    .then(({ boot }) => boot({ ...${JSON.stringify({ ...settings, maxTouchPoints })}, afresh: name !== "engine" }))
    .catch((error) => postMessage(["broken", String(error?.message ?? error)]));`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const patience = { ...PATIENCE };
  const unsent = [];
  let worker = null;
  let state = "new"; // then "loading", "up" or "gone"
  let silence = 0;
  let watchdog;
  let failed = false; // whether the last try ended before the engine was up
  let tries = 0;

  function stop() {
    worker?.terminate();
    worker = null;
    state = "gone";
    clearInterval(watchdog);
    delete document.body.dataset.engine;
  }

  function lose(cause) {
    failed = state !== "up";
    stop();
    tell(failed ? "failed" : "died", cause);
  }

  function watch() {
    if (document.hidden) return;
    if (++silence > patience[state]) {
      patience[state] *= 2; // a slow device must get through the same work next time
      lose(state === "up" ? t("The engine stopped answering.") : t("The download has stalled."));
    } else if (state === "up") worker.postMessage(null);
  }

  function hear(kind, text) {
    silence = 0;
    if (kind === "broken") lose(text);
    else if (kind === "holding") {
      // The worker holds this lock for life, so getting it is the quickest news of its end.
      const holder = worker;
      navigator.locks.request(text, () => worker === holder && lose(t("The engine stopped.")));
    } else if (kind === "ready") {
      state = "up";
      document.body.dataset.engine = "ready";
      for (const message of unsent.splice(0)) worker.postMessage(message);
      tell("ready");
    } else if (kind !== "alive") tell(kind, text);
  }

  async function restart() {
    stop();
    state = "loading";
    silence = 0;
    watchdog = setInterval(watch, 1000);
    const thisTry = ++tries;
    if (failed) await forgetFailures();
    if (thisTry !== tries || state !== "loading") return;
    try {
      const mine = (worker = new Worker(script, { type: "module", name: thisTry > 1 ? "restarted engine" : "engine" }));
      mine.onmessage = ({ data }) => worker === mine && hear(...data);
      mine.onerror = (event) => {
        event.preventDefault();
        if (worker === mine) lose(event.message || t("The worker could not start."));
      };
    } catch (error) {
      queueMicrotask(() => lose(error.message));
    }
  }

  return {
    start: () => state === "new" && void restart(),
    restart: () => void restart(),
    send(text) {
      if (state === "up") worker.postMessage(text);
      else unsent.push(text);
    },
  };
}
