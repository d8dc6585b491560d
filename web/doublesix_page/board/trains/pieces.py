"""What the trains are drawn with: tiles on a track, signs, plates and the hub."""

from doublesix_page.messages import Hub, LogEntry, MoveParts, Seating, Train
from doublesix_page.type_names import Any
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.words import _, npgettext
from doublesix_page.words.names import seat_name

from .. import tiles
from .locomotive import LOCOMOTIVE

FEW_PIXELS = 26  # on a smaller half, nobody can count to twelve


def car(
    play: MoveParts, half: int, look: str = "", hooked: bool = False, by: int | None = None
) -> Markup:
    """A tile on a track, with its inner half towards the hub."""
    hook = f' data-tile="{play["tile"]}"' * hooked
    return Markup(
        f'<svg class="car {look}{" in-numerals" * (half < FEW_PIXELS)}"{hook} width="{2 * half}" '
        f'height="{half}" viewBox="0 0 4 2" aria-hidden="true">'
        f"{tiles.laid_by(by, play['inner'], play['outer'], False)}</svg>"
    )


def sign(number: int) -> Markup:
    """An open number, large."""
    return el(
        "span.open-number.in-numerals",
        tiles.half(number),
        el("span.unseen", _("Ends on {number}.", number=number)),
    )


def marker() -> Markup:
    return el("span.marker", LOCOMOTIVE, el("span.unseen", _("It has a marker.")))


def mexican_plate() -> list[Markup]:
    return [el("span.face.depot", LOCOMOTIVE), el("span.name", _("The Mexican train"))]


def plate(table: Seating, seat: int, face: Child, held: int, total: Markup) -> list[Child]:
    """A train's owner, with the tiles in their hand and their total."""
    unit = widgets.unit(npgettext("unit", "tile", "tiles", held))
    return [
        face,
        el("bdi.name", seat_name(table, seat)),
        el("span.in-hand" + ".last-one" * (held == 1), Markup("<i></i>"), held, unit),
        total,
    ]


def hub(engine: int, trains: int) -> Markup:
    """The engine in its station, and a track from there to each row."""
    middles = [(100 * place + 50) / trains for place in range(trains)]
    path = "".join([f"M35 50C80 50 55 {y:.1f} 100 {y:.1f}" for y in middles])
    tile = f"{engine}-{engine}"
    return el(
        "div.hub",
        Markup(
            '<svg class="spokes" viewBox="0 0 100 100" preserveAspectRatio="none" '
            f'aria-hidden="true"><path class="ties" d="{path}"/><path class="rails" d="{path}"/>'
            f'<path class="between" d="{path}"/></svg>'
        ),
        el(
            "div.station",
            el("span", tiles.picture(tile), data_tile=tile),
            role="img",
            aria_label=_("The engine, {tile}", tile=tile),
        ),
    )


def whole_train(on: Hub, train: Train, log: list[LogEntry]) -> Markup:
    """Every tile of one train, from the engine on."""
    engine: Any = {"tile": "", "inner": on["engine"], "outer": on["engine"]}
    plays = [entry["parts"] for entry in log if entry["parts"]["arm"] == train["arm"]]
    cars = [
        el(
            "li",
            el("span", car(play, 36), role="img", aria_label=f"{play['inner']}-{play['outer']}"),
        )
        for play in [engine] + plays
    ]
    return el("ol.whole-train.large-set", cars, el("li", sign(train["number"])))
