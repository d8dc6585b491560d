"""What the page asks of the browser."""

import json

import js
from jsffi import to_js

from doublesix_page.type_names import (
    Action,
    Any,
    Date,
    Element,
    Event,
    EventTarget,
    File,
    Handler,
    Json,
    Point,
    Rect,
)

DOUBLE_TAP = 500  # ms between the taps of a slow one
FALL = 340  # ms until a dropped tile lands
_SLOWING = "cubic-bezier(.2,.8,.2,1)"


def find(selector: str) -> Element | Any:
    """None if there is none."""
    return js.document.querySelector(selector)


def box(element: Element) -> Rect:
    rect = element.getBoundingClientRect()
    return rect.left, rect.top, rect.width, rect.height


def centre(element: Element) -> Point:
    left, top, width, height = box(element)
    return left + width / 2, top + height / 2


def holds(rect: Rect, point: Point, margin: float = 0) -> bool:
    left, top, width, height = rect
    across, down = point[0] - left, point[1] - top
    return -margin <= across <= width + margin and -margin <= down <= height + margin


def window_size() -> Point:
    return js.innerWidth, js.innerHeight


def scrolled() -> float:
    return float(js.scrollY)


def scroll_to(down: float) -> None:
    js.scrollTo(0, down)


def typing_in() -> str:
    """The id of the text field that has the focus, if one has."""
    focused = js.document.activeElement
    return str(focused.id) if focused.matches("input[type=text]") else ""


def regions() -> list[str]:
    """The regions that the browser's languages name, such as "DO" for es-DO."""
    tags = str(js.navigator.languages.join(",")).upper().split(",")
    return [part for tag in tags for part in tag.split("-")[1:]]


def address(name: str) -> str:
    """That of a file in the page's folder."""
    return str(js.glue.folder) + name


def now() -> float:
    """Milliseconds since the page opened."""
    return float(js.performance.now())


def timestamp(seconds_on: int = 0) -> str:
    date = js.Date.new()
    if seconds_on:
        date.setUTCSeconds(date.getUTCSeconds() + seconds_on)
    return str(date.toISOString())


def is_shown() -> bool:
    """False while the player is in another tab or app."""
    return not js.document.hidden


def today() -> str:
    return _day(js.Date.new())


def local_day(time: str) -> str:
    """The day here at an ISO time; empty if it is not one."""
    date = js.Date.new(time)
    return _day(date) if date.toJSON() else ""


def _day(date: Date) -> str:
    return f"{date.getFullYear()}-{date.getMonth() + 1:02d}-{date.getDate():02d}"


def later(milliseconds: float, action: Action) -> None:
    js.setTimeout(action, milliseconds)


def listen(target: EventTarget, kind: str, handler: Handler) -> None:
    target.addEventListener(kind, handler, to_js({"passive": False}))


def listen_for_errors(handler: Handler) -> None:
    """Passes on the last line of each uncaught error, in a task of its own."""

    def heard(event: Event) -> None:
        cause = js.glue.cause(event)
        later(0, lambda: handler(cause))

    for kind in ("error", "unhandledrejection"):
        listen(js.window, kind, heard)


def focus(element: Element, visibly: bool) -> None:
    element.focus(to_js({"preventScroll": True, "focusVisible": visibly}))


def bring_into_view(selector: str) -> None:
    element = find(selector)
    if element:
        element.scrollIntoView(to_js({"block": "nearest"}))


def mark_body(name: str, value: str) -> None:
    if js.document.body.getAttribute("data-" + name) != value:
        js.document.body.setAttribute("data-" + name, value)


def moving() -> bool:
    """Whether things may be animated."""
    return bool(js.document.body.getAttribute("data-motion") == "on")


def fly(element: Element, across: float, down: float) -> None:
    """Brings an element to its place from this far away."""
    start: Json = {
        "transform": f"translate({across}px,{down}px)",
        "opacity": 0.4,
        "easing": _SLOWING,
    }
    animate(element, [start, {"opacity": 1}], 320)


def drop(element: Element, across: float, down: float) -> None:
    """Carries a tile over its place from this far away, and lets it fall."""
    frames: list[Json] = [
        {"transform": f"translate({across}px,{down}px) scale(1.25)", "easing": _SLOWING},
        {"transform": "translate(0,0) scale(1.25)", "easing": "ease-in", "offset": 0.7},
        {"transform": "translate(0,0) scale(1)"},
    ]
    animate(element, frames, FALL)


def animate(element: Element, frames: list[Json], milliseconds: int) -> None:
    element.animate(js.JSON.parse(json.dumps(frames)), milliseconds)


def say(text: str) -> None:
    """Tells a screen reader, in place of whatever it was told before."""
    line = js.document.createElement("p")
    line.textContent = text.replace("\0", "\ufffd")  # it would end the text
    find("#said").replaceChildren(line)


def said() -> str:
    return str(find("#said").textContent)


def fetch(name: str, done: Handler) -> None:
    """Calls `done` with the text of a file in the page's folder; empty if it did not come."""
    js.glue.fetchText(name, done)


def random_hex() -> str:
    return str(js.glue.randomHex())


def keeping(ask: bool, done: Handler) -> None:
    """Tells `done` whether the browser has agreed never to clear the data; None if unknown."""
    js.glue.keeping(ask, done)


def link_to(fields: list[tuple[str, str]]) -> str:
    fragment = js.glue.query(json.dumps(fields)).replace("%2C", ",")
    return f"{js.location.origin}{js.location.pathname}#{fragment}"


def download(name: str, pieces: list[str]) -> None:
    """A list, since a few thousand arguments would exhaust MicroPython's stack."""
    link = js.document.createElement("a")
    kind = "text/csv" if name.endswith(".csv") else "application/json"
    blob = js.Blob.new(to_js(pieces), to_js({"type": kind}))
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    later(60_000, lambda: js.URL.revokeObjectURL(link.href))


def read_file(file: File, done: Handler) -> None:
    """Calls `done` with the file's text; empty if it could not be read."""
    js.glue.readFile(file, lambda pieces: done("".join(pieces)))
