"""`doublesix puzzles`: proved endings from a seed, one JSON object a line."""

import argparse
import json
from itertools import islice

from doublesix import to_record
from doublesix_ai.puzzles.setting import GAMES, puzzles

MOST = 100_000
MOST_SEED = 40  # characters, which leaves room in a deal's seed for its number


def _count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MOST}")
    return int(text)


def _seed(text: str) -> str:
    if not (1 <= len(text) <= MOST_SEED and text.isprintable()):
        raise argparse.ArgumentTypeError(f"give 1 to {MOST_SEED} printable characters")
    return text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--preset", choices=list(GAMES), default="draw", help="default: draw")
    parser.add_argument("--count", type=_count, default=10, metavar="N", help="default: 10")
    parser.add_argument("--seed", type=_seed, default="1", help="any short text; default: 1")


def run(args: argparse.Namespace) -> int:
    for puzzle in islice(puzzles(args.preset, args.seed), args.count):
        found = {
            "record": to_record(puzzle.match),
            "solution": [str(move) for move in puzzle.proof.solution],
            "margin": puzzle.proof.margin,
            "difficulty": puzzle.difficulty,
        }
        print(json.dumps(found), flush=True)
    return 0
