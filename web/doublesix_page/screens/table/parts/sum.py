"""The hands turned over at the end of a round, and the sum that they come to."""

from doublesix_page.board import tiles
from doublesix_page.messages import Ending, State
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.words import _, ngettext, sums
from doublesix_page.words.formats import signed
from doublesix_page.words.names import is_you, seat_name, side_name, subjects


def round_sum(state: State, ending: Ending) -> Markup:
    """The hands that are paid come last, next to what they add up to."""
    award = ending["award"]
    counted = award["counted"] if award else []
    seats = [seat for seat in range(len(ending["hands"])) if seat not in counted] + counted
    hands = [_hand(state, ending, seat, seat in counted) for seat in seats]
    paid = sums.total(state, ending)
    lines = [_line("li.line", label, points) for label, points in sums.sum_lines(state, ending)]
    if paid:
        lines.append(_line("li.total", _paid_to(state, paid[0]), paid[1]))
    lines += [_line("li.aside", label, points) for label, points in sums.other_lines(state, ending)]
    return el("ul.sum", hands, lines, id="sum")


def _hand(state: State, ending: Ending, seat: int, counted: bool) -> Markup:
    award, hand = ending["award"], ending["hands"][seat]
    blocked = award and award["blocker"] == seat and state["rules"]["blocked"] == "blocker"
    return el(
        "li.left-in-hand" + ".paid" * counted,
        el(
            "span.holder",
            el("bdi", seat_name(state, seat)),
            bool(blocked) and el("small", _("blocker")),
        ),
        el("span.tiles", [tiles.small(tile) for tile in hand] or _("went out")),
        bool(hand) and _pips(state, ending, seat, counted),
    )


def _pips(state: State, ending: Ending, seat: int, counted: bool) -> Child:
    """Only where pips decide something. Those that are not paid have no plus."""
    award = ending["award"]
    if not award or state["rules"]["pays"] == "nothing":
        return None
    held = award["held"][seat]
    figure = signed(held) if counted else held
    return el("span.figure", ngettext("{figure} pip", "{figure} pips", held, figure=figure))


def _line(row: str, label: str, points: int) -> Markup:
    return el(row, el("span", label), " ", el("span.figure", signed(points)))


def _paid_to(state: State, side: int) -> str:
    if is_you(state, side):
        return _("You score")
    name = side_name(state, side)
    return ngettext("{side} scores", "{side} score", subjects(state, side), side=name)
