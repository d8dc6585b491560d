"""The chart of how a round swung."""

from doublesix_page.messages import GradedMove
from doublesix_page.type_names import Handler
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words.currency import Currency
from doublesix_page.words.formats import signed

from . import sentences

WIDTH, HEIGHT, LEFT, EDGE = 320, 104, 30, 9
SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def swing_chart(
    swing: list[tuple[int, float]],
    decisions: list[GradedMove],
    step: int,
    currency: Currency,
    show: Handler,
) -> Markup:
    """The seat's expected margin after each move, with its slips marked."""
    furthest = int(max([abs(value) for _, value in swing]) + 0.99)
    reach = max(1, -(-furthest // currency.step)) * currency.step
    last = max(swing[-1][0], 1)

    def x(moves: float) -> float:
        return round(LEFT + moves / last * (WIDTH - LEFT - EDGE), 1)

    def y(value: float) -> float:
        return round(HEIGHT / 2 - value / reach * (HEIGHT / 2 - EDGE), 1)

    line = "L".join([f"{x(moves)} {y(value)}" for moves, value in swing])

    def mark(slip: GradedMove) -> Markup:
        across, down = x(slip["move"] - 1), y(slip["expected"])
        return el(
            "g.slip." + slip["verdict"],
            el("circle.reach", cx=across, cy=down, r=16),
            el("circle", cx=across, cy=down, r=8),
            el("text", SIGNS[slip["verdict"]], x=across, y=down + 3.5),
            on=bound(show, slip),
        )

    marks = [mark(decision) for decision in decisions if decision["verdict"] in SIGNS]
    scale = [
        [
            el("path.rule", d=f"M{LEFT} {y(value)}H{WIDTH - EDGE}"),
            el("text", signed(value), x=LEFT - 5, y=y(value) + 4),
        ]
        for value in (reach, 0, -reach)
    ]
    return el(
        "svg.chart",
        scale,
        el("path.area", d=f"M{x(swing[0][0])} {y(0)}L{line}V{y(0)}Z"),
        el("path.line", d="M" + line),
        el("path.cursor", d=f"M{x(step)} 0V{HEIGHT}"),
        marks,
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=sentences.swing([value for _, value in swing], currency),
        id="swing",
    )
