"""Reads a hidden hand from its holder's choices: how likely were those moves with these tiles?

Nobody is assumed to play like the net. A seat may play well, shed its heaviest tile or play
anything, and may slip at any turn, so no hand that the rules allow is ever ruled out.
"""

from typing import NamedTuple

from doublesix.view import View

from ..chance import Chance
from ..kernel.ends import Play
from ..kernel.position import Position, retrace
from ..masks import bits_of, outranking
from ..net.scoring import POINT, Net
from .deals import Hands

_ONE = 1 << 10
_STYLES = (14, 5, 1)  # how common they are: like the net, heaviest first, anything
_SLIP = 12  # one move in this many is taken to be random
_MOST_READ = 8  # choices of one seat; older ones cost more than they tell


class _Turn(NamedTuple):
    position: Position
    play: Play
    voids: tuple[int, ...]  # the seat's, up to and including this turn, newest first


class Reader:
    def __init__(self, view: View, net: Net, chance: Chance) -> None:
        self._net, self._chance = net, chance
        self.work = 0
        # A move this much worse than the best is half as likely.
        self._halving = POINT * (1 if view.rules.never_drawn == view.rules.boneyard else 2)
        self._turns: dict[int, list[_Turn]] = {}
        self._known: dict[tuple[int, int], int] = {}
        forced = view.forced_lead and bool(view.history)
        lead_voids = (outranking(view.history[0].move.tile),) if forced else ()
        voids: list[tuple[int, ...]] = [lead_voids] * view.rules.seats
        for step, (position, play) in zip(view.history, retrace(view), strict=False):
            seat = step.seat
            if step.move.kind == "draw" and not view.rules.matadors:
                voids[seat] = (position.ends.fits, *voids[seat])
            if play and seat != view.seat and (position.laid or not forced):
                self._turns.setdefault(seat, []).insert(0, _Turn(position, play, voids[seat]))

    def weight(self, hands: Hands) -> int:
        """In proportion to the chance of the other seats' moves, given this deal."""
        weight = 1
        for seat in self._turns:
            key = seat, hands[seat]
            if key not in self._known:
                self._known[key] = self._likelihood(*key)
            weight *= self._known[key]
        return weight

    def _likelihood(self, seat: int, hand: int) -> int:
        """Walks back through the seat's turns, putting its tiles back in its hand."""
        skilled, eager, careless = _STYLES
        unread = _MOST_READ
        for position, play, voids in self._turns[seat]:
            hand = hand | play[0] if play[0] else hand ^ self._last_drawn(hand, voids)
            plays = position.options(hand)
            self.work += 1
            if play not in plays:  # the guess at which tiles were drawn went wrong
                break
            by_net = by_weight = by_luck = _ONE
            if len(plays) > 1:
                by_luck = _ONE // len(plays)
                by_net = self._net_share(position, hand, plays, play)
                top = max(other[2:4] for other in plays)
                by_weight = _ONE // sum(other[2:4] == top for other in plays) * (play[2:4] == top)
                self.work += self._net.work(len(plays)) + 4
            elif not play[0]:
                continue
            skilled *= by_net + (by_luck - by_net) // _SLIP
            eager *= by_weight + (by_luck - by_weight) // _SLIP
            careless *= by_luck
            unread -= 1
            if not unread:
                break
        return ((skilled + eager + careless) << 10 * unread >> 10 * _MOST_READ - 24) + 1

    def _net_share(self, position: Position, hand: int, plays: tuple[Play, ...], play: Play) -> int:
        scores = self._net.scores(position, hand, plays)
        best, halving, shares = max(scores), self._halving, []
        for score in scores:
            halvings, rest = divmod(best - score, halving)
            shares.append(_ONE * (2 * halving - rest) >> halvings)
        return _ONE * shares[plays.index(play)] // sum(shares)

    def _last_drawn(self, hand: int, voids: tuple[int, ...]) -> int:
        """A tile that breaks a void must have come after it; otherwise any may have."""
        bits = bits_of(next((hand & void for void in voids if hand & void), hand))
        return bits[self._chance.below(len(bits))] if len(bits) > 1 else bits[0]
