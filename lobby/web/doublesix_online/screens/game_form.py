"""The host's choice of game, seats and house rules. The lobby judges them."""

from catalogue import PRESETS, VARIES
from doublesix_page.messages import Refused
from doublesix_page.storage import tables
from doublesix_page.type_names import Json, MatchPlan
from doublesix_page.ui import house_rules, widgets
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, pgettext

from .. import profile
from ..client import Client, OnlineScreen

USUAL_SEATS = 4


def plan(preset: str, seats: int, options: Json) -> MatchPlan:
    """As the menu keeps a table, so that its controls serve."""
    return tables.plan_for(preset, ["human"] * seats, options)


def first_plan(preset: str, seats: int = USUAL_SEATS) -> MatchPlan:
    counts = PRESETS[preset]
    return plan(preset, seats if seats in counts else max(counts), {})


class GameForm(OnlineScreen):
    """Opens a table, or changes the game at the one that is open."""

    def __init__(self, client: Client, table: MatchPlan) -> None:
        super().__init__(client)
        self._table = table
        self.sent = False

    def refused(self, message: Refused) -> None:
        self.sent = False
        super().refused(message)

    def _change(self, table: MatchPlan) -> None:
        self._table = table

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
        table, change = self._table, self._change
        preset, seats, options = table["preset"], len(table["players"]), table["options"]

        def set_options(chosen: Json) -> None:
            change(plan(preset, seats, chosen))

        counts = [(count, str(count)) for count in sorted(PRESETS[preset])]
        lengths = [("quick", pgettext("length", "Quick")), ("full", pgettext("length", "Full"))]
        form = [
            profile.game_picker(
                preset, lambda game: change(first_plan(game, seats)), profile.GAMES
            ),
            len(counts) > 1
            and widgets.select(
                _("Seats"), counts, seats, lambda n: change(plan(preset, n, options)), id="seats"
            ),
            "partners" in VARIES[preset]
            and seats == 4
            and house_rules.control(table, "partners", set_options),
            widgets.segments(
                _("Length"),
                lengths,
                tables.length_of(table),
                lambda length: change(tables.at_length(table, length)),
            ),
            el("h2", _("House rules")),
            house_rules.controls(table, set_options),
        ]
        label = _("Change the game") if self.client.table else _("Open the table")
        offline = not self.client.connected
        go = el("button.primary.play", label, on=self._send, disabled=offline, id="set-game")
        title = _("What will you play?")
        return self.frame("game-form", title, None, el("div.panel", form), el("div.foot", go))
