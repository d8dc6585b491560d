"""One round, from the deal to the award."""

from collections.abc import Iterator
from typing import NamedTuple

from . import english
from .errors import IllegalMoveError
from .layouts import Chain, Layout, layout_of
from .moves import DRAW, Move, Step
from .phrases import Phrase
from .rules import Rules
from .rules.award import Award
from .rules.lead import highest
from .rules.tally import Scores, credited
from .tiles import Tile
from .view import View, moves_for


def highest_holder(rules: Rules, deal: tuple[Tile, ...]) -> int:
    """The seat that was dealt the tile of a forced lead."""
    dealt = deal[: rules.seats * rules.hand]
    return dealt.index(highest(dealt)) // rules.hand


class Round(NamedTuple):
    """A round's whole state, hidden tiles included. Immutable: `play` returns the next one."""

    rules: Rules
    number: int
    deal: tuple[Tile, ...]
    leader: int
    forced_lead: bool  # it opens with the highest tile dealt
    opening_scores: Scores
    scores: Scores
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    layout: Layout
    turn: int | None
    history: tuple[Step, ...] = ()
    award: Award | None = None  # stays None if a count ends the match first

    @classmethod
    def dealt(
        cls,
        rules: Rules,
        number: int,
        deal: tuple[Tile, ...],
        leader: int,
        scores: Scores,
        forced_lead: bool,
    ) -> "Round":
        size = rules.hand
        return cls(
            rules=rules,
            number=number,
            deal=deal,
            leader=leader,
            forced_lead=forced_lead,
            opening_scores=scores,
            scores=scores,
            hands=tuple(tuple(sorted(deal[seat * size :][:size])) for seat in range(rules.seats)),
            boneyard=deal[rules.seats * size :],
            layout=layout_of(rules).bare(rules, number),
            turn=leader,
        )

    def redealt(self, deal: tuple[Tile, ...]) -> "Round":
        """The start of a round on the same terms as this one."""
        return Round.dealt(
            self.rules, self.number, deal, self.leader, self.opening_scores, self.forced_lead
        )

    @property
    def chain(self) -> Chain:
        """The layout, for code that plays only line games."""
        assert isinstance(self.layout, Chain)
        return self.layout

    def legal_moves(self) -> tuple[Move, ...]:
        seat = self.turn
        if seat is None:
            return ()
        return moves_for(self.layout, seat, self.hands[seat], len(self.boneyard), self.forced_lead)

    def play(self, move: Move) -> "Round":
        """The round after a move. A tile's halves may be swapped if only that order is legal."""
        legal = self.legal_moves()
        if self.turn is None or (move not in legal and move.turned not in legal):
            raise IllegalMoveError(self.refusal(move))
        return self._after(self.turn, move if move in legal else move.turned)

    def refusal(self, move: Move) -> Phrase:
        """Why an illegal move is illegal, in terms of what the seat to move can see."""
        if self.turn is None:
            return english.ROUND_OVER()
        hand = self.hands[self.turn]
        if move.kind == "play" and move.tile not in hand:
            return english.NOT_IN_HAND(tile=str(move.tile))
        if move.kind == "play" and self.layout.awaits_lead and not move.arm:
            lead = highest(hand)
            return (english.LEAD_DOUBLE if lead.is_double else english.LEAD_HEAVIEST)(
                tile=str(lead)
            )
        return self.layout.refusal(self.turn, move, hand, len(self.boneyard))

    def why_not(self, move: Move) -> Phrase:
        """As `refusal`, for a player who has only tapped a tile and named no arm."""
        if self.turn is not None and move.kind == "play" and not move.arm:
            return self.layout.fits_nowhere(self.turn, move.tile) or self.refusal(move)
        return self.refusal(move)

    def _after(self, seat: int, move: Move) -> "Round":
        rules, hand, boneyard = self.rules, self.hands[seat], self.boneyard
        if move.kind == "draw":
            hand, boneyard = tuple(sorted((*hand, boneyard[0]))), boneyard[1:]
        elif move.kind == "play":
            place = hand.index(move.tile)
            hand = hand[:place] + hand[place + 1 :]
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        layout, turn = self.layout.after(seat, move, hand)
        points = layout.points if move.kind == "play" else 0
        after = self._replace(
            scores=credited(self.scores, rules.side_of(seat), points) if points else self.scores,
            hands=hands,
            boneyard=boneyard,
            layout=layout,
            turn=turn,
            history=(*self.history, Step(seat, move, points)),
        )
        if points and rules.tallying.winner(after.scores) is not None:
            return after._replace(turn=None)
        return after._settled(seat) if layout.ends_round(hands, len(boneyard)) else after

    def _settled(self, seat: int) -> "Round":
        award = self.rules.awarding.settle(self.hands, None if self.hands[seat] else seat)
        scores = self.scores
        if award.side is not None:
            scores = credited(scores, award.side, award.points)
        return self._replace(turn=None, scores=scores, award=award)

    def positions(self) -> Iterator["Round"]:
        """The round as dealt, then after each of its moves."""
        position = self.redealt(self.deal)
        yield position
        for step in self.history:
            position = position._after(step.seat, step.move)
            yield position

    def view(self, seat: int) -> View:
        if seat not in range(self.rules.seats):
            raise ValueError(f"this table has no seat {seat}")
        drawers = [step.seat for step in self.history if step.move == DRAW]
        stock = self.deal[self.rules.seats * self.rules.hand :]
        return View(
            rules=self.rules,
            seat=seat,
            hand=self.hands[seat],
            drawn=tuple(tile for tile, by in zip(stock, drawers, strict=False) if by == seat),
            history=self.history,
            layout=self.layout,
            hand_sizes=tuple(map(len, self.hands)),
            boneyard=len(self.boneyard),
            scores=self.scores,
            round_number=self.number,
            turn=self.turn,
            forced_lead=self.forced_lead,
        )
