"""Exact values of one deal with every tile face up.

A solver burns one unit of `fuel` on each new position with a choice, and raises `OutOfFuel` when
there is none. It keeps what it has proved, so asking again with more fuel carries on.
"""

from collections.abc import Callable, Sequence

from doublesix.rules import Rules

from .ends import Ends, Play
from .masks import pips_of
from .position import NO_TARGET, Points, Position, World, settle

MATCH_WON = 2_000  # outweighs any margin
_ENDLESS = 10_000
_MOST_PROVED = 700_000  # positions kept, which bounds memory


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


def _as_points(margin: int, seat: int) -> Points:
    gained, lost = max(margin, 0), max(-margin, 0)
    return (lost, gained) if seat % 2 else (gained, lost)


def _blocked(rules: Rules) -> Callable[[int, int], int]:
    """The margin of a blocked round, from our pips and theirs."""
    own_share, fives = int(rules.subtract), rules.fives

    def margin(ours: int, theirs: int) -> int:
        if ours > theirs:
            return -margin(theirs, ours)
        award = theirs - own_share * ours if ours < theirs else 0
        return (award + 2) // 5 * 5 if fives else award

    return margin


class Duel(Solver):
    """Two seats, by alpha-beta. A seat that reaches what it `needs` gains `MATCH_WON` as well."""

    def __init__(self, rules: Rules, needs: Sequence[int] = (NO_TARGET, NO_TARGET)) -> None:
        super().__init__(rules)
        # Without counts in play, the best margin is also the best for the match.
        self._needs = needs if rules.fives else (NO_TARGET, NO_TARGET)
        self._racing = min(self._needs) < NO_TARGET
        self._fives, self._blocked = rules.fives, _blocked(rules)
        self._bounds: dict[tuple[int, ...], tuple[int, int]] = {}

    def points(self, position: Position, world: World, play: Play) -> Points:
        return _as_points(self.margin(position, world, (play,)), position.turn)

    def margin(
        self,
        position: Position,
        world: World,
        plays: Sequence[Play],
        alpha: int = -_ENDLESS,
        beta: int = _ENDLESS,
    ) -> int:
        """The margin after the best of `plays`. Outside the window it is only a bound."""
        (hands, boneyard), seat = world, position.turn
        if len(self._bounds) > _MOST_PROVED:
            self._bounds = dict(list(self._bounds.items())[-_MOST_PROVED // 4 :])
        mine, theirs = hands[seat], hands[1 - seat]
        needs = self._needs[seat], self._needs[1 - seat]
        return self._best(plays, mine, theirs, boneyard, *needs, alpha, beta)

    def _best(
        self,
        plays: Sequence[Play],
        mine: int,
        theirs: int,
        boneyard: int,
        need: int,
        their_need: int,
        alpha: int,
        beta: int,
    ) -> int:
        best = -_ENDLESS
        for bit, ends, points, _, _ in plays:
            left, fits = mine ^ bit, ends.fits
            if points >= need:
                return points + MATCH_WON
            still = need - points if self._racing else need
            if not left:
                value = pips_of(theirs)
                if self._fives:
                    value = (value + 2) // 5 * 5
                return points + value + (MATCH_WON if value >= still else 0)

            # Find who moves next: they do, after any forced draws, unless they must pass.
            other, rest = theirs, boneyard
            fitting = other & fits
            while rest and not fitting:
                other |= 1 << (rest & 31) - 1
                rest >>= 5
                fitting = other & fits
            if fitting:
                sign, mover, waiter, wants, waits = -1, other, left, their_need, still
                low, high = points - beta, points - alpha
            elif fitting := left & fits:
                sign, mover, waiter, wants, waits = 1, left, other, still, their_need
                low, high = alpha - points, beta - points

            if not fitting:
                sign, value = 1, self._blocked(pips_of(left), pips_of(other))
                value += MATCH_WON * ((value >= still) - (-value >= their_need))
            else:
                replies = ends.known.get(fitting) or ends.plays(fitting)
                if len(replies) == 1 or (mover | waiter).bit_count() < 6:
                    value = self._best(replies, mover, waiter, rest, wants, waits, low, high)
                else:
                    key = mover, waiter, ends.key, rest, wants, waits
                    lower, upper = self._bounds.get(key, (-_ENDLESS, _ENDLESS))
                    if lower >= high or lower == upper:
                        value = lower
                    elif upper <= low:
                        value = upper
                    elif not self.fuel:
                        raise OutOfFuel
                    else:
                        self.fuel -= 1
                        value = self._best(replies, mover, waiter, rest, wants, waits, low, high)
                        self._bounds[key] = (
                            value if value > low else lower,
                            value if value < high else upper,
                        )
            value = points + sign * value
            if value > best:
                if value >= beta:
                    return value
                best = value
                if value > alpha:
                    alpha = value
        return best


class Teams(Solver):
    """Partners with nothing to draw and no counts, by a series of yes-or-no searches."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._blocked = _blocked(rules)
        self._bounds: dict[tuple[int, ...], tuple[int, int]] = {}

    def points(self, position: Position, world: World, play: Play) -> Points:
        return _as_points(self.margin(position, world, (play,)), position.turn)

    def margin(self, position: Position, world: World, plays: Sequence[Play]) -> int:
        """The margin after the best of `plays`."""
        mine, second, partner, fourth = (world[0][(position.turn + n) % 4] for n in range(4))
        ours, theirs = pips_of(mine | partner), pips_of(second | fourth)
        lower, upper, aim = -ours, theirs, 1
        while lower < upper:
            aim = max(lower + 1, min(aim, upper))
            value = self._reach(plays, mine, second, partner, fourth, ours, theirs, aim)
            if value >= aim:
                lower, aim = value, value + 1
            else:
                upper = aim = value
        return lower

    def _reach(
        self,
        plays: Sequence[Play],
        mine: int,
        second: int,
        partner: int,
        fourth: int,
        pips: int,
        theirs: int,
        aim: int,
    ) -> int:
        """A floor of at least `aim` if the side can make that margin; else a ceiling below it."""
        if not mine & mine - 1:
            return theirs
        if len(plays) > 1:
            plays = sorted(
                plays,
                key=lambda play: (
                    4 * (second & play[1].fits).bit_count()
                    + (fourth & play[1].fits).bit_count()
                    - 2 * (partner & play[1].fits > 0)
                    - ((mine ^ play[0]) & play[1].fits).bit_count()
                ),
            )
        best = -_ENDLESS
        for bit, ends, _, shed, _ in plays:
            left, ours, fits = mine ^ bit, pips - shed, ends.fits
            if -ours >= aim:  # a side can lose no more than the pips it holds
                return -ours
            if fitting := second & fits:
                same, a, b, c, d = False, second, partner, fourth, left
            elif fitting := partner & fits:
                same, a, b, c, d = True, partner, fourth, left, second
            elif fitting := fourth & fits:
                same, a, b, c, d = False, fourth, left, second, partner
            elif fitting := left & fits:
                same, a, b, c, d = True, left, second, partner, fourth

            if not fitting:
                value = self._blocked(ours, theirs)
            else:
                own, other, goal = (ours, theirs, aim) if same else (theirs, ours, 1 - aim)
                replies = ends.known.get(fitting) or ends.plays(fitting)
                if len(replies) == 1:
                    value = self._reach(replies, a, b, c, d, own, other, goal)
                else:
                    key = a, b, c, d, ends.key
                    lower, upper = self._bounds.get(key) or (-own, other)
                    if lower >= goal:
                        value = lower
                    elif upper < goal:
                        value = upper
                    elif not self.fuel:
                        raise OutOfFuel
                    else:
                        self.fuel -= 1
                        value = self._reach(replies, a, b, c, d, own, other, goal)
                        self._bounds[key] = (value, upper) if value >= goal else (lower, value)
                if not same:
                    value = -value
            if value >= aim:
                return value
            if value > best:
                best = value
        return best


def solver_for(position: Position) -> Solver | None:
    """The fastest solver for a position.

    None while a seat may draw by choice: a solver would draw because it knew the next tile.
    """
    rules = position.rules
    if rules.matadors and position.stock:
        return None
    if rules.seats == 2:
        return Duel(rules)
    if rules.partners and not rules.fives and not position.stock:
        return Teams(rules)
    return Solver(rules)
