"""The dialogs of a match in progress."""

from doublesix_page.board import tiles
from doublesix_page.board.board import Board
from doublesix_page.board.chain import plays_in
from doublesix_page.board.odds import odds_grid
from doublesix_page.messages import LogEntry
from doublesix_page.storage.results import here
from doublesix_page.type_names import Action
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, pgettext
from doublesix_page.words.moves import move_told
from doublesix_page.words.names import player_name, seat_title, side_title

from .. import sentences
from ..play import Play

MOST_COLUMNS = 4  # with more sides than this, the score sheet has a row for each


def open_more(play: Play, board: Board) -> None:
    app = play.app

    def look(steer: Action) -> None:
        app.close()
        steer()

    def settings_closed() -> None:
        play.connection.settings_changed()
        play.move_if_stuck()

    def resign() -> None:
        warning = play.connection.resign_warning()
        state = play.state
        choices: list[tuple[str, Action]] = [(_("Resign"), play.resign)]
        if len(here(state)) > 1:
            choices = [
                (_("{name} resigns", name=player_name(state, seat)), bound(play.resign, seat))
                for seat in here(state)
            ]
        app.choose(_("Resign this match?"), warning, choices)

    def body() -> Markup:
        state = play.state
        laid = board.zooms and plays_in(state["log"])
        items = [
            (_("Score sheet"), bound(open_sheet, play), True),
            (_("Moves so far"), bound(open_log, play), True),
            (
                _("Arrange my hand"),
                bound(open_arrange, play),
                play.order.tiles and not state["ending"],
            ),
            (_("Zoom in on the last play"), bound(look, board.look_at_last), laid),
            (_("Show the whole chain"), bound(look, board.show_all), laid and app.settings.large),
            (_("Rules at this table"), bound(app.go, "rules", state["rules"], state["seal"]), True),
            (_("Settings"), bound(app.go, "settings", settings_closed), True),
            (_("Resign"), resign, not state["over"] and play.connection.resign_warning()),
        ]
        buttons = [el("button", label, on=action) for label, action, shown in items if shown]
        sound = widgets.switch(_("Sound"), "", app.settings.sound, bound(app.settings.set, "sound"))
        numerals = state["rules"]["top"] > 6 and widgets.switch(
            _("Numerals in place of pips"),
            "",
            app.settings.numerals,
            bound(app.settings.set, "numerals"),
            id="numerals",
        )
        return el("div.list", buttons, sound, numerals)

    app.open(Dialog(_("More"), body))


def open_sheet(play: Play) -> None:
    def body() -> Markup:
        state = play.state
        sides = [side_title(state, side) for side in range(len(state["scores"]))]
        lines = []
        for line in state["sheet"]:
            lines.append((sentences.sheet_round(line), line["points"]))
            if line["wiped"]:
                lines.append((_("Back to 0"), [-points for points in line["wiped"]]))
        if state["in_round"]:
            lines.append((_("This round"), state["in_round"]))
        before = [
            score - sum([points[side] for _label, points in lines])
            for side, score in enumerate(state["scores"])
        ]
        if any(before):
            lines.insert(0, (_("Before"), before))
        rows = [[label] + [str(one).replace("-", "\u2212") for one in row] for label, row in lines]
        totals = [_("Total")] + list(map(str, state["scores"]))
        if len(sides) <= MOST_COLUMNS:
            return widgets.table([_("Round")] + sides, rows, totals)
        turned = [list(cells) for cells in zip(*[[_("Player")] + sides, totals] + rows)]
        return el("div.wide-sheet", widgets.table(turned[0], turned[1:]))

    play.app.open(Dialog(_("Score sheet"), body))


def open_log(play: Play) -> None:
    def body() -> Markup:
        state = play.state
        lines = [
            el("li", el("div", _pictured(entry), move_told(state, entry, "half")))
            for entry in state["log"]
        ]
        none = el("p", _("No tile has been played in this round."))
        return el("ol.log" + ".large-set" * (state["rules"]["top"] > 6), lines) if lines else none

    play.app.open(Dialog(_("Moves so far"), body))


def _pictured(entry: LogEntry) -> Markup:
    """A play as it was laid, or the numbers that a pass was on."""
    move = entry["parts"]
    if move["tile"]:
        return el("span.small-tile", tiles.turned(move["inner"], move["outer"]))
    return el("span.passed-on", [tiles.half(number) for number in entry.get("on", [])[:4]])


def open_notes(play: Play) -> None:
    def body() -> list[Child]:
        state = play.state
        return [
            [
                el("h3", seat_title(state, seat)),
                el("ul.rules", [el("li", sentences.note(note)) for note in known]),
            ]
            for seat, known in enumerate(state["notes"])
            if known
        ]

    play.open_for_round(Dialog(_("What they lack"), body))


def open_seal(play: Play) -> None:
    """The deal check, as far as it can go while the hands are hidden."""

    def body() -> list[Markup]:
        about = _(
            "The tiles were shuffled before the first move, and this seal was made from their "
            "order. When the round ends, Check the deal shows that nothing was changed."
        )
        return [el("p", about), el("p.code", play.first_seal)]

    play.open_for_round(Dialog(_("This deal is sealed"), body))


def open_arrange(play: Play) -> None:
    hand, settings = play.order, play.app.settings

    def sort(order: str) -> None:
        settings.set("sort", order)
        hand.sort(order)

    def body() -> list[Markup]:
        buttons = [
            el(
                "button",
                tiles.picture(tile),
                on=bound(hand.move_to, tile, 0),
                aria_label=_("Move {tile} to the front", tile=tile),
            )
            for tile in hand.tiles
        ]
        return [
            widgets.segments(
                _("Sort by"),
                [
                    ("numbers", pgettext("sort by", "Numbers")),
                    ("pips", pgettext("sort by", "Pips")),
                    ("doubles", pgettext("sort by", "Doubles")),
                ],
                settings.sort,
                sort,
            ),
            el(
                "p.quiet",
                _("Tap a tile to move it to the front. At the table you can also drag it."),
            ),
            el("div.arrange", buttons),
        ]

    play.open_for_round(Dialog(_("Arrange my hand"), body))


def open_odds(play: Play) -> None:
    def body() -> Child:
        state, odds = play.state, play.odds
        if odds is None:
            return el("p", _("Thinking…"), id="odds-waiting")
        count = len(state["players"])
        return odds_grid(state, odds, [(play.anchor + step) % count for step in range(1, count)])

    play.open_for_round(Dialog(_("Odds"), body), wants_odds=True)
