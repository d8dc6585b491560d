"""The keyboard at the table."""

import js

from doublesix_page.board.board import Board
from doublesix_page.platform import browser
from doublesix_page.type_names import Action, KeyEvent
from doublesix_page.words.layout import words_for

from . import sentences
from .parts import dialogs
from .parts.hand import Hand
from .play import Play

_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


def shortcut(key: str, code: str) -> str:
    """The Latin letter typed; on a layout that types another script, the key's place instead."""
    if key < "\x80":
        return key.lower()
    return code.replace("Key", "").replace("Digit", "").lower()


def table_key(play: Play, hand: Hand, board: Board, event: KeyEvent) -> bool:
    key = event.key
    if key == "Escape":
        chosen, play.selected = play.selected, None
        hand.release()
        if chosen:
            browser.find("#held-" + chosen).focus()
        return True
    if key in _STEPS:
        return _arrow(play, hand, _STEPS[key], event.shiftKey)
    letters = _letters(play, board) | hand.letters() if play.app.settings.keys else {}
    action = letters.get(shortcut(key, event.code))
    if action:
        action()
    return bool(action)


def _letters(play: Play, board: Board) -> dict[str, Action]:
    state = play.state
    playable = [entry["tile"] for entry in state["hand"] if entry["moves"]]
    marked = playable if play.app.settings.marks else []
    return {
        "e": lambda: play.tell(words_for(state).read_ends(state, True)),
        "h": lambda: play.tell(sentences.read_hand(play.order.tiles, marked)),
        "s": lambda: play.tell(sentences.read_scores(state)),
        "d": play.draw_or_pass,
        "t": play.toggle_hint,
        "u": play.take_back,
        "l": lambda: dialogs.open_log(play),
        "+": lambda: board.zoom(1.3),
        "-": lambda: board.zoom(1 / 1.3),
        "0": board.show_all,
    }


def _arrow(play: Play, hand: Hand, step: int, rearranging: bool) -> bool:
    focused = js.document.activeElement
    tile = focused.getAttribute("data-tile")
    if tile and rearranging:
        hand.shift(tile, step)
        play.app.render()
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
