"""The end of a round where everybody adds their own pips: the table, lowest total first."""

from doublesix_page.board import tiles
from doublesix_page.board.totals import crown, leaders
from doublesix_page.messages import Ending, State
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _
from doublesix_page.words.names import is_you, seat_name


def standings(state: State, ending: Ending, shown: list[int]) -> Markup:
    """`shown` has the totals as far as they have been counted."""
    whole = not state["one_round"]  # a single round goes by its own pips, whatever the totals
    totals = state["scores"] if whole else ending["gains"]
    ahead = [state["winner"]] if state["over"] else leaders(totals)
    rows = [
        el(
            "tr" + ".ahead" * (seat in ahead) + ".mine" * is_you(state, seat),
            el(
                "th",
                el("span", seat in ahead and crown(), el("bdi", seat_name(state, seat))),
                scope="row",
            ),
            el(
                "td",
                el(
                    "span.tiles",
                    [tiles.small(one) for one in ending["hands"][seat]] or _("went out"),
                ),
            ),
            el("td", el("span.figure", f"+{ending['gains'][seat]}")),
            whole and el("td", el("b", shown[seat])),
        )
        for _total, seat in sorted([(total, seat) for seat, total in enumerate(totals)])
    ]
    headings = [
        el("th", _("Lowest total wins") if whole else _("Player"), scope="col", colspan=2),
        el("th", _("Round"), scope="col"),
        whole and el("th", _("Total"), scope="col"),
    ]
    return el("table.standings", el("thead", el("tr", headings)), el("tbody", rows), id="sum")
