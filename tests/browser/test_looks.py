"""Every set of tiles on every cloth can be read. These need the stylesheet, and no engine."""

from itertools import product
from pathlib import Path

import device  # noqa: F401  (it lets the page's modules be imported)
from doublesix_page.board import tiles
from sitebuild.page import stylesheet

SETS, CLOTHS = ("ivory", "rainbow", "ebony"), ("green", "blue", "wine", "slate")
# The least contrast of each kind, by WCAG's formula.
MEASURE = """marks => {
  Object.assign(document.body.dataset, marks);
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const light = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ratio = (one, other) => Math.max(light(one) / light(other), light(other) / light(one));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const own = (name) => getComputedStyle(document.body).getPropertyValue(name);
  const face = (one) => getComputedStyle(one.parentElement.querySelector(".ivory"));
  const inks = (selector) =>
    all(selector).map((one) => ratio(getComputedStyle(one).stroke, face(one).fill));
  const onCloth = (ink) => Math.min(ratio(ink, own("--felt")), ratio(ink, own("--felt-edge")));
  const outline = ({ fill, stroke }) => onCloth(stroke === "none" ? fill : stroke);
  return {
    pips: Math.min(...inks("svg > :is(.pips, .numeral)")),
    tinted: Math.min(...inks(".tinted > :is(.pips, .numeral)")),
    tile: Math.min(...all(".ivory").map((one) => outline(getComputedStyle(one)))),
    text: Math.min(...["--on-felt", "--on-felt-quiet"].map((name) => onCloth(own(name)))),
    gold: onCloth(own("--gold")),
  };
}"""
LEAST = {"pips": 4.5, "tinted": 3, "tile": 3, "text": 4.5, "gold": 3}


def test_each_set_on_each_cloth_has_the_contrast_that_wcag_asks(page):
    faces = [
        f"<svg>{tiles.laid_by(seat, number, number, False)}</svg>"
        for seat, number in product([None, *range(8)], range(13))
    ]
    css = stylesheet(Path(__file__).parents[2], online=False).decode()
    page.set_content(f"<style>{css}</style>{faces[0]}<p class=large-set>{''.join(faces)}</p>")
    too_faint = {}
    for marks in product(SETS, CLOTHS, ("light", "dark"), ("plain", "large")):
        names = ("tileSet", "cloth", "theme", "tiles")
        found = page.evaluate(MEASURE, dict(zip(names, marks, strict=True)))
        too_faint |= {(*marks, kind): found[kind] for kind in LEAST if found[kind] < LEAST[kind]}
    assert not too_faint
