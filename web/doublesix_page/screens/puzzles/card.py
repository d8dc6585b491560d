"""The card above a puzzle's table: the task, and the tiles that can be counted out."""

from doublesix_page.board import tiles
from doublesix_page.messages import Puzzled
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, ngettext
from doublesix_page.words.names import player_name

from . import sentences


def card(app: App, puzzle: Puzzled, number: str, button: Child) -> Markup:
    state = puzzle["state"]
    counting = bool(puzzle["may_hold"]) and not state["over"]
    crowded = counting and len(state["players"]) > 2
    footing = el(
        "div.how-far",
        bool(number) and el("b", _("Puzzle {number}", number=number)),
        el("span", sentences.footing(puzzle)),
    )
    clues = crowded and el("button", _("Passes"), on=bound(_open_passes, app, puzzle), id="passes")
    return el(
        "section.puzzle",
        el("div", el("p.words", sentences.standing(puzzle)), counting and _unplayed(puzzle)),
        not state["over"] and el("div.way-on", footing, clues, button),
        id="coach",
        aria_label=_("Puzzle"),
        data_puzzle="wrong" if puzzle["wrong"] else "solved" if puzzle["solved"] else "open",
    )


def _unplayed(puzzle: Puzzled) -> Markup:
    state = puzzle["state"]
    held = sorted({tile for row in puzzle["may_hold"] for tile in row}, reverse=True)
    if len(state["players"]) > 2:
        label = _("Still out:")
    else:
        label = _("{name} holds:", name=player_name(state, 0 if state["seat"] else 1))
    return el("p.unplayed", el("span", label), [tiles.small(tile) for tile in held], id="unplayed")


def _open_passes(app: App, puzzle: Puzzled) -> None:
    def body() -> list[Child]:
        state, rows = puzzle["state"], []
        for seat, row in enumerate(puzzle["may_hold"]):
            if seat != state["seat"]:
                label = ngettext(
                    "{name} holds {count} of these",
                    "{name} holds {count} of these",
                    state["tiles"][seat],
                    name=player_name(state, seat),
                )
                rows.append([el("h3", label), el("p.unplayed", [tiles.small(one) for one in row])])
        return [
            el("p.quiet", _("A seat that passed holds neither of the numbers then open.")),
            rows,
        ]

    app.open(Dialog(_("Passes"), body))
