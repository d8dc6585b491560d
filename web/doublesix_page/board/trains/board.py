"""The trains, a row each: as many of their last tiles as fit, or the hub and all of them."""

from doublesix_page.messages import Frames, Hub, LogEntry, MoveParts, Train
from doublesix_page.platform import browser
from doublesix_page.type_names import Any, Callable, Element, Point
from doublesix_page.ui import faces
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.characters import character
from doublesix_page.words.trains import double_waits, train_name

from ..board import Board
from ..totals import total
from . import pieces, sizes

SIGN, MARKER, LABEL = sizes.SIGN + 8, 24, 60  # pixels that each takes from a track
TALLEST = 34  # the half of a tile, where only the last are shown


class Row:
    """What a screen adds to a train: its owner's plate, and what makes it a control."""

    def __init__(self, plate: Child, looks: str, **attributes: Any) -> None:
        self.plate, self.looks, self.attributes = plate, looks, attributes
        self.ghost: MoveParts | None = None
        self.note = ""  # what its owner lacks


class TrainsBoard(Board):
    has_seats = lists_ends = True

    def __init__(self) -> None:
        self._last = ""  # the last tile laid
        self._rows = 0
        self._tracks: dict[bool, Point] = {}  # as last measured: the Mexican train's, and a seat's

    def render(
        self, hub: Hub, log: list[LogEntry], anchor: int, fresh: int, row: "Callable[[Train], Row]"
    ) -> Markup:
        """`row` gives a train's `Row`. The tiles of `log[fresh:]` are ringed."""
        window, seats = browser.window_size(), len(hub["trains"]) - 1
        whole = sizes.shows_whole(window)
        # In playing order, which puts the seat's own train next to its hand.
        order = [seats] + [(anchor + later + 1) % seats for later in range(seats)]
        trains = [hub["trains"][place] for place in order]
        laid: dict[str, list[tuple[LogEntry, bool]]] = {train["arm"]: [] for train in trains}
        for made, entry in enumerate(log):
            if entry["parts"]["arm"]:
                laid[entry["parts"]["arm"]].append((entry, made >= fresh))
                self._last = entry["parts"]["tile"]
        # Two places more than the longest train, for its sign and a ghost.
        most = whole * (max([len(plays) for plays in laid.values()]) + 2)
        columns = sizes.columns(window, len(trains))
        added = [row(train) for train in trains]
        for narrow in added[len(trains) % 2 :] if columns > 1 else []:
            narrow.looks += ".narrow"
        rows = [self._row(hub, one, laid[one["arm"]], most, to) for one, to in zip(trains, added)]
        self._rows = (len(trains) + columns - 1) // columns
        return el(
            "div.trains.large-set" + ".whole" * whole,
            whole and pieces.hub(hub["engine"], len(trains)),
            el("div.yard", rows, data_columns=columns),
            id="board",
            role="group",
            aria_label=_("The trains"),
        )

    def replay(
        self, app: App, frames: Frames, step: int, seat: int, compared: dict[str, MoveParts]
    ) -> Markup:
        position, log = frames["frames"][step], frames["log"][:step]
        mover = [entry["seat"] for entry in frames["log"][step : step + 1]]

        def row(train: Train) -> Row:
            owner = train["owner"]

            def whole() -> None:
                shown = pieces.whole_train(position["hub"], train, log)
                app.open(Dialog(lambda: train_name(frames, owner), lambda: shown))

            plate: Child = pieces.mexican_plate()
            if owner is not None:
                who = character(frames, owner)
                face = el(
                    "span.owner",
                    faces.portrait(who) if who else faces.person(frames["players"][owner]["typed"]),
                )
                held = len(position["hands"][owner])
                plate = pieces.plate(frames, owner, face, held, total(owner, position["scores"]))
            return Row(plate, ".to-move" * (owner in mover), on=whole)

        return self.render(position["hub"], log, seat, step - 1, row)

    def _row(
        self, hub: Hub, train: Train, laid: list[tuple[LogEntry, bool]], most: int, row: Row
    ) -> Markup:
        """`most` tiles must fit on a track; with 0, only the last need be shown."""
        mexican = train["owner"] is None
        length, height = self._tracks.get(mexican, (0, 0))
        waits = double_waits(hub, train)
        label = bool(row.note) and el("span.lacks", row.note)
        if train["double"]:
            label = el("span.flag", _("Double waits") if waits else _("Double to cover"))
        if most:
            # There is a marker too, and the sign is wider than a small tile.
            half = sizes.half_to_hold((length - SIGN - MARKER - 2 * LABEL, height), most)
        else:
            half, length = min(int(height), TALLEST), length - SIGN - MARKER * train["marked"]
            laid = laid[-max(1, sizes.in_a_line(length - LABEL * bool(label), half)) :]
        cars = [
            pieces.car(
                one["parts"], half, "fresh" * fresh, True, one["seat"] if self.tints else None
            )
            for one, fresh in laid
        ]
        ghost = bool(most) and row.ghost and pieces.car(row.ghost, half, "ghostly")
        marker = train["marked"] and pieces.marker()
        looks = ".mexican" * mexican + ".open" * train["open"]
        looks += ".waits" if waits else ".double" * train["double"]
        return el(
            "button.train" + looks + row.looks,
            row.plate,
            el("span.track", label, cars, pieces.sign(train["number"]), ghost, marker),
            train["open"] and el("span.unseen", _("Open to you.")),
            id="train-" + train["arm"],
            **row.attributes,
        )

    def fly_last(self, source: Point) -> None:
        laid = browser.find(f'#board [data-tile="{self._last}"]')
        if laid:
            x, y = browser.centre(laid)
            browser.drop(laid, source[0] - x, source[1] - y)

    def place(self, large: bool) -> bool:
        browser.find("#board").style.setProperty("--rows", str(self._rows))
        before = self._tracks
        self._tracks = {
            mexican: _size(browser.find(f"#board .train{selector} .track"))
            for mexican, selector in ((True, ".mexican"), (False, ":not(.mexican)"))
        }
        return before != self._tracks


def _size(element: Element) -> Point:
    return element.clientWidth, element.clientHeight
