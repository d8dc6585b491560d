"""Refits Master's weights for Mexican Train: `PYTHONPATH=tools python -m training.trains`."""

from itertools import pairwise
from pathlib import Path
from random import Random

from doublesix import Move
from doublesix.layouts import Trains
from doublesix.moves import PASS
from doublesix.round import Round
from doublesix_ai.inference.voids import Voids
from doublesix_ai.masks import mask_of
from doublesix_ai.trains import weights
from doublesix_ai.trains.lines import cost_of, longest
from doublesix_ai.trains.outlook import PHASES, Facts, Outlook
from doublesix_ai.trains.planner import trains_of

from .weighing import Choice, Game, Numbers, main, pick, standing

TABLES = [("mexican-train", seats) for seats in (2, 3, 4, 4, 4, 4, 5, 6, 8)] + [
    ("mexican-train-9", seats) for seats in (2, 3, 4)
]
BASE = {"out": 15, "tiles": -3, "cost": -0.3, "plan": 2, "plan_cost": 0.2, "marked": -5}


def described(position: Round, holder: int, layout: Trains) -> list[float]:
    hand = mask_of(position.hands[holder])
    strays = longest(layout.ends[holder].number, hand, 0, 50)[1]
    size, loose = hand.bit_count(), strays.bit_count()
    marked = layout.ends[holder].arm in layout.marked
    return [1 / (1 + size + loose), size, cost_of(hand, 0), loose, cost_of(strays, 0), marked]


def play(position: Round, worth: Numbers, chance: Random) -> tuple[Round, list[Choice]]:
    voids, choices = Voids(position.rules, position.number), []
    while (seat := position.turn) is not None:
        moves = position.legal_moves()
        chose = len(moves) > 1
        if chose:
            outlook = Outlook(position.view(seat), voids)
            turns, phase = outlook.turns(moves), outlook.phase
            picked, difference = pick(list(map(outlook.facts, turns)), worth[phase], chance)
            hands = [described(position, each, outlook.layout) for each in range(len(voids.slots))]
            choices.append(Choice(seat, phase, difference, standing(hands, seat)))
            arm, line, _ = turns[picked]
            moves = tuple(Move("play", a, b, arm) for a, b in pairwise(line))
            moves = moves or (turns[picked].first,)
        for move in moves:
            position = position.play(move)
            voids.see(seat, move, position.turn == seat)
        if position.turn == seat and chose and trains_of(position.view(seat)).may_stop(seat):
            position = position.play(PASS)
            voids.see(seat, PASS, False)
    return position, choices


if __name__ == "__main__":
    main(Game(TABLES, Facts._fields, len(PHASES), BASE, play, Path(weights.__file__)), __doc__)
