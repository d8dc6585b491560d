"""What can be entered next: a tile for the chain, another seat's move, or the tile drawn."""

from doublesix_page.board import tiles
from doublesix_page.messages import Known, MoveParts, Offered
from doublesix_page.type_names import Action, Handler
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, ngettext, pgettext
from doublesix_page.words.formats import capitalised
from doublesix_page.words.names import player_name
from doublesix_page.words.phrases import phrased

from .entry import Entry
from .forms import fault, onward
from .seating import spoken_of


def chain_panel(entry: Entry, board: Known) -> list[Child]:
    laid = len(board["log"])
    title = _("Tap the tile that lies next") if laid else _("Tap a tile at one end of the chain")
    lacks: list[list[int]] = [[] for _seat in board["holds"]]
    go = bound(entry.step_to, "counts", {"holds": board["holds"], "lacks": lacks})
    count = ngettext("{count} tile laid", "{count} tiles laid", laid)
    return [
        el("h2", title, tabindex=-1),
        _by_end(board["offers"], entry.lay),
        onward(entry, count, _("That is all"), bool(laid), go),
    ]


def other_seat_panel(entry: Entry, board: Known, seat: int) -> list[Child]:
    name = player_name(spoken_of(board), seat)
    return [
        el("h2", _("What did {name} do?", name=name), tabindex=-1),
        _by_end(board["offers"], lambda move: entry.play(move["text"])),
        no_tile_buttons(board, lambda move: entry.play(move["text"])),
        fault(entry),
    ]


def draw_panel(board: Known, drew: Handler, cancel: Action) -> list[Child]:
    buttons = [
        _tile_button(tile, bound(drew, tile), "drew-" + tile) for tile in board["draws"][::-1]
    ]
    return [
        el("h2", _("Which tile did you draw?"), tabindex=-1),
        el("div.picks", buttons),
        el("button", _("Cancel"), on=cancel, id="cancel-draw"),
    ]


def no_tile_buttons(board: Known, make: Handler) -> Child:
    moves = [offer["parts"] for offer in board["offers"] if offer["parts"]["kind"] != "play"]
    labels = {"draw": pgettext("action", "Draw"), "pass": pgettext("action", "Pass")}
    buttons = [
        el("button", labels[move["kind"]], on=bound(make, move), id="enter-" + move["kind"])
        for move in moves
    ]
    return bool(buttons) and el("div.row", buttons)


def _by_end(offers: list[Offered], make: Handler) -> list[Markup]:
    """A row for each end, the east first. Each tile has its touching half on top."""
    plays = [offer for offer in offers if offer["parts"]["kind"] == "play"]
    rows = []
    for arm in ("", "E", "W", "N", "S"):
        here = [offer for offer in plays if offer["parts"]["arm"] == arm]
        here.sort(key=lambda offer: (-offer["parts"]["inner"], -offer["parts"]["outer"]))
        if here:
            end = here[0]["end"]
            label = capitalised(phrased(end)) if end else ""
            buttons = [_play_button(offer["parts"], make) for offer in here]
            heading = bool(label) and el("small", label, aria_hidden="true")
            rows.append(
                el("div", heading, el("div.picks", buttons), role="group", aria_label=label or None)
            )
    return rows


def _play_button(play: MoveParts, make: Handler) -> Markup:
    halves = f"{play['inner']}-{play['outer']}"
    return _tile_button(
        halves, bound(make, play), "enter-" + halves + play["arm"], bool(play["arm"])
    )


def _tile_button(tile: str, on: Action, hook: str, upright: bool = False) -> Markup:
    return el(
        "button.pick" + ".upright" * upright,
        tiles.picture(tile, upright),
        on=on,
        aria_label=tile,
        id=hook,
    )
