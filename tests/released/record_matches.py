"""Made matches.json.xz, from a checkout of 51ae63e. It is never made again from later code.

PYTHONPATH=OLD/engine:OLD/worker:tests python record_matches.py
"""

from random import Random

from doublesix import PRESETS, new_match
from doublesix_table.players import Player
from doublesix_table.table import Table
from released.samples import save

HOUSE_RULES = [
    ("partners", 4, {"capicua": 30, "premios": True, "blocked": "blocker", "target": 400}),
    ("block", 4, {"partners": True, "tally": "rounds", "key": True, "hand": 3, "target": 25}),
    ("cut-throat", 4, {"tally": "rounds", "hand": 4, "target": 12}),
    ("mexican-train", 3, {"blank": 50, "opening": "single", "rounds": 3}),
]


def played(preset, seats, options):
    """A match at random, for at most 40 rounds."""
    match, chance = new_match(preset, seats, f"{preset} {seats}", options), Random(seats)
    while match.winner is None and len(match.rounds) <= 40:
        moves = match.legal_moves()
        match = match.play(chance.choice(moves)) if moves else match.next_round()
    record = Table(match, (Player("human", "Zoë"), *[Player("casual")] * (seats - 1))).record_text()
    return {"record": record, "scores": [each.scores for each in match.rounds], "won": match.winner}


if __name__ == "__main__":
    plain = [(name, seats, {}) for name, at in PRESETS.items() for seats in {min(at), max(at)}]
    save("matches", [played(*table) for table in plain + HOUSE_RULES])
