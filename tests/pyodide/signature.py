"""Prints what must be the same on every platform: deals, every level's moves, and readings."""

import json

import doublesix
import doublesix_ai

DECISIONS = 3  # for each level in each game, spread from the lead to the ending


def decisions(preset, seats):
    """Views in which a seat has a choice."""
    match = doublesix.new_match(preset, seats, "signature \N{DOMINO TILE HORIZONTAL-06-06}")
    views = []
    while match.turn is not None or len(views) < DECISIONS:
        if match.turn is None:
            match = match.next_round()
        if len(match.legal_moves()) > 1:
            views.append(match.view(match.turn))
        match = match.play(match.legal_moves()[0])
    return [views[(len(views) - 1) * step // (DECISIONS - 1)] for step in range(DECISIONS)]


def signature():
    for count, (preset, by_seats) in enumerate(doublesix.PRESETS.items()):
        views = decisions(preset, sorted(by_seats)[count % len(by_seats)])
        yield f"{preset}: {' '.join(map(str, views[0].hand))}"
        for level in doublesix_ai.LEVELS:
            moves = [doublesix_ai.choose(view, level, seed=1) for view in views]
            yield f"  {level}: {', '.join(map(str, moves))}"
    # The interpreter finds codecs by name, so the trimmed library could lack them unnoticed.
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        yield json.dumps(doublesix.load_record('{"seed": "é"}'.encode(encoding)))


if __name__ == "__main__":
    print("\n".join(signature()))
