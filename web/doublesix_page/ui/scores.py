"""The score, as each table keeps it: a bar, a pad of two columns, marks, pegs or houses."""

from doublesix_page.messages import TableRules
from doublesix_page.words import _, npgettext

from . import widgets
from .markup import Markup, el

MOST_MARKS = 10
MOST_HOLES = 121  # twice round a cribbage board
PAD_LINES = 5
HOUSE, MOST_HOUSES = 50, 6
# A house's ten strokes of five points: a large cross, then a small one in each of its corners.
_STROKES = ["m10 0v20", "m0 10h20"] + [
    stroke
    for x, y in ((2, 2), (13, 2), (2, 13), (13, 13))
    for stroke in (f"m{x} {y}l5 5", f"m{x + 5} {y}l-5 5")
]
_LAP = 60  # holes, before the last one that stands alone
_boards: dict[tuple[int, int], str] = {}


class Side:
    """One side's score. Set whichever of the further attributes apply."""

    def __init__(self, number: int, name: str, score: int, rounds: list[int]) -> None:
        """`rounds` has what it made in each finished round."""
        self.number, self.name, self.score, self.rounds = number, name, score, rounds
        self.shown = score  # it lags while a round is counted up; `data-score` never does
        self.counted = False  # it is being counted up
        self.struck = 0  # marks that a reset has just taken
        self.last = 0  # its latest score, for the peg behind


def look_for(rules: TableRules, sides: int, one_round: bool = False) -> str:
    if rules["pays"] == "round" and rules["target"] <= MOST_MARKS:
        return "marks"
    if rules["pays"] == "nothing" and rules["target"] <= MOST_HOLES:
        return "pegs"
    if rules["houses"] and 0 < rules["target"] <= HOUSE * MOST_HOUSES:
        return "houses"
    if one_round or not rules["target"]:
        return "totals"  # there is no target to fill towards
    if sides > 2:
        return "meters"
    # Pairs who score only when a round ends write it down round by round.
    return "pad" if rules["partners"] and not rules["fives"] else "bar"


def scores(rules: TableRules, sides: list[Side], one_round: bool = False) -> Markup:
    """The first side is drawn as the reader's own."""
    look = look_for(rules, len(sides), one_round)
    cells = [
        el(
            "div.side" + ".counted" * side.counted,
            el("bdi", side.name),
            look == "pad" and _entries(side),
            el(
                "b.score",
                side.shown,
                widgets.unit(_unit(rules, side.shown)),
                data_side=side.number,
                data_score=side.score,
            ),
            bool(rules["entry"])
            and not side.shown
            and el("span.entry", _("Needs {points} to get in", points=rules["entry"])),
            _progress(look, side, rules["target"], len(sides)),
        )
        for side in sides
    ]
    if look == "bar":
        cells.insert(1, el("span.goal", rules["target"], aria_hidden="true"))
    return el(f"div.scores.{look}-look", cells, data_sides=len(sides))


def _unit(rules: TableRules, count: int) -> str:
    if rules["pays"] == "round" and rules["finishes"] == "plain":
        return npgettext("unit", "round", "rounds", count)
    return npgettext("unit", "point", "points", count)


def _progress(look: str, side: Side, target: int, sides: int) -> Markup | None:
    if look == "marks":
        return _marks(side, target)
    if look == "pegs":
        return _pegs(side, target, _LAP // sides)
    if look == "houses":
        return _houses(side.shown, target)
    if look == "totals":
        return None
    filled = el("rect", width=f"{_within(side.shown, target) * 100 // target}%", height="100%")
    return el("svg.meter", filled, aria_hidden="true")


def _within(points: int, target: int) -> int:
    return max(0, min(points, target))


def _entries(side: Side) -> Markup:
    written = [
        el("span.made", points) if points else el("span", "\u2013")
        for points in side.rounds[-PAD_LINES:]
    ]
    return el("span.entries", written, aria_hidden="true")


def _marks(side: Side, target: int) -> Markup:
    marks = [
        el("i.won" if place < side.shown else "i.struck" if place < side.struck else "i")
        for place in range(target)
    ]
    return el("span.marks", marks, aria_hidden="true")


def _houses(points: int, target: int) -> Markup:
    """The large crosses still to come are faint."""
    count = min(-(-max(points, target) // HOUSE), MOST_HOUSES + 1)
    strokes = [f"M{26 * house + 1} 1{one}" for house in range(count) for one in _STROKES]
    crosses = [one for place, one in enumerate(strokes) if place % len(_STROKES) < 2]
    return el(
        "svg.houses",
        el("path.to-come", d="".join(crosses)),
        el("path", d="".join(strokes[: max(points, 0) // 5])),
        viewBox=f"0 0 {26 * count - 4} 22",
        preserveAspectRatio="xMinYMid",
        aria_hidden="true",
    )


def _hole(number: int, across: int, target: int) -> tuple[float, float]:
    """Up one row and back down the next, in fives. Hole 0 is the start, and the target is alone."""
    if number == target:
        return across + across // 5 * 0.5 + 1.4, 0.9
    if number == 0:
        return 0.7, 0.9
    row, place = divmod(number - 1, across)
    place = across - 1 - place if row % 2 else place
    return 2 + place + place // 5 * 0.5 - 0.2, 0.9 + row * 1.3


def _pegs(side: Side, target: int, across: int) -> Markup:
    """Two pegs, as in the pub: the one behind shows where the last score began."""
    if (across, target) not in _boards:
        holes = [_hole(number, across, target) for number in range(1, target + 1)]
        _boards[across, target] = "".join([f"M{x:.1f} {y:.1f}h.001" for x, y in holes])
    pegs = []
    for name, number in (("behind", side.score - side.last), ("peg", side.shown)):
        x, y = _hole(_within(number, target), across, target)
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
