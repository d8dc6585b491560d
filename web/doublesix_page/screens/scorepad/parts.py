"""What the pad shows whether or not a row is being entered."""

from doublesix_page.messages import TableRules
from doublesix_page.storage.pads import Pad, Row
from doublesix_page.type_names import Any, Callable
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.scores import Side, scores
from doublesix_page.words import N_, Worded, _
from doublesix_page.words.names import isolated

from . import sentences
from .terms import Terms

_FIRST_HINTS = Worded(
    {
        "round": N_("When a round ends, tap the side that won it."),
        "play": N_("Tap each score as it is made. Tap a name when somebody goes out."),
        "each": N_("When a round ends, tap a name and enter their points."),
    }
)


def header(app: App, title: str, about: str = "", *tools: Child) -> Markup:
    back = widgets.icon_button("back", _("Back"), app.up, id="back")
    return el("header", back, el("h1", title, about and el("small", about), tabindex=-1), tools)


def totals(pad: Pad, terms: Terms) -> Markup:
    sides, now = [], pad["standing"]["scores"]
    last = pad["rows"][-1] if pad["rows"] and not pad["waiting"] else None
    for number, name in enumerate(sentences.side_names(pad)):
        side = Side(number, name, now[number], [])
        gains = [row["gains"][number] for row in pad["rows"] if row["gains"]]
        side.last = ([0] + [gain for gain in gains if gain])[-1]
        # With no bar to show who is ahead, the lowest total is picked out.
        side.counted = terms.rules["lowest_wins"] and min(now) == side.score < max(now)
        if last and last["fate"] == "wiped":
            side.struck = _before_reset(pad["rows"], number)
        sides.append(side)
    drawn: Any = terms.rules | ({"target": 0} if terms.rules["lowest_wins"] else {})
    rules: TableRules = drawn
    return el(
        "div.pad-totals",
        scores(rules, sides),
        role="group",
        aria_label=_("Score"),
        aria_busy=widgets.truth(pad["waiting"] and bool(pad["rows"])),
        id="score",
    )


def _before_reset(rows: list[Row], side: int) -> int:
    resets = [-1] + [at for at, row in enumerate(rows) if row["fate"] == "wiped"]
    return sum([row["gains"][side] for row in rows[resets[-2] + 1 :]])


def sheet(pad: Pad, terms: Terms, correct: Callable[..., None]) -> Markup:
    """The rows, on paper. Each is a button that corrects it."""
    names = sentences.side_names(pad)
    narrow = [isolated(name) or str(seat + 1) for seat, name in enumerate(pad["names"])]
    headings = [el("bdi", name) for name in (narrow if terms.sides > 4 else names)]
    head = el("div.pad-row.head", el("i"), headings, aria_hidden="true")
    lines, before = [], 0
    for row in pad["rows"]:
        said = sentences.details(row, terms.rules)
        # It stands under its figure, where the columns are wide enough.
        under = row["side"] if terms.sides <= 3 and row["kind"] != "tie" else None
        note = said and el("small", said)
        button = el(
            "button.pad-row" + ".pending" * (not row["round"]) + ".void" * bool(row["fate"]),
            el(
                "i", widgets.unit(_("Correct a row") + ": "), row["round"] > before and row["round"]
            ),
            [
                el(
                    "span",
                    figure and widgets.unit(names[side]),
                    el("b", figure),
                    side == under and note,
                    on=bound(correct, row, side),
                )
                for side, figure in enumerate(figures(row, terms.sides))
            ],
            under is None and note,
            on=bound(correct, row),
            data_row=row["id"],
            id=f"row-{row['id']}",
        )
        lines.append(el("li", button))
        before = max(before, row["round"])
    hint = _("Tap a row to correct it.") if lines else _FIRST_HINTS[terms.kind]
    return el(
        "section.pad-sheet",
        head,
        el("ol", lines),
        len(lines) < 3 and el("p", hint),
        aria_label=_("Rounds"),
        data_sides=terms.sides,
        id="sheet",
    )


def figures(row: Row, sides: int) -> list[str]:
    """What the row paid each side; or what was written, if that is not yet known or was lost."""
    if row["kind"] == "each":
        return ["" if count is None else str(count) for count in row["points"]]
    shown = ["\u2013" if row["kind"] == "tie" else ""] * sides
    if row["kind"] != "tie":
        paid = row["gains"][row["side"]] if row["gains"] else 0
        written = row["points"][0] if row["points"] else None
        if not paid and (row["fate"] or not row["round"]):
            shown[row["side"]] = "\u2713" if written is None else str(written)
        else:
            shown[row["side"]] = str(paid)
    return [text.replace("-", "\u2212") for text in shown]
