"""Writes the series of puzzles and the daily ones from seeds. See docs/playing/puzzles.md."""

from collections.abc import Iterable
from itertools import islice

from doublesix_ai.puzzles.series import DAILY, FOLDER, SERIES, written
from doublesix_ai.puzzles.setting import GAMES, Puzzle, puzzles

IN_SERIES, DAYS = 108, 500  # of each game


def in_turn(by_game: Iterable[Iterable[Puzzle]]) -> list[Puzzle]:
    return [puzzle for row in zip(*by_game, strict=True) for puzzle in row]


def series() -> list[Puzzle]:
    found = in_turn(islice(puzzles(game, "series"), IN_SERIES) for game in GAMES)
    return sorted(found, key=lambda puzzle: puzzle.effort)


def daily() -> list[Puzzle]:
    return in_turn(islice(puzzles(game, "daily"), DAYS) for game in GAMES)


if __name__ == "__main__":
    for name, find in ((SERIES, series), (DAILY, daily)):
        text = "".join(written(puzzle) + "\n" for puzzle in find())
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
