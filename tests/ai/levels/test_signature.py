"""A fixed amount of work at the real budgets. Any change to how a level plays changes it.

If the change is meant, measure the levels again, then put the new lines in signature.txt:
`python tests/ai/levels/test_signature.py > tests/ai/levels/signature.txt`
"""

from pathlib import Path

from doublesix import new_match
from doublesix_ai import LEVELS
from doublesix_ai.players import think

TABLES = [
    ("block", 2),
    ("draw", 2),
    ("all-fives", 2),
    ("matador", 2),
    ("partners", 4),
    ("draw-61", 3),
    ("dominican", 4),
    ("cuban", 4),
    ("cut-throat", 4),
    ("fives-and-threes", 2),
    ("fives-and-threes", 4),
    ("brazilian", 4),
    ("mexican-train", 4),
]


def signature():
    """Each level's move and its number of slices, early and late in each kind of game."""
    for preset, seats in TABLES:
        match, views = new_match(preset, seats, "signature"), []
        while match.turn is not None:
            if len({move[:3] for move in match.legal_moves()}) > 1:
                views.append(match.view(match.turn))
            match = match.play(match.legal_moves()[0])
        for view in (views[1], views[-2]):
            thoughts = (list(think(view, level, 1)) for level in LEVELS)
            moves = ", ".join(f"{each[-1].move} ({len(each)})" for each in thoughts)
            yield f"{preset} {seats}, move {len(view.history) + 1}: {moves}"


def test_the_signature():
    assert list(signature()) == Path(__file__).with_name("signature.txt").read_text().splitlines()


if __name__ == "__main__":
    print("\n".join(signature()))
