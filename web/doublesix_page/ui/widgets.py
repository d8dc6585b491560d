"""Controls that several screens share."""

from doublesix_page.type_names import Action, Any, Handler, Sequence
from doublesix_page.words import N_, Worded

from .markup import Child, Markup, bound, el

MAX_NAME = 20  # characters in a player's name
_ICONS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M17 5l-7 7 7 7M6 5v14",
    "last": "M7 5l7 7-7 7M18 5v14",
    "add": "M12 5v14M5 12h14",
    "close": "M6 6l12 12M18 6L6 18",
    "down": "M5 9l7 7 7-7",
    "up": "M5 15l7-7 7 7",
    "more": "M4 7h16M4 12h16M4 17h16",
    "hint": "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
    "undo": "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3",
    "odds": (
        "M18 5L6 19M5 7.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M14 16.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0"
    ),
    "smile": "M3 12a9 9 0 1018 0 9 9 0 10-18 0M8 14q4 5 8 0M9 9v1M15 9v1",
    "people": "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20c0-8 12-8 12 0M15 5c4 0 4 6 0 6M18 15q3 1 3 5",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "day": "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
    "puzzle": "M4 8h4.5a2.75 2.75 0 114 0H17v4a2.75 2.75 0 110 4v4H4z",
    "learn": "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv13",
    "record": "M5 20v-7M12 20V5M19 20V10",
    "past": "M12 7v5l3 2M3 12a9 9 0 1018 0 9 9 0 10-18 0",
    "scorepad": "M6 3h12v18H6zM6 8h12M12 8v13M8.5 12h1M14.5 12h1M8.5 16h1",
    "drill": "M3 12a9 9 0 1018 0 9 9 0 10-18 0M8 12a4 4 0 108 0 4 4 0 10-8 0M12 12h.01",
    "drill-count": "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
    "drill-read": "M2 12q10-13 20 0-10 13-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0",
    "drill-weigh": "M12 4v16M8 20h8M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z",
    "drill-lock": "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3M12 15v2",
    "check": "M5 13l4 4 10-10",
    "settings": (
        "M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 106 0 3 3 0 10-6 0M6 17a3 3 0 106 0 3 3 0 10-6 0"
    ),
}
_FIGURES = Worded(
    {
        "played": N_("Played", "figure"),
        "won": N_("Won", "figure"),
        "lost": N_("Lost", "figure"),
        "streak": N_("Streak", "figure"),
        "points": N_("Points", "figure"),
        "rounds": N_("Rounds", "figure"),
        "accuracy": N_("Accuracy", "figure"),
        "old-accuracy": N_("Accuracy (old scale)", "figure"),
        "rating": N_("Rating", "figure"),
        "choices": N_("Choices", "figure"),
        "lost-points": N_("Given away", "figure"),
        "luck": N_("Luck", "figure"),
        "margin": N_("Result", "figure"),
        "deal-luck": N_("Deal luck", "figure"),
        "draw-luck": N_("Draw luck", "figure"),
    }
)


def icon(name: str) -> Markup:
    return Markup(
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{_ICONS[name]}"/></svg>'
    )


def icon_button(name: str, label: str, action: Action, **attributes: Any) -> Markup:
    return el("button.round", icon(name), on=action, aria_label=label, title=label, **attributes)


def switch(label: str, about: str, value: bool, change: Handler, **attributes: Any) -> Markup:
    box = el("input", type="checkbox", role="switch", checked=value, change=change, **attributes)
    return el("label.field", el("span", label, bool(about) and el("small", about)), box)


def select(
    label: str,
    choices: Sequence[tuple[object, Child]],
    value: object,
    change: Handler,
    **attributes: Any,
) -> Markup:
    """`change` gets the chosen value itself, not its text."""
    values = {str(choice): choice for choice, _ in choices}
    options = [
        el("option", text, value=str(choice), selected=choice == value) for choice, text in choices
    ]
    menu = el("select", options, change=lambda text: change(values[text]), **attributes)
    return el("label.field", el("span", label), menu)


def segments(
    label: str, choices: Sequence[tuple[object, Child]], value: object, change: Handler
) -> Markup:
    buttons = [
        el("button", text, on=bound(change, choice), aria_pressed=truth(choice == value))
        for choice, text in choices
    ]
    group = el("div.segments", buttons, role="group", aria_label=label)
    return el("div.field", el("span", label, aria_hidden="true"), group)


def file_button(label: str, chosen: Handler, **attributes: Any) -> Markup:
    field = el("input.unseen", type="file", accept=".json,.txt", change=chosen, **attributes)
    return el("label.button", label, field)


def table(
    headings: list[str], rows: Sequence[Sequence[Child]], foot: Sequence[Child] | None = None
) -> Markup:
    def row(cells: Sequence[Child]) -> Markup:
        return el("tr", el("th", cells[0], scope="row"), [el("td", cell) for cell in cells[1:]])

    return el(
        "table",
        el("thead", el("tr", [el("th", heading, scope="col") for heading in headings])),
        el("tbody", [row(cells) for cells in rows]),
        foot and el("tfoot", row(foot)),
    )


def figures(named: Sequence[tuple[str, Child]]) -> Markup:
    pairs = [
        el("div", el("dt", _FIGURES[name]), el("dd", figure, data_figure=name))
        for name, figure in named
    ]
    return el("dl.figures", pairs)


def unit(word: str) -> Markup:
    """What a figure counts, for somebody who is listening."""
    return el("span.unseen", " ", word)


def truth(value: bool) -> str:
    return "true" if value else "false"
