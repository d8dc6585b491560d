"""The search kernel against two published engines, on the same deals in one run.

python tools/benchmarks/kernel.py [--deals N], with the `arena` extra installed
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from statistics import fmean
from typing import Any, TypeVar

from doublesix import new_match
from doublesix.round import Round
from doublesix_ai.kernel.playouts import by_habit
from doublesix_ai.kernel.position import NO_TARGET, Position, World, retrace
from doublesix_ai.kernel.solvers import Block, Teams
from doublesix_ai.masks import mask_of
from doublesix_tools.arena.outside import dominoes_game, spiel_state

T = TypeVar("T")
Opening = tuple[Position, World]
PLENTY = 10**9
NO_NEEDS = (NO_TARGET, NO_TARGET)


def led_rounds(preset: str, seats: int, count: int) -> list[Round]:
    """Rounds in which the forced lead has been made and the next seat can follow it."""
    rounds: list[Round] = []
    for number in range(10 * count):
        played = new_match(preset, seats, f"kernel {number}").rounds[0]
        played = played.play(played.legal_moves()[0])
        if played.turn is not None and played.legal_moves()[0].kind == "play":
            rounds.append(played)
    return rounds[:count]


def opening(played: Round) -> Opening:
    *_, (position, _) = retrace(played.view(0))
    return position, (tuple(map(mask_of, played.hands)), 0)


def timed(work: Callable[[T], int], items: Sequence[T]) -> tuple[float, list[int]]:
    """CPU seconds for each item, and the results."""
    start = time.process_time()
    results = [work(item) for item in items]
    return (time.process_time() - start) / len(items), results


def our_playout(start: Opening) -> int:
    return by_habit(start[0], start[1], None, NO_NEEDS)[0][0]


def our_solve(start: Opening) -> int:
    """Side 0's margin, from a solver that starts with nothing proved."""
    position, world = start
    solver = Teams(position) if position.rules.partners else Block(position)
    solver.fuel = PLENTY
    margin = solver.margin(position, world, position.options(world[0][position.turn]))
    return -margin if position.turn % 2 else margin


def spiel_playout(start: Any) -> int:
    state = start.clone()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
    return int(state.returns()[0])


def spiel_solve(state: Any) -> int:
    """OpenSpiel's alpha-beta. Its public wrapper refuses games with hidden tiles."""
    search = import_module("open_spiel.python.algorithms.minimax")._alpha_beta
    return int(search(state.clone(), 28, -1000, 1000, None, 0)[0])


def dominoes_solve(game: Any) -> int:
    """Its winners score all four hands, so its values are not ours."""
    game.skinny_board()
    return int(import_module("dominoes").search.alphabeta(game)[1])


def report(name: str, ours: float, theirs: float) -> None:
    times = f"{ours * 1e3:9.4f} ms against {theirs * 1e3:8.2f}"
    print(f"{name:16} {times}: {theirs / ours:5.0f}x")


def main(deals: int) -> None:
    block = led_rounds("block", 2, 10 * deals)
    ours = list(map(opening, block))
    theirs = [spiel_state(played.view(0), played.hands) for played in block]
    # Lists of plays are made on first use and kept, as they are through a match.
    timed(
        our_solve, [opening(played) for played in led_rounds("block", 2, 30 * deals)[len(block) :]]
    )
    # Short turns about, so that a change in the machine's load falls on both.
    turns = [(timed(our_playout, ours * 30)[0], timed(spiel_playout, theirs)[0]) for _ in range(20)]
    report("Block playout", fmean(turn[0] for turn in turns), fmean(turn[1] for turn in turns))

    our_time, our_values = timed(our_solve, ours[: 3 * deals])
    their_time, their_values = timed(spiel_solve, theirs[: 3 * deals])
    if our_values != their_values:
        raise SystemExit("the two solvers disagree")
    report("Block solve", our_time, their_time)

    partners = led_rounds("partners", 4, deals)
    games = [dominoes_game(played.view(0), played.hands) for played in partners]
    our_time = timed(our_solve, list(map(opening, partners)))[0]
    report("Partners solve", our_time, timed(dominoes_solve, games)[0])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20, help="of Partners; Block has more")
    main(parser.parse_args().deals)
