"""Drills: deals from a seed, plays on, and stops where there is a question with one sure answer."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from doublesix import PRESETS, Match, Rules, new_match
from doublesix.round import Round
from doublesix_ai.chance import Chance
from doublesix_ai.layouts import strategy_for
from doublesix_ai.players import choose

from ..layouts import describe_layout
from ..messages.drills import AskDrill, Drilled, DrillFrame, DrillKind
from ..messages.table import Ticketed
from ..notation import written
from ..players import HUMAN, Player
from ..state import describe_log, describe_table
from ..table import Table
from . import counting, reading
from .asking import HARDEST, SEAT, Asking, Search

PLAYER = "casual"  # plays every seat up to the question, the same on any device
_SEARCHES: dict[DrillKind, Callable[[Asking], Search]] = {
    "count": counting.count,
    "read": reading.read,
    "weigh": counting.weigh,
}


def drills_for(rules: Rules) -> list[DrillKind]:
    """All rest on the exact inference behind the odds."""
    return list(_SEARCHES) if strategy_for(rules).has_odds else []


def answer(message: AskDrill) -> Iterator[Drilled | None]:
    level = min(max(message["level"], 1), HARDEST)
    tables, seats = PRESETS[message["preset"]], message["seats"]
    if message["kind"] == "read" and tables[seats].drawing.by_choice:
        seats = max(tables)  # such a draw shows nothing, and only a full table comes to passing
    for attempt in count():
        seed = hashlib.sha256(f"{message['seed']} {attempt}".encode()).hexdigest()
        match = new_match(message["preset"], seats, seed)
        positions = []
        while match.round and match.turn is not None:
            positions.append(match.round)
            match = match.play(choose(match.view(match.turn), PLAYER))
            yield None
        asking = Asking(positions, level, Chance(int(seed[:15], 16)))
        if found := (yield from _SEARCHES[message["kind"]](asking)):
            shown = positions[found.watch_from : found.place + 1]
            yield {
                "type": "drilled",
                **Ticketed(),
                **describe_table(_table(match, shown[-1])),
                "log": describe_log(shown[-1], {SEAT: shown[-1].view(SEAT).drawn}),
                "frames": [_frame(position) for position in shown],
                "question": found.question,
            }
            return


def _table(match: Match, position: Round) -> Table:
    players = (Player(HUMAN if seat == SEAT else PLAYER) for seat in range(match.rules.seats))
    return Table(replace(match, round=position), tuple(players))


def _frame(position: Round) -> DrillFrame:
    return {
        **describe_layout(position, SEAT),
        "hand": written(sorted(position.hands[SEAT], reverse=True)),
        "tiles": [len(hand) for hand in position.hands],
    }
