"""The score."""

from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import npgettext
from doublesix_page.words.names import side_name

from ..play import Play


def score(play: Play) -> Markup:
    state = play.state
    sides = [
        el(
            "p",
            el("bdi", side_name(state, side)),
            el(
                "b.score",
                points,
                widgets.unit(npgettext("unit", "point", "points", points)),
                data_side=side,
                data_score=points,
            ),
        )
        for side, points in enumerate(state["scores"])
    ]
    return el("div.score-place", sides, id="score")
