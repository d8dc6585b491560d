"""The puzzles that come with the game. `tools/set_puzzles.py` writes their two files.

A line has a difficulty, a preset, a seed and the play so far. The play is one character for each
turn with a choice: the move's place among the legal moves, sorted as text.
"""

from functools import cache
from pathlib import Path
from string import ascii_lowercase

from doublesix import PRESETS, Match, Rules, new_match

from .setting import DIFFICULTIES, GAMES, Puzzle

FOLDER = Path(__file__).parent
SERIES, DAILY = "series.txt", "daily.txt"
FEWEST_DAYS = 60  # before a daily puzzle comes round again


@cache
def lines(name: str) -> list[str]:
    return (FOLDER / name).read_text(encoding="utf-8").splitlines()


def counts_by_difficulty() -> list[int]:
    difficulties = [int(line.split()[0]) for line in lines(SERIES)]
    return [difficulties.count(difficulty + 1) for difficulty in range(DIFFICULTIES)]


def nearest_game(rules: Rules) -> str:
    """Of those that have puzzles: the same in having pairs, and then in scoring during play."""

    def differences(preset: str) -> tuple[bool, bool]:
        other = PRESETS[preset][GAMES[preset][0]]
        return other.partners != rules.partners, other.counting.scores != rules.counting.scores

    return min(GAMES, key=differences)


def daily(preset: str, difficulty: int, day: int) -> str:
    """A day's line. Where a game has few at a difficulty, the nearest others join them."""

    def distance(line: str) -> tuple[bool, int]:
        level, game = line.split()[:2]
        return game != preset, abs(int(level) - difficulty)

    nearest = sorted(lines(DAILY), key=distance)
    exact = sum(distance(line) == (False, 0) for line in nearest)
    return nearest[day % max(exact, FEWEST_DAYS)]


def written(puzzle: Puzzle) -> str:
    match, choices = puzzle.match, ""
    assert match.round
    for before, step in zip(match.round.positions(), match.round.history, strict=False):
        moves = sorted(before.legal_moves(), key=str)
        choices += ascii_lowercase[moves.index(step.move)] * (len(moves) > 1)
    return f"{puzzle.difficulty} {match.preset} {match.seed} {choices}"


def read(line: str) -> tuple[Match, int]:
    """The position, and its difficulty."""
    difficulty, preset, seed, choices = line.split(" ")
    match, left = new_match(preset, GAMES[preset][0], seed), list(choices)
    while len(moves := sorted(match.legal_moves(), key=str)) == 1 or left:
        match = match.play(moves[ascii_lowercase.index(left.pop(0)) if len(moves) > 1 else 0])
    return match, int(difficulty)
