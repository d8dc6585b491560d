"""The solver that covers most, and what the faster ones share."""

from doublesix.rules.tally import credited

from ..ends import Ends, Play
from ..position import Points, Position, Uncovered, World

ENDLESS = 1_000_000


class OutOfFuel(Exception):
    pass


class Solver:
    """Any number of sides: each takes its own best margin, without pruning. It knows no target."""

    @classmethod
    def covers(cls, position: Position) -> bool:
        rules = position.rules
        if any(position.pay.entries) or (position.pay.salida and position.laid.bit_count() < 2):
            return False
        # Given the choice, a solver would draw because it knew the next tile.
        return not position.stock or not (rules.drawing.by_choice or rules.bonuses.key)

    def __init__(self, position: Position) -> None:
        if not self.covers(position):
            raise Uncovered(f"{type(self).__name__} does not solve this round")
        self.rules, self._pay = position.rules, position.pay
        self.fuel = 0
        self._undealt = 0
        self._proved: dict[tuple[int, ...], Points] = {}

    def points(self, position: Position, world: World, play: Play) -> Points:
        """What each side scores from this play on. With two sides, only the margin is meant."""
        self._begin(position, world)
        return self._after(*world, position.turn, position.ends, play)

    def _begin(self, position: Position, world: World) -> None:
        """A tile that nobody was dealt can spoil a key, and matters in no other way."""
        if self.rules.bonuses.key:
            self._undealt = position.ends.cached.masks.all ^ position.laid ^ sum(world[0])

    def _after(
        self, hands: tuple[int, ...], boneyard: int, seat: int, before: Ends, play: Play
    ) -> Points:
        bit, ends, scored, _, _ = play
        hands, pay = (*hands[:seat], hands[seat] ^ bit, *hands[seat + 1 :]), self._pay
        side = self.rules.side_of(seat)
        if not hands[seat]:
            award = pay.out(hands, seat, bit, before, sum(hands) | self._undealt)
            return self._paid(side, scored + pay.for_last_tile + award)
        points = self._turn(hands, boneyard, seat, ends)
        if pay.corrido and 0 < hands[seat] & ends.fits == sum(hands) & ends.fits:
            scored += pay.corrido
        return credited(points, side, scored) if scored else points

    def _turn(self, hands: tuple[int, ...], boneyard: int, last: int, ends: Ends) -> Points:
        fits, seat = ends.fits, (last + 1) % len(hands)
        while boneyard and not hands[seat] & fits:
            hands = (*hands[:seat], hands[seat] | 1 << (boneyard & 63) - 1, *hands[seat + 1 :])
            boneyard >>= 6
        if not sum(hands) & fits:
            return self._paid(*self._pay.blocked(hands, last))
        while not hands[seat] & fits:
            seat = (seat + 1) % len(hands)
        plays = ends.plays(hands[seat] & fits)
        if len(plays) == 1:
            return self._after(hands, boneyard, seat, ends, plays[0])
        key = (*hands, boneyard, seat, ends.key, self._undealt)
        if key not in self._proved:
            if self.fuel < 5:
                raise OutOfFuel
            self.fuel -= 5  # a position costs this solver several times what it costs the others
            side, sides = self.rules.side_of(seat), self.rules.sides
            results = [self._after(hands, boneyard, seat, ends, play) for play in plays]
            self._proved[key] = max(results, key=lambda each: each[side] * sides - sum(each))
        return self._proved[key]

    def _paid(self, side: int, points: int) -> Points:
        return (0,) * side + (points,) + (0,) * (self.rules.sides - side - 1)


def as_points(margin: int, seat: int) -> Points:
    gained, lost = max(margin, 0), max(-margin, 0)
    return (lost, gained) if seat % 2 else (gained, lost)
