"""Reads a hidden hand from its holder's choices: how likely were those moves with these tiles?

Nobody is assumed to play like the net. A seat may play well, shed its heaviest tile or play
anything, and may slip at any turn, so no hand that the rules allow is ever ruled out.
A partner is most likely to be playing by convention.
"""

from typing import NamedTuple

from doublesix.moves import NOBODY
from doublesix.view import View

from ..chance import Chance
from ..kernel.ends import ENDS, PIPS, SCORED, TILE, Play
from ..kernel.position import Position, retrace
from ..masks import bits_of, masks_for
from ..net.scoring import Net
from ..stakes import POINT
from .conventions import Manners, have_conventions
from .deals import Hands

_ONE = 1 << 10
# How common they are: like the net, like the net but by convention, heaviest first, anything.
_STYLES, _PARTNERS_STYLES = (14, 0, 5, 1), (4, 12, 3, 1)
_COURTESY = POINT  # what a conventional seat gives up for each step of favour
_SLIP = 12  # one move in this many is taken to be random
_MOST_READ = 8  # choices of one seat; older ones cost more than they tell


class _Turn(NamedTuple):
    position: Position
    play: Play
    voids: tuple[int, ...]  # the seat's, up to and including this turn, newest first
    manners: Manners | None  # if it is the reader's partner


class Reader:
    def __init__(self, view: View, net: Net, chance: Chance) -> None:
        rules, self._net, self._chance = view.rules, net, chance
        self.work = 0
        # A move this much worse than the best is half as likely.
        self._halving = POINT * (1 if rules.never_drawn == rules.boneyard else 2)
        self._partner = (view.seat + 2) % 4 if have_conventions(rules) else None
        self._turns: dict[int, list[_Turn]] = {}
        self._known: dict[tuple[int, int], int] = {}
        forced = view.forced_lead and bool(view.history)
        lead_voids = (masks_for(rules).outranking(view.history[0].move.tile),) if forced else ()
        voids: list[tuple[int, ...]] = [lead_voids] * rules.seats
        if view.outset:
            suits = masks_for(rules).suits
            voids = [tuple(suits[n] for n in numbers) for numbers in view.outset.lacks]
        steps = zip(view.history, retrace(view), strict=False)
        for made, ((seat, move, _), (position, play)) in enumerate(steps):
            if move.kind == "draw" and not rules.drawing.by_choice:
                voids[seat] = (position.ends.fits, *voids[seat])
            if (
                play
                and move.kind != "pass"
                and seat not in (view.seat, NOBODY)
                and (made or not forced)
            ):
                ours = seat == self._partner
                manners = Manners(rules, view.history[:made], seat) if ours else None
                turn = _Turn(position, play, voids[seat], manners)
                self._turns.setdefault(seat, []).insert(0, turn)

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
        styles = _PARTNERS_STYLES if seat == self._partner else _STYLES
        skilled, courteous, eager, careless = styles
        unread = _MOST_READ
        for position, play, voids, manners in self._turns[seat]:
            hand = hand | play[TILE] if play[TILE] else hand ^ self._last_drawn(hand, voids)
            plays = position.options(hand)
            self.work += 1
            if play not in plays:  # the guess at which tiles were drawn went wrong
                break
            by_net = by_manners = by_weight = by_luck = _ONE
            if len(plays) > 1:
                by_luck = _ONE // len(plays)
                scores, made = self._net.scores(position, hand, plays), plays.index(play)
                by_net = self._share(scores, made)
                if manners:
                    for n, other in enumerate(plays):
                        scores[n] += _COURTESY * manners.favour(other[ENDS].numbers)
                    by_manners = self._share(scores, made)
                    self.work += 1 + len(plays)
                greed = [(other[SCORED], other[PIPS]) for other in plays]
                top = max(greed)
                by_weight = _ONE // greed.count(top) * (greed[made] == top)
                self.work += self._net.work(len(plays)) + 4
            elif not play[TILE]:
                continue
            skilled *= by_net + (by_luck - by_net) // _SLIP
            courteous *= by_manners + (by_luck - by_manners) // _SLIP
            eager *= by_weight + (by_luck - by_weight) // _SLIP
            careless *= by_luck
            unread -= 1
            if not unread:
                break
        likelihood = skilled + courteous + eager + careless
        return (likelihood << 10 * unread >> 10 * _MOST_READ - 24) + 1

    def _share(self, scores: list[int], made: int) -> int:
        best, halving, shares = max(scores), self._halving, []
        for score in scores:
            halvings, rest = divmod(best - score, halving)
            shares.append(_ONE * (2 * halving - rest) >> halvings)
        return _ONE * shares[made] // sum(shares)

    def _last_drawn(self, hand: int, voids: tuple[int, ...]) -> int:
        """A tile that breaks a void must have come after it; otherwise any may have."""
        bits = bits_of(next((hand & void for void in voids if hand & void), hand))
        return bits[self._chance.below(len(bits))] if len(bits) > 1 else bits[0]
