"""The keyboard at the table."""

import js

from doublesix_page.kinds import Any
from doublesix_page.platform import browser

from . import dialogs, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import TableScreen

_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


def table_key(table: "TableScreen", event: Any) -> bool:
    key = event.key
    if key == "Escape":
        chosen, table.selected = table.selected, None
        table.hand.release()
        if chosen:
            browser.find("#held-" + chosen).focus()
        return True
    if key in _STEPS:
        return _arrow(table, _STEPS[key], event.shiftKey)
    action = _letters(table).get(key.lower()) if table.app.settings["keys"] else None
    if action:
        action()
    return bool(action)


def _letters(table: "TableScreen") -> dict[str, Any]:
    state, board = table.state, table.board
    playable = [entry["tile"] for entry in state["hand"] if entry["moves"]]
    marked = playable if table.app.settings["marks"] else []
    return {
        "e": lambda: table.tell(sentences.read_ends(state)),
        "h": lambda: table.tell(sentences.read_hand(table.hand.order, marked)),
        "s": lambda: table.tell(sentences.read_scores(state)),
        "d": table.draw_or_pass,
        "t": table.toggle_hint,
        "u": table.take_back,
        "l": lambda: dialogs.open_log(table),
        "+": lambda: board.zoom(1.3),
        "-": lambda: board.zoom(1 / 1.3),
        "0": board.fit,
    }


def _arrow(table: "TableScreen", step: int, rearranging: bool) -> bool:
    focused = js.document.activeElement
    tile = focused.getAttribute("data-tile")
    if tile and rearranging:
        table.hand.move_to(tile, table.hand.order.index(tile) + step)
        table.app.render()
        browser.find("#held-" + tile).focus()
        return True
    group = js.document.querySelectorAll(
        "button.end" if focused.matches(".end") else "#hand button"
    )
    ids = [group.item(place).id for place in range(group.length)]
    if ids:
        place = (ids.index(focused.id) + step) % len(ids) if focused.id in ids else 0
        group.item(place).focus()
    return bool(ids)
