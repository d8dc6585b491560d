"""What a seat calls out. It follows from what the whole table sees, so it gives nothing away."""

from doublesix_page.kinds import Any
from doublesix_page.messages import LogEntry, State
from doublesix_page.ui.markup import el
from doublesix_page.words import N_, Worded, _
from doublesix_page.words.cast import character
from doublesix_page.words.moves import called
from doublesix_page.words.sums import bonus_name

from ..play import Play

LINGER = 2600  # ms
# The digit tells apart a level's three characters.
_CALLS = Worded(
    {
        "pass 0": N_("Pass", "call"),
        "pass 1": N_("Knock, knock", "call"),
        "pass 2": N_("I pass", "call"),
        "draw 0": N_("I draw", "call"),
        "draw 1": N_("One for me", "call"),
        "draw 2": N_("Let's see…", "call"),
        "one": N_("One left!", "call"),
        "out": N_("Domino!", "call"),
    }
)


def _said(state: State, entry: LogEntry) -> str:
    kind, who = entry["parts"]["kind"], character(state, entry["seat"])
    if kind != "play":
        return "" if "lead_passed" in entry else _CALLS[f"{kind} {who.place % 3 if who else 0}"]
    left = state["tiles"][entry["seat"]]
    return _CALLS["one" if left else "out"] if left < 2 else ""


def call(state: State, seat: int, talking: bool) -> str:
    """For the seat that moved last. Points and bonuses are called even if nobody is `talking`."""
    last = state["log"][-1] if state["log"] else None
    if not last or last["seat"] != seat:
        return ""
    said = _said(state, last) if talking and seat != state["seat"] else ""
    parts = [said, _plus(last.get("points", 0))]
    for bonus in called(last):
        parts += [_("{bonus}!", bonus=bonus_name(state, bonus)), _plus(bonus["points"])]
    return " ".join([part for part in parts if part])


def _plus(points: int) -> str:
    return f"+{points}" if points else ""


def start(play: Play) -> None:
    """Call as a move arrives."""
    state = play.state

    def hush() -> None:
        play.calling = play.calling and play.state["log"] != state["log"]

    play.calling = bool(call(state, state["log"][-1]["seat"], play.app.settings.calls))
    if play.calling:
        play.app.later(LINGER, hush)


def bubble(play: Play, seat: int) -> Any:
    text = play.calling and call(play.state, seat, play.app.settings.calls)
    name = f"call-{len(play.state['log'])}"
    return bool(text) and el("span.call", text, id=name, aria_hidden="true")
