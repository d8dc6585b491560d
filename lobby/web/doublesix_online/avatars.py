"""The built-in avatars."""

from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import N_

AVATARS = (
    (
        "sun",
        N_("Sun"),
        "M8 12a4 4 0 108 0 4 4 0 10-8 0M12 3v2M12 19v2M3 12h2M19 12h2"
        "M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4",
    ),
    ("moon", N_("Moon"), "M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z"),
    (
        "star",
        N_("Star"),
        "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
    ),
    ("leaf", N_("Leaf"), "M4 20L14 10M7 17C3 9 10 4 20 4c0 10-5 17-13 13z"),
    (
        "wave",
        N_("Wave"),
        "M3 7c3-4 6 4 9 0s6 4 9 0M3 12c3-4 6 4 9 0s6 4 9 0M3 17c3-4 6 4 9 0s6 4 9 0",
    ),
    (
        "flame",
        N_("Flame"),
        "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10z",
    ),
    ("peak", N_("Peak"), "M3 19L10 5l4 8 2-3 5 9zM7.5 10l2.5 2 2.5-2"),
    ("bolt", N_("Bolt"), "M13 3L5 14h6l-1 7 9-11h-6z"),
    ("fish", N_("Fish"), "M7 12c4-7 11-6 14 0-3 6-10 7-14 0L3 8v8zM16.5 11v.2"),
    (
        "bird",
        N_("Bird"),
        "M3 18l9-10a3.5 3.5 0 017-.5L22 9l-3 1c0 5-3 8-8 8zM15.5 7.5v.2M12 18v3M9 14q4 0 5-3",
    ),
    ("cat", N_("Cat"), "M5 4l4 3h6l4-3v9c0 4-3 7-7 7s-7-3-7-7zM9 12v.5M15 12v.5M11 15.5l1 1 1-1"),
    ("crown", N_("Crown"), "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z"),
)
_PATHS = {name: path for name, _words, path in AVATARS}
_PATHS["computer"] = "M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M10 16h4M2 12v3M22 12v3"
NAMES = tuple([avatar[0] for avatar in AVATARS])


def picture(name: str) -> Markup:
    name = name if name in _PATHS else NAMES[0]  # a later lobby may know more
    drawing = el("svg.icon", el("path", d=_PATHS[name]), viewBox="0 0 24 24")
    return el("span.avatar.is-" + name, drawing, aria_hidden="true")
