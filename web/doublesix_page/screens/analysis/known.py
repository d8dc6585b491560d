"""What is known of the other seats, and the moves so far."""

from doublesix_page.board import tiles
from doublesix_page.messages import Known
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words import _, npgettext
from doublesix_page.words.formats import listed
from doublesix_page.words.moves import move_name
from doublesix_page.words.names import seat_name
from doublesix_page.words.phrases import suit_name

from .seating import labelled, others


def seats(board: Known) -> Markup:
    table = labelled(board)

    def plate(name: str, count: int, lacks: list[int], moves: bool) -> Markup:
        unit = widgets.unit(npgettext("unit", "tile", "tiles", count))
        lacked = _("No {numbers}", numbers=listed([suit_name(one) for one in lacks], "disjunction"))
        shown = el("span.lacked", [tiles.half(one) for one in lacks], role="img", aria_label=lacked)
        return el(
            "li",
            el("span", name, " ", el("b", count, unit)),
            bool(lacks) and shown,
            aria_current=moves and "true",
        )

    plates = [
        plate(
            seat_name(table, seat),
            board["holds"][seat],
            board["lacks"][seat],
            seat == board["turn"],
        )
        for seat in others(board)[:: 1 if board["rules"]["clockwise"] else -1]
    ]
    face_down = bool(board["boneyard"]) and plate(_("Boneyard"), board["boneyard"], [], False)
    return el("ul.known-seats", plates, face_down, id="analysis-seats")


def move_lines(board: Known) -> list[str]:
    table = labelled(board)
    return [
        (seat_name(table, entry["seat"]) + ": " if entry["seat"] >= 0 else "")
        + move_name(entry["parts"], "half")
        + (f" ({entry['tile']})" if "tile" in entry else "")
        + (f" +{entry['points']}" if "points" in entry else "")
        for entry in board["log"]
    ]
