"""A seat's total, in a game that the lowest wins."""

from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, npgettext, pgettext

_CROWN = Markup(
    '<svg class="crown" viewBox="0 0 16 12" aria-hidden="true">'
    '<path d="M0 2l4.5 3L8 0l3.5 5L16 2l-2 10H2z"/></svg>'
)


def total(seat: int, shown: list[int], score: int | None = None) -> Markup:
    """`shown` may lag while a round is counted. With the true `score`, it carries the hooks."""
    unit = widgets.unit(npgettext("unit", "point", "points", shown[seat]))
    side = None if score is None else seat
    return el(
        "span.seat-total",
        seat in leaders(shown) and crown(),
        el("b", shown[seat], unit, data_side=side, data_score=score),
        el("small", pgettext("points", "pts"), aria_hidden="true"),
    )


def crown() -> list[Markup]:
    return [_CROWN, el("span.unseen", _("In the lead."))]


def leaders(scores: list[int]) -> list[int]:
    """The seats on the lowest total, unless everybody is."""
    lowest = [seat for seat, score in enumerate(scores) if score == min(scores)]
    return lowest if len(lowest) < len(scores) else []
