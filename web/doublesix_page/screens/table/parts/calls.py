"""What a seat calls out. It follows from what the whole table sees, so it gives nothing away."""

from doublesix_page.messages import LogEntry, State
from doublesix_page.ui.markup import Child, el
from doublesix_page.words import N_, Worded, _
from doublesix_page.words.characters import character
from doublesix_page.words.moves import called
from doublesix_page.words.sums import bonus_name, worth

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
        chosen = "lead_passed" in entry or "stopped" in entry
        return "" if chosen else _CALLS[f"{kind} {who.place % 3 if who else 0}"]
    left = state["tiles"][entry["seat"]]
    return _CALLS["one" if left else "out"] if left < 2 else ""


def call(state: State, seat: int, talking: bool) -> str:
    """For the seat that moved last. Points are called even if nobody is `talking`."""
    last = state["log"][-1] if state["log"] else None
    if not last or last["seat"] != seat:
        return ""
    said = _said(state, last) if talking and seat != state["seat"] else ""
    unwritten = _("Too many") * ("overshoot" in last) + _("Too few") * ("lost" in last)
    points = f"+{last['points']}" if "points" in last else unwritten
    return " ".join([part for part in (said, points) if part])


def bonus_call(state: State, seat: int) -> str:
    """A bonus is called by whoever laid the last tile, even if it took passes to complete it."""
    log = state["log"]
    bonuses = [bonus for bonus in called(log[-1]) if bonus["points"]] if log else []
    if not bonuses or [entry["seat"] for entry in log if entry["parts"]["tile"]][-1] != seat:
        return ""
    return " ".join(
        [
            _("{bonus}! +{points}", bonus=bonus_name(state, bonus), points=worth(state, bonus))
            for bonus in bonuses
        ]
    )


def start(play: Play) -> None:
    """Call as a move arrives."""
    state = play.state

    def hush() -> None:
        play.calling = play.calling and play.state["log"] != state["log"]

    last = state["log"][-1]
    play.calling = bool(called(last) or call(state, last["seat"], play.app.settings.calls))
    if play.calling:
        play.app.later(LINGER, hush)


def bubble(play: Play, seat: int) -> Child:
    if not play.calling:
        return None
    bonus = bonus_call(play.state, seat)
    text = bonus or call(play.state, seat, play.app.settings.calls)
    look = "span.call.bonus" if bonus else "span.call"
    name = f"call-{len(play.state['log'])}-{seat}"
    return bool(text) and el(look, text, id=name, aria_hidden="true")
