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
from . import counting, locking, reading
from .asking import HARDEST, Asking, Search

PLAYER = "casual"  # plays every seat up to the question, the same on any device
# After this many deals with no question of the level asked for, an ordinary one will do.
_PATIENCE, _MIDDLING = 20, 3
_SEARCHES: dict[DrillKind, Callable[[Asking], Search]] = {
    "count": counting.count,
    "read": reading.read,
    "weigh": counting.weigh,
    "lock": locking.lock,
}


def drills_for(rules: Rules) -> list[DrillKind]:
    """All rest on the exact inference behind the odds."""
    kinds = list(_SEARCHES) if strategy_for(rules).has_odds else []
    # Where a block pays nothing there is no count to judge.
    return [kind for kind in kinds if kind != "lock" or rules.awarding.pays != "nothing"]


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
        level = level if attempt < _PATIENCE else _MIDDLING
        asking = Asking(positions, level, Chance(int(seed[:15], 16)))
        if found := (yield from _SEARCHES[message["kind"]](asking)):
            shown, seat = positions[found.watch_from : found.place + 1], found.seat
            yield {
                "type": "drilled",
                **Ticketed(),
                **describe_table(_table(match, shown[-1], seat)),
                "seat": seat,
                "log": describe_log(shown[-1], {seat: shown[-1].view(seat).drawn}),
                "frames": [_frame(position, seat) for position in shown],
                "question": found.question,
            }
            return


def _table(match: Match, position: Round, own: int) -> Table:
    players = (Player(HUMAN if seat == own else PLAYER) for seat in range(match.rules.seats))
    return Table(replace(match, round=position), tuple(players))


def _frame(position: Round, seat: int) -> DrillFrame:
    return {
        **describe_layout(position, seat),
        "hand": written(sorted(position.hands[seat], reverse=True)),
        "tiles": [len(hand) for hand in position.hands],
    }
