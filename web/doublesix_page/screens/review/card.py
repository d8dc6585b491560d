"""The review's verdict, and the card about the move on show."""

from doublesix_page.board.compared_moves import sign
from doublesix_page.matches.motives import computer_partner
from doublesix_page.messages import GradedMove
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import N_, _
from doublesix_page.words.coaching import IDEAS, LESSONS
from doublesix_page.words.currency import Currency
from doublesix_page.words.formats import capitalised
from doublesix_page.words.moves import move_name
from doublesix_page.words.names import of_seat
from doublesix_page.words.phrases import phrased

from . import sentences
from .study import Study


def chip(decision: GradedMove) -> Markup:
    return el("b.verdict." + decision["verdict"], sentences.VERDICTS[decision["verdict"]])


def opening(review: Study) -> Markup:
    """One sentence on luck and skill. Until that is known, the latest grade and the progress."""
    grading = review.grading
    if grading.summary:
        return el("div.review-verdict", el("p", review.verdict(), id="review-verdict"))
    done = len(grading.decisions)
    if grading.running:
        button = el("button", _("Stop"), on=grading.cancel, id="stop-grading")
    else:
        button = el("button", _("Grade the moves"), on=grading.start, id="grade")
    bar = el("progress", max=max(grading.total, 1), value=done, aria_label=_("Moves graded"))
    latest = [
        el("span.latest", move_name(last["played_parts"]), " ", chip(last))
        for last in grading.decisions[-1:]
    ]
    told = el(
        "p", sentences.graded(done, grading.total), " ", latest if done < grading.total else ""
    )
    return el("div.review-verdict.grading", told, bar, button)


def card(review: Study) -> Markup:
    decision, slips = review.decision(), review.grading.slips()
    rank = slips.index(decision) if decision and decision in slips else None
    if rank is None:
        title = sentences.step(review.step, len(review.frames["log"]))
    else:
        title = sentences.rank(rank, len(slips))
    onward = len(slips) > (rank is not None) and el(
        "button.primary",
        _("Next mistake") if rank is not None else _("Costliest move"),
        on=review.show_next_slip,
        id="next-mistake",
    )
    lines = [el("p", line) for line in review.card_lines()]
    if decision and decision["verdict"] != "best":
        lines[0] = _key(decision)
    again = review.can_try() and el(
        "button", _("Try it again from here"), on=review.try_from_here, id="try-again"
    )
    idea = decision["idea"] if decision and rank is not None else None
    return el(
        "section.panel.move-card",
        el("div.step-head", el("h2", title), onward),
        decision and decision["verdict"] == "best" and chip(decision),
        lines,
        decision and _values(review, decision),
        el("div.row", again, _analyse(review)),
        idea and el("p.idea", el("b", IDEAS[idea]), " ", LESSONS[idea], id="idea"),
        _ask_partner(review),
        id="step-card",
    )


def _key(decision: GradedMove) -> Markup:
    """Which ghost is which."""
    signs = [
        el("svg", sign(role), viewBox="-.8 -.8 1.6 1.6", aria_hidden="true")
        for role in ("played", "best")
    ]
    return el(
        "ul.move-key",
        el("li", signs[0], el("span", sentences.played(decision)), chip(decision)),
        el("li", signs[1], el("span", sentences.better(decision))),
    )


def _analyse(review: Study) -> Child:
    frames, ahead = review.frames, review.frames["log"][review.step :]
    if not (frames["graded"] and ahead):
        return None
    you, other = N_("Analyse"), N_("Analyse from {name}'s seat")
    label = of_seat(frames, ahead[0]["seat"], you, other)
    return el("button", label, on=review.analyse, id="analyse-move")


def _values(review: Study, decision: GradedMove) -> Child:
    """Each move's final margin to be expected."""
    currency, rows, listed = Currency(review.frames["rules"]), [], []
    played = sentences.name_of(decision, decision["played"])
    for candidate in decision["candidates"]:
        name = phrased(candidate["name"])
        if name not in listed:
            listed.append(name)
            mark = name == played and el("small", " ", _("(played)"))
            figure = el("b", currency.value(candidate["value"]))
            rows.append(el("li", el("span", capitalised(name), mark), figure))
    label = _("What each move could expect of the round")
    return len(rows) > 1 and [el("small", label), el("ol.candidates", rows, id="candidates")]


def _ask_partner(review: Study) -> Child:
    """About the move on the card, if the partner chose it; at the round's end, about them all."""
    frames, step = review.frames, review.step
    partner = computer_partner(frames, review.match["seat"])
    ask = bound(review.app.go, "motives", frames, review.match["record"], partner)
    if partner is None:
        return None
    if step == len(frames["log"]):
        return el("button", _("Ask your partner"), on=ask, id="ask-partner")
    entry = frames["log"][step]
    chosen = entry["seat"] == partner and (entry["parts"]["tile"] or "lead_passed" in entry)
    label = _("Ask your partner why")
    return bool(chosen) and el("button", label, on=bound(ask, step + 1), id="ask-partner")
