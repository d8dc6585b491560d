"""The results at each of a game's tables."""

from catalogue import PRESETS
from doublesix_page.storage.types import Line
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.words import _
from doublesix_page.words.formats import percent

from . import sentences


def results(lines: list[Line]) -> Child:
    if not lines:
        return None
    total = _(
        "Played {played}, won {won}, lost {lost}",
        played=sum(line["played"] for line in lines),
        won=sum(line["won"] for line in lines),
        lost=sum(line["lost"] for line in lines),
    )
    about = _(
        "Practice, matches from a link's seed and matches between people at one "
        "device count as played only."
    )
    cards = el("div.list", [_card(line) for line in lines], el("p.quiet", about))
    return el("details", el("summary", total), cards, id="tables")


def _scored_in(line: Line) -> str:
    usual = PRESETS[line["preset"]].get(len(line["levels"]), {})
    tally = line["options"].get("tally", usual.get("tally", "points"))
    return "points" if tally == "points" else "rounds"


def _card(line: Line) -> Markup:
    figures: list[tuple[str, int | str]] = [("played", line["played"])]
    if line["won"] or line["lost"]:
        figures += [("won", line["won"]), ("lost", line["lost"])]
        figures += [("streak", sentences.streak(line["streak"]))]
        figures += [(_scored_in(line), sentences.scores([line["points"], line["against"]]))]
    if line["graded"]:
        figures += [("old-accuracy", percent(line["accuracy"] / 100))]
    return el("div.card", el("p", sentences.table_line(line)), widgets.figures(figures))
