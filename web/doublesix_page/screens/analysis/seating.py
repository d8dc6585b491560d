"""Names for the seats of a position, which has no players: each is called by where it sits."""

from doublesix_page.messages import Known, Named, Seating
from doublesix_page.words import N_, Worded

_LABELS = Worded(
    {
        "opponent": N_("Opponent"),
        "partner": N_("Partner"),
        "left": N_("Left", "seat"),
        "right": N_("Right", "seat"),
        "across": N_("Across", "seat"),
    }
)
_IN_A_SENTENCE = Worded(
    {
        "opponent": N_("your opponent"),
        "partner": N_("your partner"),
        "left": N_("your left-hand opponent"),
        "right": N_("your right-hand opponent"),
        "across": N_("your opponent across the table"),
    }
)


def labelled(board: Known) -> Seating:
    return _seating(board, _LABELS)


def spoken_of(board: Known) -> Seating:
    return _seating(board, _IN_A_SENTENCE)


def others(board: Known) -> list[int]:
    """In playing order."""
    own, seats = board["position"]["seat"], len(board["sides"])
    return [(own + step) % seats for step in range(1, seats)]


def _seating(board: Known, names: Worded) -> Seating:
    own, sides = board["position"]["seat"], board["sides"]
    across = "partner" if board["rules"]["partners"] else "across"
    places = {2: ["opponent"], 3: ["left", "right"], 4: ["left", across, "right"]}[len(sides)]
    named = dict(zip(others(board), places if board["rules"]["clockwise"] else places[::-1]))
    players: list[Named] = [
        {"level": "human", "name": "", "typed": "", "side": side}
        if seat == own
        else {"level": "", "name": "", "typed": names[named[seat]], "side": side}
        for seat, side in enumerate(sides)
    ]
    return {"players": players}
