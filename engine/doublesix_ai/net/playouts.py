"""Plays one guessed deal out by a net, on the same terms as the kernel's playouts."""

from collections.abc import Sequence

from ..kernel.ends import Play
from ..kernel.position import Points, Position, World, settle
from .scoring import Net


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
