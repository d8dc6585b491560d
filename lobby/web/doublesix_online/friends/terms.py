"""The host's choice of game, seats and house rules. The lobby judges them."""

from catalogue import PRESETS, SHELF, VARIES
from doublesix_page.storage import tables
from doublesix_page.type_names import Any, Json
from doublesix_page.ui import house_rules, widgets
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, pgettext
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES

from ..connection import Connection, VisitScreen

USUAL_SEATS = 4
_PERSON = {"level": "human", "name": ""}
_GAMES = [preset for _family, cards in SHELF for card in cards for preset in card]


def plan(preset: str, seats: int, options: Json) -> Json:
    """As the menu keeps a table, so that its controls serve."""
    return {"preset": preset, "players": [_PERSON] * seats, "options": options}


def first_plan(preset: str, seats: int = USUAL_SEATS) -> Json:
    counts = PRESETS[preset]
    return plan(preset, seats if seats in counts else max(counts), {})


class TermsScreen(VisitScreen):
    """`kind` is the message that it sends: "gather", or "change" for a table that is open."""

    def __init__(self, visit: Connection, table: Json, kind: str) -> None:
        super().__init__(visit)
        self._table, self._kind = table, kind
        self.sent = False

    def _change(self, table: Json) -> None:
        self._table = table

    def _pick_game(self, preset: str) -> None:
        self._change(first_plan(preset, len(self._table["players"])))

    def _pick_seats(self, seats: int) -> None:
        table = self._table
        if seats != len(table["players"]):
            self._change(plan(table["preset"], seats, table["options"]))

    def _set_options(self, options: Json) -> None:
        self._change(self._table | {"options": options})

    def _send(self) -> None:
        table = tables.playable(self._table)
        message: Any = {"type": self._kind, "seats": len(table["players"])}
        self.app.tell("")
        self.sent = True
        self.visit.send(message | {"preset": table["preset"], "options": table["options"]})

    def render(self) -> Markup:
        table = self._table
        preset, seats = table["preset"], len(table["players"])
        counts = [(count, str(count)) for count in sorted(PRESETS[preset])]
        games = [(game, GAME_NAMES[game]) for game in _GAMES]
        lengths = [("quick", pgettext("length", "Quick")), ("full", pgettext("length", "Full"))]
        form = [
            widgets.select(_("Game"), games, preset, self._pick_game, id="game"),
            el("p.quiet", ABOUT_GAMES[preset]),
            len(counts) > 1
            and widgets.select(_("Seats"), counts, seats, self._pick_seats, id="seats"),
            "partners" in VARIES[preset]
            and seats == 4
            and house_rules.control(table, "partners", self._set_options),
            widgets.segments(
                _("Length"),
                lengths,
                tables.length_of(table),
                lambda length: self._change(tables.at_length(table, length)),
            ),
            el("h2", _("House rules")),
            house_rules.controls(table, self._set_options),
        ]
        back = widgets.icon_button("back", _("Back"), self.app.up, id="back")
        label = _("Open the table") if self._kind == "gather" else _("Change the game")
        go = el(
            "button.primary.play",
            label,
            on=self._send,
            disabled=not self.visit.connected,
            id="set-terms",
        )
        return el(
            "main.hall.terms",
            el("header", back, el("h1", _("What will you play?"), tabindex=-1)),
            self.visit.notice(),
            el("div.panel", form),
            el("div.foot", go),
            id="terms",
        )
