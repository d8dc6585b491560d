"""The two ways to enter pips: keys, and the tiles of the set."""

from doublesix_page.board import tiles
from doublesix_page.type_names import Json
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _

from .draft import Draft

_DELETE = Markup(
    '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">'
    '<path d="M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6"/></svg>'
)
_KEYS = ("1", "2", "3", "delete", "4", "5", "6", "+", "7", "8", "9", "0")


def keys(draft: Draft) -> Markup:
    labels = {"delete": _("Delete a digit"), "+": _("Plus")}
    buttons = [
        el(
            "button",
            _DELETE if key == "delete" else key,
            on=bound(draft.press, key),
            aria_label=labels.get(key),
            data_key=key,
        )
        for key in _KEYS
    ]
    return el("div.pad-keys", buttons, id="keys")


def tile_set(draft: Draft, rules: Json) -> Markup:
    """Every tile of the double six. A larger set would not fit, so its tiles go half by half."""
    numbers = range(rules["top"] + 1)
    if rules["top"] == 6:
        shown = [_tile(draft, high, low, rules) for high in numbers for low in range(high + 1)]
        label = _("Tap the tiles that are left")
        return el("div.pad-tiles", shown, role="group", aria_label=label, id="tiles-left")

    def choose(half: int) -> None:
        other, draft.half = draft.half, half
        if other is not None:
            high, low, draft.half = max(half, other), min(half, other), None
            if f"{high}-{low}" not in draft.tiles:
                draft.tap(f"{high}-{low}", high + low or rules["blank"])

    halves = [
        el(
            "button",
            tiles.half(half),
            on=bound(choose, half),
            aria_label=half,
            aria_pressed=widgets.truth(half == draft.half),
            id=f"half-{half}",
        )
        for half in numbers
    ]
    taken = [tiles.halves(tile) for tile in draft.tiles]
    hint = el("p", _("Tap both halves of each tile that is left."))
    return el(
        "div.pad-halves.large-set",
        el("div.taken", [_tile(draft, high, low, rules) for high, low in taken[::-1]] or hint),
        el("div", halves),
        id="tiles-left",
    )


def _tile(draft: Draft, high: int, low: int, rules: Json) -> Markup:
    tile = f"{high}-{low}"
    return el(
        "button",
        tiles.picture(tile, False),
        on=bound(draft.tap, tile, high + low or rules["blank"]),
        aria_label=tile,
        aria_pressed=widgets.truth(tile in draft.tiles),
        id="left-" + tile,
    )
