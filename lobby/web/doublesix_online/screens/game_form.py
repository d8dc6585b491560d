"""The host's choice of game, seats and house rules. The lobby judges them."""

from catalogue import PRESETS, VARIES
from doublesix_page.storage import tables
from doublesix_page.type_names import Json
from doublesix_page.ui import house_rules, widgets
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, pgettext
from doublesix_page.words.formats import sentence
from doublesix_page.words.phrases import reason_of

from .. import profile
from ..client import Client, OnlineScreen
from ..messages import FromLobby

USUAL_SEATS = 4
_PERSON = {"level": "human", "name": ""}


def plan(preset: str, seats: int, options: Json) -> Json:
    """As the menu keeps a table, so that its controls serve."""
    return {"preset": preset, "players": [_PERSON] * seats, "options": options}


def first_plan(preset: str, seats: int = USUAL_SEATS) -> Json:
    counts = PRESETS[preset]
    return plan(preset, seats if seats in counts else max(counts), {})


class GameForm(OnlineScreen):
    """Opens a table, or changes the game at the one that is open."""

    def __init__(self, client: Client, table: Json) -> None:
        super().__init__(client)
        self._table = table
        self.sent = False

    def receive(self, message: FromLobby) -> None:
        if message["type"] == "refused":
            self.sent = False
            self.app.remark(sentence(reason_of(message)))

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
        table, wrong = tables.playable(self._table), house_rules.bad_number(self._table)
        self.app.tell(wrong)
        if not wrong:
            self.sent = True
            self.client.send(
                {
                    "type": "change" if self.client.table else "gather",
                    "preset": table["preset"],
                    "seats": len(table["players"]),
                    "options": table["options"],
                }
            )

    def render(self) -> Markup:
        table = self._table
        preset, seats = table["preset"], len(table["players"])
        counts = [(count, str(count)) for count in sorted(PRESETS[preset])]
        lengths = [("quick", pgettext("length", "Quick")), ("full", pgettext("length", "Full"))]
        form = [
            profile.game_picker(preset, self._pick_game, profile.GAMES),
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
        label = _("Change the game") if self.client.table else _("Open the table")
        go = el(
            "button.primary.play",
            label,
            on=self._send,
            disabled=not self.client.connected,
            id="set-game",
        )
        return el(
            "main.online.game-form",
            el("header", back, el("h1", _("What will you play?"), tabindex=-1)),
            self.client.notice(),
            el("div.panel", form),
            el("div.foot", go),
            id="game-form",
        )
