"""The solver for any rules, and what the faster ones share."""

from collections.abc import Callable, Sequence

from doublesix.rules import Rules

from ..ends import Ends, Play
from ..position import Points, Position, World, settle

ENDLESS = 10_000


class OutOfFuel(Exception):
    pass


class Solver:
    """Any rules and any number of sides: each side takes its own best margin, without pruning."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.fuel = 0
        self._proved: dict[tuple[int, ...], Points] = {}

    def points(self, position: Position, world: World, play: Play) -> Points:
        """What each side scores from this play on. With two sides, only the margin is meant."""
        return self._after(*world, position.turn, play)

    def _after(self, hands: tuple[int, ...], boneyard: int, seat: int, play: Play) -> Points:
        bit, ends, scored, _, _ = play
        hands = (*hands[:seat], hands[seat] ^ bit, *hands[seat + 1 :])
        if hands[seat]:
            points = self._turn(hands, boneyard, (seat + 1) % len(hands), ends)
        else:
            points = self._settled(hands, seat)
        if scored:
            side = self.rules.side_of(seat)
            return (*points[:side], points[side] + scored, *points[side + 1 :])
        return points

    def _turn(self, hands: tuple[int, ...], boneyard: int, seat: int, ends: Ends) -> Points:
        fits = ends.fits
        while boneyard and not hands[seat] & fits:
            hands = (*hands[:seat], hands[seat] | 1 << (boneyard & 31) - 1, *hands[seat + 1 :])
            boneyard >>= 5
        if not sum(hands) & fits:
            return self._settled(hands, None)
        while not hands[seat] & fits:
            seat = (seat + 1) % len(hands)
        plays = ends.plays(hands[seat] & fits)
        if len(plays) == 1:
            return self._after(hands, boneyard, seat, plays[0])
        key = (*hands, boneyard, seat, ends.key)
        if key not in self._proved:
            if self.fuel < 5:
                raise OutOfFuel
            self.fuel -= 5  # a position costs this solver several times what it costs the others
            side, sides = self.rules.side_of(seat), self.rules.sides
            results = [self._after(hands, boneyard, seat, play) for play in plays]
            self._proved[key] = max(results, key=lambda each: each[side] * sides - sum(each))
        return self._proved[key]

    def _settled(self, hands: Sequence[int], out: int | None) -> Points:
        side, award = settle(self.rules, hands, out)
        return (0,) * side + (award,) + (0,) * (self.rules.sides - side - 1)


def as_points(margin: int, seat: int) -> Points:
    gained, lost = max(margin, 0), max(-margin, 0)
    return (lost, gained) if seat % 2 else (gained, lost)


def blocked_margin(rules: Rules) -> Callable[[int, int], int]:
    """The margin of a blocked round, from our pips and theirs."""
    own_share, fives = int(rules.subtract), rules.fives

    def margin(ours: int, theirs: int) -> int:
        if ours > theirs:
            return -margin(theirs, ours)
        award = theirs - own_share * ours if ours < theirs else 0
        return (award + 2) // 5 * 5 if fives else award

    return margin
