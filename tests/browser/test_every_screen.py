"""Walks the tour in the longest language, and checks each screen at each size.

SCREENS=trains,pairs walks only those parts of it. SHOTS=DIR keeps a picture of each fault.
LOCALE=pt-BR walks it in another language.
"""

import os
import re
from pathlib import Path

from playwright.sync_api import Error

from browser.tour import NAMES, TOUR, press
from driver import PHONE
from pseudo import SPANISH, Proofreader

REACH = Path(__file__).with_name("reach.js").read_text(encoding="utf-8")
EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AXE = """runOnly => axe.run({ runOnly, resultTypes: ["violations"] })
    .then(found => found.violations.map(v => v.id + v.nodes.map(n => n.html.slice(0, 120))))"""
EASY_TO_SEE = """large => {
  const key = "doublesix:settings";
  const before = JSON.parse(localStorage[key] ?? "{}");
  localStorage[key] = JSON.stringify({ format: 1, ...before, large });
  dispatchEvent(new StorageEvent("storage", { key }));
}"""
DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# One fault of each kind, to show that the checks can fail.
SPOIL = """() => {
  const add = (tag, textContent, cssText) => {
    const one = Object.assign(document.createElement(tag), { textContent, className: tag });
    one.style.cssText = "position: fixed; z-index: 9;" + cssText;
    (document.querySelector("dialog[open]") ?? app).append(one);
  };
  add("button", "Unworded", "top: 0; left: 0");
  add("div", "", "top: 0; left: 0; width: 200px; height: 50px");
  add("button", "1", "top: -99px");
  add("b", "Maximiliano", "bottom: 0; width: 30px");
}"""
# Width, height, and whether text is at 200% with Easy to see. 206 px is a phone zoomed to 200%.
SIZES = [(640, 360, False), (206, 400, False), (1280, 720, True), (360, 640, True)]


class Walk:
    def __init__(self, context):
        self.faults = {}
        self._reader = Proofreader(context, typed=[*NAMES, "xx", "preset", "seats"])
        self.page = context.new_page()
        self._devtools = context.new_cdp_session(self.page)
        self._large = False

    def take(self, name, steps):
        for step in steps:
            if isinstance(step, tuple):
                self._take_each(name, *step)
                return
            press(self.page, step) if isinstance(step, str) else step(self.page)
        self._check(name)

    def _take_each(self, name, selector, between):
        for place in range(self.page.locator(selector).count()):
            steps = [*between] if place else []
            self.take(f"{name} {place + 1}", [*steps, f"{selector} >> nth={place}"])

    def _check(self, name):
        page = self.page
        self._note(
            f"{name}, 360x640", self._reader.faults_in(page) + page.evaluate(AXE, EVERY_RULE)
        )
        page.emulate_media(color_scheme="dark")
        for place, (width, height, large) in enumerate(SIZES):
            self._resize(width, height, large)
            in_the_dark = [] if place else page.evaluate(AXE, ["color-contrast"])
            self._note(f"{name}, {width}x{height}" + " large" * large, in_the_dark)
        page.emulate_media(color_scheme="light")
        self._resize(360, 640, False)

    def _resize(self, width, height, large):
        if large != self._large:
            self._large = large
            self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 + 16 * large}})
            self.page.evaluate(EASY_TO_SEE, large)
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(DRAWN)

    def _note(self, where, faults):
        faults = faults + self.page.evaluate(REACH)
        if faults:
            self.faults[where] = faults
            if folder := os.environ.get("SHOTS"):
                self.page.screenshot(path=Path(folder, re.sub(r"\W+", "-", where) + ".png"))


def test_every_screen_can_be_reached_and_read(open_context, site, axe_source):
    locale = os.environ.get("LOCALE", SPANISH["locale"])
    context = open_context(locale=locale, viewport=PHONE["viewport"], reduced_motion="reduce")
    walk = Walk(context)
    walk.page.goto(site)
    walk.page.wait_for_selector("body[data-engine=ready]")
    walk.page.evaluate(axe_source)
    context.set_default_timeout(15_000)
    only, lost = os.environ.get("SCREENS", ""), ""
    for name, *steps in TOUR:
        part = name.split(":")[0]
        if part != lost and (not only or part in only.split(",")):
            try:
                walk.take(name, steps)
            except Error as error:
                walk.faults[name], lost = [f"not reached: {error}"], part
    report = [f"{where}: {fault}" for where, faults in walk.faults.items() for fault in faults]
    assert not report, "\n".join(report)

    walk.page.evaluate(SPOIL)
    walk.take("spoilt", [])
    found = " ".join(walk.faults["spoilt, 360x640"])
    for fault in ("Unworded", '"Maximiliano" is broken', "is covered by", "is out of reach"):
        assert fault in found
