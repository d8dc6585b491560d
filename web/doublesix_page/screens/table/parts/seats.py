"""Each seat: a face, a name, and the backs of its tiles."""

from doublesix_page.board import tiles
from doublesix_page.board.totals import total
from doublesix_page.messages import State
from doublesix_page.ui import faces, widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, npgettext
from doublesix_page.words.characters import character
from doublesix_page.words.names import LEVEL_NAMES, player_name, seat_name

from .. import sentences
from ..play import Play
from . import calls, dialogs

# Clockwise from the seat at the bottom, which puts a partner opposite.
_PLACES = {2: ("top",), 3: ("left", "right"), 4: ("left", "top", "right")}
MOST_BACKS = 10


def round_the_table(state: State, anchor: int) -> list[int]:
    """The other seats, from the left of the one at the bottom to its right."""
    count = len(state["players"])
    seats = [(anchor + step) % count for step in range(1, count)]
    return seats if state["rules"]["clockwise"] else seats[::-1]


def shows_totals(state: State) -> bool:
    """With no target to fill towards, each seat wears its total until the round ends."""
    return state["lowest_wins"] and not state["ending"]


def other_seats(play: Play) -> Markup:
    seats = round_the_table(play.state, play.anchor)
    places = _PLACES.get(len(seats) + 1)
    plates = [plate(play, seat, places[n] if places else "small") for n, seat in enumerate(seats)]
    return el("div.seats" if places else "div.seats.crowd", plates)


def face(play: Play, seat: int) -> Child:
    who = character(play.state, seat)
    own = faces.portrait(who) if who else faces.person(play.state["players"][seat]["typed"])
    return [play.connection.emblem(seat) or own, play.app.settings.tints and tiles.seat_key(seat)]


def plate(play: Play, seat: int, place: str) -> Markup:
    state = play.state
    player = state["players"][seat]
    partner = seat != play.anchor and player["side"] == state["players"][play.anchor]["side"]
    tracked = state["notes"][seat] if play.app.settings.passes and state["notes"] else []
    # The face's label already tells the level to somebody who is listening.
    level = player["level"] in LEVEL_NAMES and el(
        "span.level", LEVEL_NAMES[player["level"]], aria_hidden="true"
    )
    points = shows_totals(state) and total(seat, state["scores"], state["scores"][seat])
    card = el(
        "div.plate",
        face(play, seat),
        el("div.who", el("bdi.name", seat_name(state, seat)), points or level),
        partner and el("span.partner", _("partner")),
        bool(tracked) and _notes(play, seat),
        calls.bubble(play, seat),
    )
    return el(
        f"div.seat.{place}" + ".to-move" * (state["turn"] == seat),
        card,
        place != "own" and _rack(state["tiles"][seat]),
        id=f"seat-{seat}",
    )


def _rack(count: int) -> Markup:
    backs = Markup("<i></i>" * min(count, MOST_BACKS))
    unit = widgets.unit(npgettext("unit", "tile", "tiles", count))
    return el("span.rack", backs, el("b", count, unit))


def _notes(play: Play, seat: int) -> list[Markup]:
    """The button lies over the whole plate, which makes it large without taking room."""
    notes = [el("span", sentences.short_note(note), " ") for note in play.state["notes"][seat]]
    label = _("What {name} lacks", name=player_name(play.state, seat))
    button = el("button.notes", on=bound(dialogs.open_notes, play), aria_label=label)
    return [el("p.lacks", notes), button]
