// The calls that cannot be Python: a JavaScript exception skips MicroPython's `except`, so
// whatever can throw is caught here, and answers null instead.
import morphdom from "./morphdom.js";

const orNull = (call) => (...given) => {
  try {
    return call(...given) ?? null;
  } catch {
    return null;
  }
};

// Markup carries no styles (the policy forbids them) and no fold state, so both are carried over.
function carryOver(from, to) {
  if (from.hasAttribute("style")) to.style.cssText = from.style.cssText;
  if (from.tagName === "DETAILS") to.open = from.open;
  // What is being typed is left alone until the player is done with it.
  if (from === document.activeElement && from.type === "text") to.value = from.value;
  // A field's live value is not part of its markup, so only other equal parts can be skipped.
  return !from.isEqualNode(to) || from.matches("input, select, :has(input, select)");
}

// Plain http has no `navigator.clipboard`. Safari runs the command only on a selection.
function copyByCommand(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return copied;
}

// MicroPython cannot allocate more at once than its heap already holds, so a text that may be long
// goes to it in pieces, to be joined there.
function inPieces(text) {
  if (text === null) return null;
  const pieces = [];
  for (let from = 0, to; from < text.length; from = to) {
    to = from + 100_000;
    if (text.codePointAt(to - 1) > 0xffff) to += 1;
    pieces.push(text.slice(from, to));
  }
  return pieces;
}

const DEEPEST = 24; // levels of JSON; MicroPython's stack is small

let audio, hiss;

function noise() {
  if (!hiss) {
    hiss = new AudioBuffer({ length: 8192, sampleRate: audio.sampleRate });
    hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
  }
  return hiss;
}

const versions = new Map();

globalThis.glue = {
  morph: (id, markup) => {
    morphdom(document.getElementById(id), markup, {
      childrenOnly: true,
      onBeforeElUpdated: carryOver,
    });
  },

  folder: new URL(".", import.meta.url).href,

  read: orNull((key) => inPieces(localStorage.getItem(key))),
  // A number that changes with a key's text. A long text is slow to carry over just to compare it.
  version: orNull((key) => {
    const [text, seen] = [localStorage.getItem(key), versions.get(key)];
    if (seen?.text !== text) versions.set(key, { text, number: (seen?.number ?? 0) + 1 });
    return versions.get(key).number;
  }),
  write: orNull((key, text) => (localStorage.setItem(key, text), true)),
  remove: orNull((key) => (localStorage.removeItem(key), true)),
  // Sorted here: MicroPython's sort is quadratic on a list that is already in order.
  keys: orNull((start = "") =>
    JSON.stringify(Object.keys(localStorage).filter((key) => key.startsWith(start)).sort()),
  ),

  keeping: async (ask, done) => {
    const answer = navigator.storage?.[ask ? "persist" : "persisted"]?.();
    done((await answer?.catch(() => null)) ?? null);
  },

  // The long strings of some JSON, then the rest as text, with the path to each of them.
  splitJson: orNull((text, long) => {
    const root = [JSON.parse(text)];
    const [strings, paths, path] = [[], [], []];
    const lift = (holder) => {
      if (path.length > DEEPEST) throw new RangeError();
      for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
        const value = holder[key];
        path.push(key);
        if (value && typeof value === "object") lift(value);
        else if (typeof value === "string" && value.length > long) {
          strings.push(value);
          paths.push([...path]);
          holder[key] = "";
        }
        path.pop();
      }
    };
    lift(root);
    return [...strings, JSON.stringify([root, paths])].map(inPieces);
  }),
  quoted: (text) => inPieces(JSON.stringify(text)),
  readFile: (file, done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(inPieces(reader.result ?? ""));
    reader.readAsText(file);
  },
  pairs: (query) => JSON.stringify([...new URLSearchParams(query)]),
  query: (pairs) =>
    JSON.parse(pairs)
      .map((pair) => pair.map(encodeURIComponent).join("="))
      .join("&"),
  // Safari throws past a hundred of these in ten seconds.
  history: orNull((how, state, address) => history[how](state, "", address)),
  cause: (event) => String(event.error ?? event.reason ?? event.message).trim().split("\n").pop(),
  // Here because it measures every control, after each tap.
  near: (selector, x, y, reach) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((one) => {
      const box = one.getBoundingClientRect();
      return Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= reach;
    }),
  randomHex: () =>
    Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
      byte.toString(16).padStart(2, "0"),
    ).join(""),

  fetchText: (name, done) =>
    fetch(new URL(name, import.meta.url))
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "")
      .then(done),

  copy: async (text, done) => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return done(copyByCommand(text));
    }
    done(true);
  },

  // To the phone's own share sheet, where there is one. Closing that sheet rejects.
  sharePicture: (canvas, name) =>
    canvas.toBlob((blob) => {
      const files = [new File([blob], name, { type: blob.type })];
      if (navigator.canShare?.({ files })) navigator.share({ files }).catch(() => {});
      else Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: name }).click();
    }),

  wakeAudio: orNull(() => {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  }),
  tone: orNull((wave, hertz, endHertz, delay, seconds, volume) => {
    if (audio.state !== "running") return;
    const start = audio.currentTime + delay;
    const noisy = wave === "noise";
    const source = noisy
      ? new AudioBufferSourceNode(audio, { buffer: noise(), loop: true })
      : new OscillatorNode(audio, { type: wave });
    const pitched = noisy ? source.connect(new BiquadFilterNode(audio, { type: "bandpass", Q: 3 })) : source;
    const gain = new GainNode(audio);
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, start + seconds);
    gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    pitched.connect(gain).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }),
  // Before the first tap, a browser refuses and logs an error.
  vibrate: orNull((pattern) => navigator.userActivation.hasBeenActive && navigator.vibrate(JSON.parse(pattern))),
};
