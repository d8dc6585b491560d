"""The review screen's markup."""

from doublesix_page.board import tiles
from doublesix_page.board.ends import open_ends
from doublesix_page.messages import Frame
from doublesix_page.storage.form import choices_needed
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, npgettext, pgettext
from doublesix_page.words.characters import character
from doublesix_page.words.coaching import rating_figure
from doublesix_page.words.currency import Currency
from doublesix_page.words.formats import percent
from doublesix_page.words.moves import round_name
from doublesix_page.words.names import seat_name, seat_title, titled

from . import sentences
from .card import card, chip, opening
from .chart import swing_chart
from .study import Study


def _heading(app: App, about: str = "") -> Markup:
    return el(
        "div.heading",
        widgets.icon_button("back", _("Back"), app.up, id="back"),
        el("div", el("h1", _("Review"), tabindex=-1), bool(about) and el("p", about)),
    )


def waiting(app: App) -> Markup:
    return el(
        "main.splash", _heading(app), el("p", _("Getting the game ready…")), id="review-waiting"
    )


def screen(review: Study) -> Markup:
    frames = review.frames
    position, decision = frames["frames"][review.step], review.decision()
    compared = {"best": decision["best_parts"]} if decision else {}
    if decision and decision["verdict"] != "best":
        compared["played"] = decision["played_parts"]
    board, graded = review.board, frames["graded"]
    hands = _hands(review, position, compared["best"]["tile"] if compared else "")
    felt = el(
        "div.review-felt" + ".replay" * (not graded) + ".large-set" * (frames["rules"]["top"] > 6),
        el("header", _heading(review.app, _opponents(review)), _round_picker(review)),
        graded and opening(review),
        board.replay(review.app, frames, review.step, review.match["seat"], compared),
        not board.has_seats and hands,
        _stepper(review, position),
    )
    notes = el(
        "div.review-notes",
        card(review),
        not graded
        and el(
            "p",
            _("Choices are not graded in this game, so this is a replay with the hands face up."),
            id="not-graded",
        ),
        board.has_seats and el("div.panel.large-set.in-numerals", hands),
        graded and _round_summary(review),
        review.grading.whole and _match_summary(review),
        _choices(review),
    )
    return el("main.review", felt, notes, id="review-screen")


def _opponents(review: Study) -> str:
    """The computers on the other sides. People are named by their hands."""
    frames = review.frames
    sides = [player["side"] for player in frames["players"]]
    against = [seat for seat, side in enumerate(sides) if side != sides[review.match["seat"]]]
    computers = [who for who in [character(frames, seat) for seat in against] if who]
    return _("Against {name}", name=titled(computers)) if len(computers) == len(against) else ""


def _round_picker(review: Study) -> Markup:
    number = review.frames["round"]
    if not review.grading.whole:
        return el("p", round_name(number))
    choices = [(other, round_name(other)) for other in review.frames["rounds"]]
    return widgets.select(_("Showing"), choices, number, review.go_to, id="round")


def _hands(review: Study, position: Frame, best_tile: str) -> Markup:
    frames = review.frames
    rows = []
    for seat, hand in enumerate(position["hands"]):
        if review.face_up or seat == review.grading.seat:
            shown: Child = [
                tiles.small(tile, ".hinted" * (tile == best_tile)) for tile in hand[::-1]
            ]
        else:
            backs = Markup("<i></i>" * len(hand))
            unit = widgets.unit(npgettext("unit", "tile", "tiles", len(hand)))
            shown = el("span.backs", backs, len(hand), unit)
        rows.append(el("li", el("bdi", seat_name(frames, seat)), el("span.tiles", shown)))
    return el("ul.hands", rows, id="review-hands")


def _stepper(review: Study, position: Frame) -> Markup:
    step, last = review.step, len(review.frames["log"])
    steps = (("first", 0), ("back", step - 1), ("next", step + 1), ("last", last))
    buttons = [
        widgets.icon_button(
            name, sentences.STEPS[name], bound(review.show_step, to), id="step-" + name
        )
        for name, to in steps
    ]
    return el(
        "div.stepper",
        buttons[:2],
        el("span.open-ends") if review.board.lists_ends else open_ends(position),
        buttons[2:],
    )


def _match_summary(review: Study) -> Child:
    summary, rounds = review.grading.summary, list(review.grading.rounds.values())
    if not summary:
        return None
    frames, accuracy, rating = review.frames, summary["accuracy"], summary["rating"]
    currency = Currency(frames["rules"])
    figures = [
        ("lost-points", currency.loss(sum([one["lost"] for one in rounds]))),
        ("luck", currency.margin(sum([one["luck"] for one in rounds]))),
    ]
    needed = choices_needed(frames["preset"], summary["choices"], summary["share"])
    if needed or accuracy is None:
        rating, key = None, sentences.too_few(summary["choices"], needed)
    else:
        figures.insert(0, ("accuracy", percent(accuracy / 100)))
        key = sentences.accuracy_key(summary["rated"])
    if rating:
        figures.append(("rating", rating_figure(rating[0], rating[1])))
    slips = [
        el(
            "li",
            el("p", el("b", sentences.place(slip)), " ", sentences.slip(review.frames, slip)),
            el(
                "div.row.small",
                el("button", _("Show"), on=bound(review.show_decision, slip)),
                el("button", _("Try it again from here"), on=bound(review.try_again, slip)),
            ),
        )
        for slip in summary["costliest"]
    ]
    costliest = (
        [el("h3", _("Costliest moves")), el("ol.slips", slips)]
        if slips
        else el("p", _("Master found no mistakes."))
    )
    return el(
        "section.panel",
        el("h2", _("The match")),
        widgets.figures(figures),
        rating and el("p", sentences.played_like(review.frames, review.grading.seat, rating[2])),
        el("p.quiet", key, id="accuracy-key"),
        costliest,
        id="match-summary",
    )


def _round_summary(review: Study) -> Child:
    number, currency = review.frames["round"], Currency(review.frames["rules"])
    graded, decisions = review.grading.rounds.get(number), review.grading.in_round(number)
    lines = [
        el(
            "li",
            el(
                "button",
                el("span", sentences.decision_line(decision, currency)),
                chip(decision),
                on=bound(review.show_decision, decision),
                aria_current="step" if decision["move"] == review.step + 1 else None,
            ),
        )
        for decision in decisions
    ]
    own = [entry for entry in review.frames["log"] if entry["seat"] == review.grading.seat]
    drew = any(entry["parts"]["kind"] == "draw" for entry in own)
    whole = graded and [
        swing_chart(graded["swing"], decisions, review.step, currency, review.show_decision),
        el("p.quiet", sentences.chart_key(currency)),
        widgets.figures(
            [
                ("margin", currency.margin(graded["margin"])),
                ("deal-luck", currency.margin(graded["deal_luck"])),
            ]
            + [("draw-luck", currency.margin(graded["draw_luck"]))] * drew
            + [("lost-points", currency.loss(graded["lost"]))]
        ),
    ]
    listed = (
        el("ol.decisions", lines)
        if lines
        else bool(graded) and el("p", _("Every move in this round was forced."))
    )
    if not graded and not lines:
        return None
    return el("section.panel", el("h2", round_name(number)), whole, listed, id="round-summary")


def _choices(review: Study) -> Markup:
    app, frames = review.app, review.frames
    seats = [(seat, seat_title(frames, seat)) for seat in range(len(frames["players"]))]
    swaps = [
        el(
            "button.swap",
            sentences.play_as(frames, seat),
            on=bound(review.replay, 0, seat, frames),
        )
        for seat in range(len(seats))
        if seat != review.match["seat"] and frames["seal"]
    ]
    shareable = frames["seed"] and not frames["one_round"]
    return el(
        "section.panel",
        widgets.switch(
            _("All hands face up"),
            _("Off shows the round as this seat saw it."),
            review.face_up,
            review.show_hands,
            id="face-up",
        ),
        frames["graded"]
        and widgets.select(
            pgettext("seat to grade", "Grade"),
            seats,
            review.grading.seat,
            review.pick_seat,
            id="graded-seat",
        ),
        el(
            "div.list",
            swaps,
            el(
                "button",
                _("Check the deal"),
                on=bound(app.go, "deal-check", frames, frames["seal"]),
            ),
            bool(shareable)
            and el(
                "button",
                _("Share this deal"),
                on=bound(app.go, "share", frames, review.match["seat"]),
            ),
        ),
    )
