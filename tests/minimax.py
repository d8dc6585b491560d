"""Plain minimax on the readable engine, which the puzzles' proofs are checked against."""

from itertools import combinations


def margins(played):
    """What each move comes to for the mover's side, from now on, with every hand face up."""
    side = played.rules.side_of(played.turn)
    before = played.gains[side] - played.gains[1 - side]
    return {str(move): _value(played.play(move), side) - before for move in played.legal_moves()}


def _value(played, side):
    if played.turn is None:
        return played.gains[side] - played.gains[1 - side]
    choose = max if played.rules.side_of(played.turn) == side else min
    return choose(_value(played.play(move), side) for move in played.legal_moves())


def like_rounds(played):
    """The round under each deal in which every pass was legal. For four seats and no draws."""
    others = [seat for seat in range(4) if seat != played.turn]
    lacks = {seat: set() for seat in range(4)}
    for before, step in zip(played.positions(), played.history, strict=False):
        if step.move.kind == "pass":
            lacks[step.seat] |= {end.number for end in before.chain.ends}
    unseen = {tile for seat in others for tile in played.hands[seat]}
    sizes = [len(played.hands[seat]) for seat in others]
    for first in combinations(sorted(unseen), sizes[0]):
        for second in combinations(sorted(unseen - {*first}), sizes[1]):
            third = tuple(sorted(unseen - {*first, *second}))
            hands = dict(zip(others, (first, second, third), strict=True))
            if not any(lacks[seat] & set(tile) for seat in others for tile in hands[seat]):
                hands[played.turn] = played.hands[played.turn]
                yield played._replace(hands=tuple(hands[seat] for seat in range(4)))
