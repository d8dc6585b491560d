// Chooses the language, and gives the page its catalogue and formats. The build puts this file
// inside index.html, ahead of launch.js, so that a failure to load is told in that language too.
let spoken = {}; // the launcher's own words

const t = (english) => spoken[english] ?? english;

function createLanguages(languages, address) {
  const codes = Object.keys(languages);
  const languageOf = (tag) => tag.toLowerCase().split("-")[0];
  const codeOf = (tag) => codes.find((code) => languageOf(code) === languageOf(tag));
  const choose = (setting) => [setting, ...navigator.languages].map(codeOf).find(Boolean) ?? codes[0];

  function adopt(code) {
    spoken = languages[code].words;
    document.documentElement.lang = code;
    document.querySelector("link[rel=manifest]").href = languages[code].manifest;
    document.querySelector("meta[name=description]").content = t(
      "Dominoes in the browser. Free, with no account and no ads, and it works offline.",
    );
  }

  async function load(code) {
    const response = await fetch(address(`words-${code}.json`));
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    // Regions write numbers and dates differently. Linux may give a tag that Intl refuses.
    const region = navigator.languages.find(
      (tag) => codeOf(tag) === code && /^[a-z]+-([a-z]{2}|\d{3})$/i.test(tag),
    );
    return { code, catalogue: await response.text(), intl: createFormats(code, region ?? code) };
  }

  let wanted = choose(savedLanguage());
  adopt(wanted);
  document.querySelector("progress").ariaLabel = t("Loading");
  const choice = {
    names: JSON.stringify(codes.map((code) => [code, languages[code].name])),
    current: null,
    // Calls `done` if the language has changed, or with false if it could not be loaded.
    follow(setting, done) {
      const code = (wanted = choose(setting));
      if (code === choice.current.code) return;
      load(code).then(
        (loaded) => {
          if (code !== wanted) return;
          choice.current = loaded;
          adopt(code);
          done(true);
        },
        () => code === wanted && done(false),
      );
    },
  };
  return load(wanted).then((current) => Object.assign(choice, { current }));
}

// Storage may be refused or damaged. The page reads the settings properly, and has the last word.
function savedLanguage() {
  try {
    return String(JSON.parse(localStorage.getItem("doublesix:settings")).language);
  } catch {
    return "";
  }
}

// Each format is made when it is first wanted: the menu needs none, and the first is slow.
function createFormats(code, region) {
  const made = {};
  const format = (kind, locale, options) =>
    (made[kind + JSON.stringify(options)] ??= new Intl[kind](locale, options));
  const named = (parts, day) =>
    format("DateTimeFormat", region, { ...parts, timeZone: "UTC" }).format(Date.parse(day));
  const lists = code === "en" ? "en-GB" : code; // our English has no comma before "and"
  return {
    // Intl makes 0 singular in Brazil, where players say "0 pontos".
    plural: (count) => (count ? format("PluralRules", code).select(count) : "other"),
    list: (parts, type) => format("ListFormat", lists, { type }).format(JSON.parse(parts)),
    number: (value, decimals) =>
      format("NumberFormat", region, {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      }).format(value),
    upper: (text) => text.toLocaleUpperCase(code),
    percent: (share) => format("NumberFormat", region, { style: "percent" }).format(share),
    month: (day) => named({ month: "long", year: "numeric" }, day),
    weekday: (day) => named({ weekday: "short" }, day),
    date(day) {
      const time = Date.parse(day); // a stored day may be damaged, and Intl would throw
      const options = { dateStyle: "medium", timeZone: "UTC" };
      return Number.isNaN(time) ? day : format("DateTimeFormat", region, options).format(time);
    },
  };
}
