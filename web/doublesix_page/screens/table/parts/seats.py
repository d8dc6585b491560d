"""Each seat's name, score and tiles."""

from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _, npgettext
from doublesix_page.words.names import seat_name

from .. import sentences
from ..play import Play
from . import dialogs

# Clockwise from the seat at the bottom, which puts a partner opposite.
_PLACES = {2: ("top",), 3: ("left", "right"), 4: ("left", "top", "right")}
MOST_BACKS = 7


def other_seats(play: Play) -> Markup:
    count = len(play.state["players"])
    plates = [
        plate(play, (play.anchor + step + 1) % count, place)
        for step, place in enumerate(_PLACES[count])
    ]
    return el("div.seats", plates)


def plate(play: Play, seat: int, place: str) -> Markup:
    state = play.state
    side, count = state["players"][seat]["side"], state["tiles"][seat]
    score, hooked = state["scores"][side], side == seat
    backs = Markup("<i></i>" * min(count, MOST_BACKS))
    tracked = state["notes"][seat] if play.app.settings["passes"] and state["notes"] else []
    last = state["log"][-1] if state["log"] else None
    news = last and last["seat"] == seat and (seat != state["seat"] or "points" in last)
    call = sentences.call(last) if last and news else ""
    partner = seat != play.anchor and side == state["players"][play.anchor]["side"]
    return el(
        f"div.seat.{place}" + ".to-move" * (state["turn"] == seat),
        play.sitting.emblem(seat),
        el("bdi.name", seat_name(state, seat)),
        el(
            "b.score",
            score,
            widgets.unit(npgettext("unit", "point", "points", score)),
            data_side=side if hooked else None,
            data_score=score if hooked else None,
        ),
        el("span.backs", backs, count, widgets.unit(npgettext("unit", "tile", "tiles", count))),
        partner and el("span.partner", _("partner")),
        bool(tracked)
        and el(
            "button.notes",
            [el("span", sentences.short_note(note), " ") for note in tracked],
            on=bound(dialogs.open_notes, play),
        ),
        bool(call) and el("span.call", call, id=f"call-{len(state['log'])}", aria_hidden="true"),
        id=f"seat-{seat}",
    )
