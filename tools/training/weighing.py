"""Fits the weights of a Master that weighs facts, by self-play.

Every seat picks among its options by their weights, with some chance. How the one picked differed
from the others, regressed on how the round then went, gives what each fact is worth in points.
"""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublesix import replay
from doublesix.round import Round

Numbers = NDArray[Any]
POINT = 1000  # a point of margin, as it is written
TEMPERATURE = 2.0  # points
MEMORY = 0.8  # the weight that a batch keeps at each later one
CAUTION = 30  # how many choices' worth of evidence hold a weight where it starts


class Choice(NamedTuple):
    seat: int
    phase: int
    difference: Numbers  # of the option picked from the mean option
    standing: list[float]  # all hands face up: it explains luck, and no weight is kept for it


class Game(NamedTuple):
    tables: Sequence[tuple[str, int]]  # presets and seats, played in turn
    facts: Sequence[str]
    phases: int
    base: Mapping[str, float]  # the weights to start from
    play: Callable[[Round, Numbers, Random], tuple[Round, list[Choice]]]  # to the round's end
    path: Path  # of the module that holds the weights


def pick(options: Sequence[Sequence[int]], worth: Numbers, chance: Random) -> tuple[int, Numbers]:
    """One option's place, and how its facts differ from the mean."""
    facts = np.array(options, float)
    values = facts @ worth / TEMPERATURE
    odds = np.exp(values - values.max())
    (picked,) = chance.choices(range(len(options)), odds.tolist())
    return picked, facts[picked] - odds @ facts / odds.sum()


def standing(rows: list[list[float]], seat: int) -> list[float]:
    """`rows` describe each hand. A row's first figure is how near that hand is to going out."""
    own = rows.pop(seat)
    others = [sum(column) / len(rows) for column in zip(*rows, strict=True)]
    haste, plain = max(row[0] for row in rows), [*own, *others]
    return [1, haste, *plain, *(haste * x for x in plain), *(own[0] * x for x in plain)]


def _margins(
    game: Game, number: int, worth: Numbers, chance: Random
) -> Iterator[tuple[Choice, float]]:
    preset, seats = game.tables[number % len(game.tables)]
    start = {"round": chance.randint(1, 10)}
    record = {"format": 1, "preset": preset, "seats": seats, "start": start, "rounds": []}
    dealt = replay(record | {"seed": f"training {number}"}).next_round().round
    assert dealt is not None
    end, choices = game.play(dealt, worth, chance)
    for choice in choices:
        own = end.gains[choice.seat]
        yield choice, (sum(end.gains) - own) / (seats - 1) - own


def train(game: Game, batches: int, rounds: int) -> Iterator[Numbers]:
    base = np.array([game.base.get(name, 0) for name in game.facts], float)
    worth, chance = np.tile(base, (game.phases, 1)), Random(0)
    squares, products = np.zeros((*worth.shape, len(base))), np.zeros(worth.shape)
    for batch in range(batches):
        numbers = range(batch * rounds, (batch + 1) * rounds)
        played = [each for number in numbers for each in _margins(game, number, worth, chance)]
        for phase in range(game.phases):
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


def main(game: Game, description: str | None) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--batches", type=int, default=12)
    parser.add_argument("--rounds", type=int, default=2_400, help="in each batch")
    args = parser.parse_args()
    head, _ = game.path.read_text().split("WEIGHTS = ")
    for done, worth in enumerate(train(game, args.batches, args.rounds), start=1):
        rows = (
            f'    "{name}": {tuple(round(POINT * each) for each in column)},\n'
            for name, column in zip(game.facts, worth.T, strict=True)
        )
        game.path.write_text(f"{head}WEIGHTS = {{\n{''.join(rows)}}}\n")
        print(f"batch {done} of {args.batches}", flush=True)
