"""A pseudo-locale: a translation with invisible marks around all that comes from its catalogue.

Letters outside the marks have bypassed the catalogues. The marks take no room, so the same visit
shows whether the translation fits.
"""

import json
import re

from doublesix_page.words.characters import _CAST

OPEN, CLOSE = "\u2061", "\u2062"
SPANISH = {"locale": "es-DO"}
# Not the catalogues' to give: Intl's words and dates, a language's own name, a side's letter.
NOT_WORDS = r"\b(y|e|o|u|ou|[AB]|English|Español|Português)\b|\d+ (de )?[a-z]{3,4}\.? (de )?\d{4}"
NOT_WORDS += r"|^[a-zç]+ de \d{4}$|^(lun|mar|mié|jue|vie|sáb|dom|seg|ter|qua|qui|sex)\.?$"
CHARACTERS = r"\b(" + "|".join(" ".join(names for _, names in _CAST.values()).split()) + r")\b"

TEXTS = """() => {
  const lesson = document.getElementById("coach-words");
  const shown = [...document.querySelectorAll("#app *, dialog *, #said *")]
    .filter((one) => !one.closest(".code, [data-seal] > :not(span)"))
    // A lesson's sentences come with the lesson, not from the catalogue.
    .filter((one) => !(lesson && one.closest("#coach-words, #said, #status")));
  return shown.flatMap((one) => [
    [...one.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data).join(""),
    ...["aria-label", "title", "placeholder", "alt"].map((name) => one.getAttribute(name) ?? ""),
    ...["::before", "::after"]
      .map((part) => getComputedStyle(one, part).content.match(/"(.*)"/)?.[1] ?? ""),
  ]).concat(window.announced.splice(0).filter(() => !lesson));
}"""
LISTEN = """window.announced = [];
addEventListener("DOMContentLoaded", () => window.said &&
  new MutationObserver(() => announced.push(said.textContent)).observe(said, {childList: true}))"""
CLIPPED = """() => [document.documentElement, ...document.querySelectorAll("#app *, dialog *")]
  .filter((one) => one.clientWidth > 1 && one.textContent)
  .filter((one) => !one.closest("#board, svg, pre, select"))
  // A typed name may be of any length, so it may end in an ellipsis.
  .filter((one) => !(one.matches("bdi") && one.textContent.length > 8))
  .filter((one) => {
    const { overflowY, textOverflow } = getComputedStyle(one);
    const room = one.clientWidth + (textOverflow === "ellipsis" ? 0 : 1);
    const cut = overflowY === "hidden" && one.scrollHeight > one.clientHeight + 2;
    return cut || (one.scrollWidth > room && !one.querySelector(".call"));
  })
  .map((one) => `${one.tagName}.${one.className} ${one.textContent.slice(0, 60)}`)"""


def marked(entry):
    """Placeholders stay outside the marks, so what fills them is checked too."""
    if isinstance(entry, dict):
        return {key: marked(value) for key, value in entry.items()}
    parts = re.split(r"(\{.*?\})", entry)
    return "".join(part if part[:1] in "{" else OPEN + part + CLOSE for part in parts)


class Proofreader:
    """Give it a context before its first page, then have it read each screen."""

    def __init__(self, context, typed=()):
        self.faults = {}
        self._allowed = "|".join(
            [f"{OPEN}.*?{CLOSE}", NOT_WORDS, CHARACTERS, r"\b[0-9a-f]{64}\b", *typed]
        )
        context.add_init_script(LISTEN)
        context.route("**/words-*.json", self._mark)

    @staticmethod
    def _mark(route):
        words = route.fetch().json()
        route.fulfill(body=json.dumps(marked(words) | {"code": words["code"]}, ensure_ascii=False))

    def read(self, page, screen):
        if faults := self.faults_in(page):
            self.faults[screen] = faults

    def faults_in(self, page):
        texts = page.evaluate(TEXTS)
        assert any(OPEN in text for text in texts), "the page is not in the pseudo-locale"
        unworded = {
            text for text in texts if re.search(r"[^\W\d]", re.sub(self._allowed, "", text))
        }
        return sorted(unworded) + [f"clipped: {one}" for one in page.evaluate(CLIPPED)]
