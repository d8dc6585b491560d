"""Do replaying, saving and a state message stay linear in the length of a match?

python tools/benchmarks/long_match.py [--seats N] [--rounds N]
"""

import argparse
import json
import time
import timeit
from collections.abc import Callable

from doublesix import new_match
from doublesix_table.players import HUMAN, Player
from doublesix_table.state import state_for
from doublesix_table.table import Table

LONGER = 10


def near_its_end(seats: int, rounds: int) -> Table:
    """A match of Mexican Train with one move left in its last round."""
    match = new_match("mexican-train", seats, "long match", {"rounds": rounds})
    while True:
        after = match.play(match.legal_moves()[0])
        if after.turn is None and len(after.rounds) == rounds:
            return Table(match, (Player(HUMAN),) * seats)
        match = after.next_round() if after.turn is None else after


def milliseconds(work: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(work, timer=time.process_time, number=1, repeat=5))


def figures(table: Table) -> dict[str, float]:
    text, seat = table.record_text(), table.turn
    return {
        "moves": sum(len(played.history) for played in table.match.rounds),
        "replay, ms": milliseconds(lambda: Table.from_text(text)),
        "save, ms": milliseconds(table.record_text),
        "save, kB": len(text) / 1000,
        "state, ms": milliseconds(lambda: json.dumps(state_for(table, seat))),
        "state, kB": len(json.dumps(state_for(table, seat))) / 1000,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=13)
    args = parser.parse_args()
    short, long = (figures(near_its_end(args.seats, args.rounds * n)) for n in (1, LONGER))
    print(f"{'rounds':12}{args.rounds:9}{args.rounds * LONGER:9}    ratio")
    for name, figure in short.items():
        print(f"{name:12}{figure:9.1f}{long[name]:9.1f}{long[name] / figure:9.1f}")
