"""The score, as that table keeps it: a bar, a pad of two columns, marks, or a peg board."""

from doublesix_page.messages import State, TableRules
from doublesix_page.type_names import Any
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, npgettext, pgettext
from doublesix_page.words.names import own_seat, side_name

from ..play import Play

MOST_MARKS = 10
MOST_HOLES = 121  # twice round a cribbage board
PAD_LINES = 5
_LAP = 60  # holes, before the last one that stands alone
_boards: dict[tuple[int, int], str] = {}


def _look(state: State) -> str:
    rules, sides = state["rules"], len(state["scores"])
    if rules["pays"] == "round" and rules["target"] <= MOST_MARKS:
        return "marks"
    if rules["pays"] == "nothing" and rules["target"] <= MOST_HOLES:
        return "pegs"
    if state["one_round"]:
        return "totals"  # there is no target to fill towards
    if sides > 2:
        return "meters"
    # Where the turn passes to the right, the score is written down round by round.
    return "bar" if rules["clockwise"] else "pad"


def score(play: Play) -> Markup:
    """Figures may lag while a round is counted; `data-score` never does."""
    state = play.state
    rules, shown = state["rules"], play.ending_pace.scores(state)
    look = _look(state)
    own = own_seat(state)
    first = 0 if own is None else state["players"][own]["side"]
    order = [(first + step) % len(shown) for step in range(len(shown))]
    cells = [
        el(
            "div.side" + ".counted" * _being_counted(play, side),
            el("bdi", _name(state, side)),
            look == "pad" and _entries(play, side),
            el(
                "b.score",
                shown[side],
                widgets.unit(_unit(rules, shown[side])),
                data_side=side,
                data_score=state["scores"][side],
            ),
            _progress(play, look, side, shown[side]),
        )
        for side in order
    ]
    if look == "bar":
        cells.insert(1, el("span.goal", rules["target"], aria_hidden="true"))
    return el(
        "div.score-place",
        el(f"div.scores.{look}-look", cells, data_sides=len(shown)),
        role="group",
        aria_label=_("Score"),
        id="score",
    )


def _being_counted(play: Play, side: int) -> bool:
    ending = play.state["ending"]
    return play.ending_pace.stage() == "counting" and bool(ending and ending["gains"][side])


def _name(state: State, side: int) -> str:
    own = own_seat(state)
    if own is None or not state["rules"]["partners"]:
        return side_name(state, side)
    ours = state["players"][own]["side"] == side
    return pgettext("side", "Us") if ours else pgettext("side", "Them")


def _unit(rules: TableRules, count: int) -> str:
    if rules["pays"] == "round":
        return npgettext("unit", "round", "rounds", count)
    return npgettext("unit", "point", "points", count)


def _progress(play: Play, look: str, side: int, points: int) -> Any:
    state = play.state
    target = state["rules"]["target"]
    if look == "marks":
        return _marks(play, side, points)
    if look == "pegs":
        return _pegs(state, side, points)
    if look == "totals":
        return None
    filled = el("rect", width=f"{min(points * 100 // target, 100)}%", height="100%")
    return el("svg.meter", filled, aria_hidden="true")


def _entries(play: Play, side: int) -> Markup:
    """The latest rounds, as written on the pad."""
    sheet = play.state["sheet"]
    if play.ending_pace.stage() in ("falling", "turning"):
        sheet = sheet[:-1]
    made = [line["points"][side] for line in sheet[-PAD_LINES:]]
    written = [el("span.made", points) if points else el("span", "\u2013") for points in made]
    return el("span.entries", written, aria_hidden="true")


def _marks(play: Play, side: int, won: int) -> Markup:
    """Those that a reset has just taken stay, struck out, until the next deal."""
    state = play.state
    wiped = state["ending"] and state["ending"]["wiped"]
    struck = wiped[side] if wiped and play.ending_pace.stage() in ("wiping", "") else 0
    marks = [
        el("i.won" if place < won else "i.struck" if place < struck else "i")
        for place in range(state["rules"]["target"])
    ]
    return el("span.marks", marks, aria_hidden="true")


def _hole(number: int, across: int, target: int) -> tuple[float, float]:
    """Up one row and back down the next, in fives. Hole 0 is the start, and the target is alone."""
    if number == target:
        return across + across // 5 * 0.5 + 1.4, 0.9
    if number == 0:
        return 0.7, 0.9
    row, place = divmod(number - 1, across)
    place = across - 1 - place if row % 2 else place
    return 2 + place + place // 5 * 0.5 - 0.2, 0.9 + row * 1.3


def _pegs(state: State, side: int, points: int) -> Markup:
    """Two pegs, as in the pub: the one behind shows where the last score began."""
    target, across = state["rules"]["target"], _LAP // len(state["scores"])
    if (across, target) not in _boards:
        holes = [_hole(number, across, target) for number in range(1, target + 1)]
        _boards[across, target] = "".join([f"M{x:.1f} {y:.1f}h.001" for x, y in holes])
    scored = [
        entry["points"]
        for entry in state["log"]
        if "points" in entry and state["players"][entry["seat"]]["side"] == side
    ]
    behind = state["scores"][side] - (scored[-1] if scored else 0)
    pegs = []
    for name, number in (("behind", behind), ("peg", points)):
        x, y = _hole(number, across, target)
        pegs.append(el("circle." + name, cx=f"{x:.1f}", cy=f"{y:.1f}", r=0.75))
    width = _hole(target, across, target)[0] + 0.9
    height = _hole(max(target - 1, 1), across, target)[1] + 0.9
    return el(
        "svg.pegs",
        el("path", d=_boards[across, target]),
        pegs,
        viewBox=f"0 0 {width:.1f} {height:.1f}",
        aria_hidden="true",
    )
