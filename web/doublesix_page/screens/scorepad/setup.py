"""A pad's game, names and house rules."""

from catalogue import MAX_TARGET, PRESETS, SHELF, USUAL_SEATS, VARIES
from doublesix_page.platform import browser
from doublesix_page.storage import tables
from doublesix_page.storage.pads import PLAIN_COLUMNS, Pad, count_sides
from doublesix_page.type_names import Handler, Json, MatchPlan
from doublesix_page.ui import house_rules, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _
from doublesix_page.words.formats import number

from . import parts, sentences, wins
from .book import Book

MOST_OFFERED = 12  # remembered names
# House rules that change the play, and nothing that is written down.
_OF_PLAY = ("hand", "reserve", "spinner", "opening", "arms", "clockwise")


def usual_seats(preset: str) -> int:
    return USUAL_SEATS[preset] if preset else 2


class SetupScreen(Screen):
    needs_engine = False

    def __init__(self, app: App, book: Book, like: "Pad | None", name: str, done: Handler) -> None:
        """It changes the pad called `name`, or with no name begins one that is `like` another."""
        self._app, self._book, self._name, self._done = app, book, name, done
        self._preset: str = like["preset"] if like else tables.first_table()["preset"]
        self._options: Json = dict(like["options"]) if like else {}
        self._seats = len(like["names"]) if like else usual_seats(self._preset)
        self._names = ((like["names"] if like else []) + [""] * 8)[:8]
        self._known = wins.remembered(book)
        self._tried = False
        app.show_over(self)

    @property
    def _table(self) -> MatchPlan:
        return sentences.as_table(self._preset, self._seats, self._options)

    def _counts(self) -> list[int]:
        return sorted(PRESETS[self._preset]) if self._preset else PLAIN_COLUMNS

    def _choose_game(self, preset: str) -> None:
        self._preset, self._options = preset, {}
        if self._seats not in self._counts() or not any(self._names):
            self._seats = usual_seats(preset)

    def _choose_seats(self, seats: int) -> None:
        self._seats = seats

    def _set_options(self, options: Json) -> None:
        self._options = options

    def _set_option(self, name: str, value: object) -> None:
        self._options = self._options | {name: value}

    def _set_name(self, seat: int, text: str) -> None:
        self._names[seat] = text

    def _chosen(self) -> Json:
        if self._preset:
            options = tables.playable(self._table)["options"]
        else:
            options = {name: value for name, value in self._options.items() if value}
        names = [" ".join(name.split()) for name in self._names[: self._seats]]
        return {"preset": self._preset, "names": names, "options": options}

    def _mistake(self) -> str:
        typed = [wins.key_of(name) for name in self._chosen()["names"] if name]
        if len(set(typed)) < len(typed):
            return _(
                "Two players have the same name. Add an initial, so that their wins stay apart."
            )
        if self._preset:
            return house_rules.bad_number(tables.playable(self._table))
        target = self._options.get("target") or 0
        if isinstance(target, int) and target <= MAX_TARGET:
            return ""
        return _("Enter a whole number from {least} to {most}.", least=1, most=number(MAX_TARGET))

    def _confirm(self) -> None:
        chosen, self._tried = self._chosen(), True
        if self._mistake():
            browser.bring_into_view("#refusal")
            return

        def edit(pad: Pad) -> None:
            # The rows are by side, so pairs stay as they are.
            kept = {"partners": count_sides(dict(pad)) == 2} if "partners" in pad["options"] else {}
            pad["names"] = chosen["names"]
            pad["options"] = chosen["options"] | (kept if self._seats == 4 else {})

        if self._name:
            self._book.change(self._name, edit)
        self._app.up()
        self._done(self._name or self._book.begin(**chosen))

    def render(self) -> Markup:
        title = _("Names and house rules") if self._name else _("New pad")
        return el(
            "main.scorepad.pad-form",
            parts.header(self._app, title),
            not self._name and el("section.panel", self._game()),
            el("section.panel", self._players(), self._offers()),
            el("section.panel", self._rules(), id="pad-rules"),
            el("p.remark", self._tried and self._mistake(), role="alert", id="refusal"),
            el(
                "button.primary",
                _("Save") if self._name else _("Start the pad"),
                on=self._confirm,
                id="start-pad",
            ),
            id="pad-setup",
        )

    def _game(self) -> list[Child]:
        presets = [preset for _family, cards in SHELF for card in cards for preset in card] + [""]
        games = [(preset, sentences.game_name(preset)) for preset in presets]
        counts = [(count, str(count)) for count in self._counts()]
        may_pair = self._preset and self._seats == 4 and "partners" in VARIES[self._preset]
        return [
            widgets.select(_("Game"), games, self._preset, self._choose_game, id="pad-game"),
            len(counts) > 1
            and widgets.segments(_("Players"), counts, self._seats, self._choose_seats),
            may_pair and house_rules.control(self._table, "partners", self._set_options),
        ]

    def _order(self) -> list[int]:
        """The seats, with partners together."""
        return (
            [0, 2, 1, 3] if count_sides(self._chosen()) < self._seats else list(range(self._seats))
        )

    def _players(self) -> list[Child]:
        fields = [
            el(
                "input",
                type="text",
                value=self._names[seat],
                change=bound(self._set_name, seat),
                maxlength=widgets.MAX_NAME,
                placeholder=_("Player {number}", number=seat + 1),
                aria_label=_("Player {number}", number=seat + 1),
                autocomplete="off",
                autocapitalize="words",
                id=f"name-{seat}",
                data_enter="start-pad",
            )
            for seat in self._order()
        ]
        paired = count_sides(self._chosen()) < self._seats
        about = (
            _("Each line is a pair. Play goes 1, 2, 3, 4.") if paired else _("In playing order.")
        )
        return [el("h2", _("Names")), el("small", about), el("div.pad-names", fields)]

    def _offers(self) -> Child:
        """A tap puts a remembered name in the first empty place, or takes it out of its place."""
        seated = {wins.key_of(self._names[seat]): seat for seat in range(self._seats)}

        def tapped(name: str) -> None:
            empty = [seat for seat in self._order() if not self._names[seat].strip()]
            if wins.key_of(name) in seated:
                self._names[seated[wins.key_of(name)]] = ""
            elif empty:
                self._names[empty[0]] = name

        buttons = [
            el(
                "button",
                el("bdi", name),
                on=bound(tapped, name),
                aria_pressed=widgets.truth(wins.key_of(name) in seated),
            )
            for name in self._known[:MOST_OFFERED]
        ]
        return bool(buttons) and el("div.pad-marks", buttons, id="known-names")

    def _rules(self) -> list[Markup]:
        if self._preset:
            length = "rounds" if tables.usual(self._table)["rounds"] else "target"
            others = house_rules.controls(self._table, self._set_options, _OF_PLAY + (length,))
            summary = el("summary", _("House rules"), id="open-house-rules")
            first = house_rules.control(self._table, length, self._set_options)
            return [first] + [el("details", summary, others)] * bool(others)

        def typed(text: str) -> None:
            self._set_option("target", int(text) if text.strip().isdigit() else text.strip())

        target = self._options.get("target") or ""
        field = el(
            "input",
            type="text",
            inputmode="numeric",
            maxlength=5,
            value=target,
            change=typed,
            id="target",
        )
        lowest = bool(self._options.get("lowest_wins"))
        return [
            el(
                "label.field",
                el(
                    "span",
                    _("Ends when somebody reaches"),
                    el("small", _("Leave it empty to end when you like.")),
                ),
                field,
            ),
            widgets.switch(
                _("The lowest total wins"),
                "",
                lowest,
                bound(self._set_option, "lowest_wins"),
                id="lowest-wins",
            ),
        ]
