"""Plays one guessed deal to the end of the round. Each seat uses only its own hand.

Both playouts begin with `first` if it is given, stop early if a count reaches what a side
`needs`, and return the points scored with the work done, in about microseconds.
"""

from collections.abc import Sequence

from .ends import Play
from .masks import DOUBLES, MATADORS
from .net import Net
from .position import Points, Position, World, settle

_FOLLOW_UPS = (0, 10, 14, *[16] * 26)


def by_habit(
    position: Position, world: World, first: Play | None, needs: Sequence[int]
) -> tuple[Points, int]:
    """Every seat takes points, sheds pips and doubles, saves matadors and stays playable."""
    rules, seat, ends = position.rules, position.turn, position.ends
    hands, boneyard = list(world[0]), world[1]
    seats, sides = len(hands), len(needs)
    points, wild = [0] * sides, MATADORS if rules.matadors else 0
    if first and not first[0]:
        hands[seat] |= 1 << (boneyard & 31) - 1
        boneyard, first = boneyard >> 5, None
    passes, work, out = 0, 4, None
    while passes < seats:
        hand = hands[seat]
        fitting = hand & ends.fits
        if fitting:
            if first:
                play, first = first, None
            else:
                plays = ends.known.get(fitting) or ends.plays(fitting)
                play = plays[0]
                if len(plays) > 1:
                    best = -99
                    work += len(plays)
                    for other in plays:
                        bit, after, appeal, pips, _ = other
                        appeal += (
                            appeal + pips + _FOLLOW_UPS[((hand ^ bit) & after.fits).bit_count()]
                        )
                        if bit & wild:
                            appeal -= 20
                        elif bit & DOUBLES:
                            appeal += 8
                        if appeal > best:
                            best, play = appeal, other
            bit, ends, scored, _, _ = play
            if scored:
                points[seat % sides] += scored
                if points[seat % sides] >= needs[seat % sides]:
                    return tuple(points), work
            hands[seat] = hand ^ bit
            if hand == bit:
                out = seat
                break
            passes = 0
        elif boneyard:
            hands[seat] = hand | 1 << (boneyard & 31) - 1
            boneyard >>= 5
            continue
        else:
            passes += 1
        seat = (seat + 1) % seats
    side, award = settle(rules, hands, out)
    points[side] += award
    return tuple(points), work


def by_net(
    net: Net, position: Position, world: World, first: Play | None, needs: Sequence[int]
) -> tuple[Points, int]:
    """Every seat makes the move that the net scores highest."""
    position = position.copy()
    hands, boneyard = list(world[0]), world[1]
    seats, sides = len(hands), len(needs)
    points = [0] * sides
    passes, work, out = 0, 5, None
    while passes < seats:
        seat = position.turn
        hand = hands[seat]
        work += 1
        if first:
            play, first = first, None
        else:
            plays = position.options(hand)
            if not plays:
                position.make(None)
                passes += 1
                continue
            play = plays[0]
            if len(plays) > 1:
                scores = net.scores(position, hand, plays)
                play = plays[scores.index(max(scores))]
                work += net.work(len(plays))
        position.make(play)
        bit, _, scored, _, _ = play
        if not bit:
            hands[seat] = hand | 1 << (boneyard & 31) - 1
            boneyard >>= 5
            continue
        points[seat % sides] += scored
        if points[seat % sides] >= needs[seat % sides]:
            return tuple(points), work
        hands[seat], passes = hand ^ bit, 0
        if hand == bit:
            out = seat
            break
    side, award = settle(position.rules, hands, out)
    points[side] += award
    return tuple(points), work
