"""The end of a try: how it compares with the round as first played, and the way back."""

from doublesix_page.messages import Heading, State
from doublesix_page.type_names import TYPE_CHECKING
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _
from doublesix_page.words.currency import Currency

if TYPE_CHECKING:
    from doublesix_page.storage.types import Origin


def round_margin(table: Heading, gains: list[int], seat: int) -> float:
    """As a review counts it. More is better, even where the lowest total wins."""
    own = gains[table["players"][seat]["side"]]
    margin = own - (sum(gains) - own) / (len(gains) - 1)
    return -margin if table["lowest_wins"] else margin


def epilogue(app: App, origin: "Origin", state: State) -> tuple[str, Markup]:
    ending, then, line = state["ending"], origin["margin"], ""
    if ending and then is not None and state["resigned"] is None:
        now = round_margin(state, ending["gains"], origin["tried_seat"])
        line = _comparison(Currency(state["rules"]), now, then)

    def back() -> None:
        app.show_menu()
        number = None if origin["whole"] else origin["round"]
        app.go("review", origin, number, (origin["round"], origin["moves"]))

    return line, el("button.primary", _("Back to the review"), on=back, id="back-to-review")


def _comparison(currency: Currency, now: float, then: float) -> str:
    ours, first = currency.margin(now), currency.margin(then)
    if ours == first:
        return _("The same result as the first time: {now}.", now=ours)
    if now > then:
        return _("Better than the first time: {now} instead of {then}.", now=ours, then=first)
    return _("Worse than the first time: {now} instead of {then}.", now=ours, then=first)
