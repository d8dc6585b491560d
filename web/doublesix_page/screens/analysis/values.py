"""Master's view of a position: each move with its value, and the odds."""

from doublesix_page.board import tiles
from doublesix_page.board.odds import odds_grid
from doublesix_page.messages import Analysed, Known, Locking, Weighed
from doublesix_page.type_names import Handler
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, ngettext
from doublesix_page.words.coaching import what_it_does
from doublesix_page.words.currency import Currency
from doublesix_page.words.formats import capitalised, number, percent
from doublesix_page.words.names import seat_name
from doublesix_page.words.phrases import phrased

from .entry import Entry
from .seating import labelled, others, spoken_of


def values(entry: Entry, board: Known, make: Handler, answer: str) -> list[Child]:
    """`answer` is the move that was given to a question."""
    analysis = entry.analysis
    if not analysis:
        return [el("p", _("Thinking…"), id="analysis-thinking")]
    rows = [_row(board, analysis, one, make, answer) for one in analysis["candidates"]]
    longer = entry.can_think_longer() and el(
        "button",
        _("Thinking…") if entry.thinking() else _("Think longer"),
        on=entry.think_longer,
        id="think-longer",
    )
    basis = el("p.quiet", _key(board, analysis), id="analysis-basis")
    return [el("ol.values", rows, id="analysis-values"), basis, longer]


def odds(board: Known, analysis: Analysed) -> Markup:
    table = labelled(board) if len(others(board)) > 1 else spoken_of(board)
    grid = odds_grid(table, analysis["odds"], others(board))
    return el("section.panel", el("h2", _("Odds")), grid, id="analysis-odds")


def verdict(board: Known, analysis: Analysed, answer: str = "") -> str:
    best, close = analysis["candidates"][0], _level_with_best(analysis)
    name = phrased(best["name"])
    given = [one for one in analysis["candidates"] if one["name"] == _name_of(board, answer)]
    if given and given[0] is best:
        return _("Master agrees with you.")
    if given and given[0] in close:
        return _("Your answer is level with the best.")
    if len(analysis["candidates"]) == 1:
        return _("There is only one move.")
    if close and not given:
        return (
            _("It is too close to call.")
            if not analysis["exact"]
            else _("The best moves are level.")
        )
    return _("Master prefers {move}.", move=name)


def _name_of(board: Known, move: str) -> object:
    return next(
        iter([one["name"] for one in board["offers"] if one["parts"]["text"] == move]), None
    )


def _level_with_best(analysis: Analysed) -> list[Weighed]:
    return [one for one in analysis["candidates"][1:] if one["level"]]


def _row(board: Known, analysis: Analysed, one: Weighed, make: Handler, answer: str) -> Markup:
    currency, parts, close = Currency(board["rules"]), one["parts"], _level_with_best(analysis)
    chip: Child = None
    if one in close or (close and one is analysis["candidates"][0]):
        chip = el("b.verdict.fine", _("Level"))
    elif one is analysis["candidates"][0] and len(analysis["candidates"]) > 1:
        chip = el("b.verdict.best", _("Best"))
    error = bool(one["error"]) and el("small", "\u00a0±\u00a0", currency.error(one["error"]))
    head = el(
        "button",
        bool(parts["tile"]) and el("span.small-tile", tiles.picture(parts["tile"], False)),
        el("span.move", capitalised(phrased(one["name"])), " ", chip),
        el("span.value", currency.value(one["value"]), error),
        on=bound(make, parts),
        data_candidate=parts["text"],
        id="value-" + parts["text"].replace(" ", ""),
    )
    yours = one["name"] == _name_of(board, answer) and el("b", _("Your answer."), " ")
    reason = el("p", yours, what_it_does(one["phrase"], spoken_of(board)))
    return el("li", head, reason, "lock" in one and _lock(board, one["lock"]))


def _lock(board: Known, lock: Locking) -> Markup:
    currency, table = Currency(board["rules"]), labelled(board)
    figures = [(_("You win the count"), percent(lock["won"]))]
    figures += [(_("If you win it"), currency.margin(lock["gain"]))] * bool(lock["won"])
    figures += [(_("If you lose it"), currency.margin(-lock["cost"]))] * bool(lock["lost"])
    seats = [board["position"]["seat"]] + others(board)
    held = " · ".join(
        [f"{seat_name(table, seat)}\u00a0{number(lock['pips'][seat])}" for seat in seats]
    )
    return el(
        "div.lock",
        el("dl.figures", [el("div", el("dt", name), el("dd", figure)) for name, figure in figures]),
        el("p.quiet", _("Pips to expect at the count: {hands}", hands=held)),
    )


def _key(board: Known, analysis: Analysed) -> str:
    if Currency(board["rules"]).rounds:
        meaning = _("A value is what you can expect of the round, in rounds.")
    else:
        meaning = _("A value is the points that you can expect to win the round by.")
    if analysis["exact"]:
        return meaning + " " + _("These are worked out exactly.")
    deals = analysis["deals"]
    basis = ngettext(
        "Each move was tried in {deals} deal, and ± is the standard error.",
        "Each move was tried in {deals} deals, and ± is the standard error.",
        deals,
        deals=number(deals),
    )
    return meaning + " " + basis
