"""Refits Master's weights for Mexican Train by self-play: `python tools/training/trains.py`.

Every seat picks among its turns by their weights, with some chance. How the turn picked differed
from the others, regressed on how the round then went, gives what each fact is worth in points.
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublesix import Move, replay
from doublesix.layouts import Trains
from doublesix.moves import PASS
from doublesix.round import Round
from doublesix_ai.inference.voids import Voids
from doublesix_ai.masks import mask_of
from doublesix_ai.trains import weights
from doublesix_ai.trains.lines import cost_of, longest
from doublesix_ai.trains.outlook import PHASES, Facts, Outlook
from doublesix_ai.trains.planner import trains_of

Numbers = NDArray[Any]
TABLES = [("mexican-train", seats) for seats in (2, 3, 4, 4, 4, 4, 5, 6, 8)] + [
    ("mexican-train-9", seats) for seats in (2, 3, 4)
]
FACTS = len(Facts._fields)
TEMPERATURE = 2.0  # points
MEMORY = 0.8  # the weight that a batch keeps at each later one
CAUTION = 30  # how many turns' worth of evidence hold a weight where it starts
BASE = {"out": 15, "tiles": -3, "cost": -0.3, "plan": 2, "plan_cost": 0.2, "marked": -5}


class Choice(NamedTuple):
    seat: int
    phase: int
    difference: Numbers  # of the turn picked from the mean turn
    standing: list[float]  # all hands face up: it explains luck, and no weight is kept for it


def standing(position: Round, seat: int, layout: Trains) -> list[float]:
    rows = []
    for holder, tiles in enumerate(position.hands):
        hand = mask_of(tiles)
        strays = longest(layout.ends[holder].number, hand, 0, 50)[1]
        size, loose = len(tiles), strays.bit_count()
        marked = layout.ends[holder].arm in layout.marked
        rows.append(
            [size, cost_of(hand, 0), loose, cost_of(strays, 0), 1 / (1 + size + loose), marked]
        )
    own = rows.pop(seat)
    others = [sum(column) / len(rows) for column in zip(*rows, strict=True)]
    haste = max(row[4] for row in rows)
    plain = [*own, *others]
    return [1, haste, *plain, *(haste * x for x in plain), *(own[4] * x for x in plain)]


def play(number: int, worth: Numbers, chance: Random) -> Iterator[tuple[Choice, float]]:
    preset, seats = TABLES[number % len(TABLES)]
    start = {"round": chance.randint(1, 10)}
    record = {"format": 1, "preset": preset, "seats": seats, "start": start, "rounds": []}
    position = replay(record | {"seed": f"training {number}"}).next_round().round
    assert position is not None
    voids, choices = Voids(position.rules, position.number), []
    while (seat := position.turn) is not None:
        moves = position.legal_moves()
        chose = len(moves) > 1
        if chose:
            outlook = Outlook(position.view(seat), voids)
            turns = outlook.turns(moves)
            facts = np.array([outlook.facts(turn) for turn in turns], float)
            values = facts @ worth[outlook.phase] / TEMPERATURE
            odds = np.exp(values - values.max())
            (picked,) = chance.choices(range(len(turns)), odds.tolist())
            difference = facts[picked] - odds @ facts / odds.sum()
            known = standing(position, seat, outlook.layout)
            choices.append(Choice(seat, outlook.phase, difference, known))
            arm, line, _ = turns[picked]
            moves = tuple(Move("play", a, b, arm) for a, b in pairwise(line))
            moves = moves or (turns[picked].first,)
        for move in moves:
            position = position.play(move)
            voids.see(seat, move, position.turn == seat)
        if position.turn == seat and trains_of(position.view(seat)).may_stop(seat) and chose:
            position = position.play(PASS)
            voids.see(seat, PASS, False)
    total = sum(position.gains)
    for choice in choices:
        own = position.gains[choice.seat]
        yield choice, (total - own) / (seats - 1) - own


def train(batches: int, rounds: int) -> Iterator[Numbers]:
    base = np.array([BASE.get(name, 0) for name in Facts._fields], float)
    worth, chance = np.tile(base, (len(PHASES), 1)), Random(0)
    squares, products = np.zeros((len(PHASES), FACTS, FACTS)), np.zeros((len(PHASES), FACTS))
    for batch in range(batches):
        numbers = range(batch * rounds, (batch + 1) * rounds)
        played = [each for number in numbers for each in play(number, worth, chance)]
        for phase in range(len(PHASES)):
            own = [each for each in played if each[0].phase == phase]
            margins = np.array([margin for _, margin in own])
            known = np.array([choice.standing for choice, _ in own])
            surprise = margins - known @ np.linalg.lstsq(known, margins)[0]
            differences = np.array([choice.difference for choice, _ in own])
            squares[phase] = MEMORY * squares[phase] + differences.T @ differences
            products[phase] = MEMORY * products[phase] + differences.T @ surprise
            spread = np.diag(squares[phase]) / len(own) * (1 - MEMORY)
            pull = np.diag(CAUTION * spread + 10)
            worth[phase] = np.linalg.solve(squares[phase] + pull, products[phase] + pull @ base)
        yield worth


def written(worth: Numbers) -> str:
    rows = (
        f'    "{name}": {tuple(round(weights.POINT * each) for each in column)},\n'
        for name, column in zip(Facts._fields, worth.T, strict=True)
    )
    head, _ = Path(weights.__file__).read_text().split("WEIGHTS = ")
    return f"{head}WEIGHTS = {{\n{''.join(rows)}}}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=12)
    parser.add_argument("--rounds", type=int, default=2_400, help="in each batch")
    args = parser.parse_args()
    for done, fitted in enumerate(train(args.batches, args.rounds), start=1):
        Path(weights.__file__).write_text(written(fitted))
        print(f"batch {done} of {args.batches}", flush=True)
