"""How long a match lasts at the normal pace: each game's quick one, and its full one.

A person, played by Eager, sits with a new table's computers. Their time is the page's own pause;
the person's is an assumption, stated below.
"""

import argparse
import json
from collections.abc import Mapping
from itertools import product
from statistics import quantiles

import doublesix
from doublesix.rules import GAMES
from doublesix_ai import choose
from doublesix_table.thinking import STUCK_SHARE, plainly_forced
from sitebuild.shelf import MINUTES

PAUSE = 1.0  # seconds, at the normal pace
PLAYING, STUCK, BETWEEN_ROUNDS = 5.0, 2.0, 15.0  # a person's seconds


def minutes(preset: str, seats: int, options: Mapping[str, object], seed: int) -> float:
    match, seconds = doublesix.new_match(preset, seats, f"length-{seed}", options), 0.0
    while match.winner is None:
        seat = match.turn
        if seat is None:
            match, seconds = match.next_round(), seconds + BETWEEN_ROUNDS
            continue
        level = "gentle" if match.rules.side_of(seat) else "casual" if seat else "eager"
        view = match.view(seat)
        move = choose(view, level, seed)
        stuck = plainly_forced(view, move)
        if seat:
            seconds += PAUSE * STUCK_SHARE if stuck else PAUSE
        else:
            seconds += STUCK if stuck else PLAYING
        match = match.play(move)
    return seconds / 60


def rounded(median: float) -> int:
    """No finer than the sample allows."""
    return round(median) if median < 12.5 else 5 * round(median / 5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(GAMES))
    parser.add_argument("--matches", type=int, default=60)
    parser.add_argument("--write", action="store_true", help="store the medians, for the menu")
    given, stored = parser.parse_args(), json.loads(MINUTES.read_bytes())
    print("| game | seats | house rules | median minutes | middle half |\n|---|---|---|---|---|")
    for preset in given.presets:
        game = GAMES[preset]
        stored[preset] = {seats: [] for seats in game.tables}
        for seats, options in product(game.tables, (dict(game.quick), {})):
            times = [minutes(preset, seats, options, seed) for seed in range(given.matches)]
            low, median, high = quantiles(times)
            stored[preset][seats].append(rounded(median))
            print(f"| {preset} | {seats} | {options} | {median:.1f} | {low:.1f} to {high:.1f} |")
    if given.write:
        rows = [
            f' "{preset}": {json.dumps(stored[preset])}' for preset in GAMES if preset in stored
        ]
        MINUTES.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
