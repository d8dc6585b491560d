"""One round, from the deal to the award."""

from collections.abc import Iterator
from typing import NamedTuple

from .chain import Chain
from .errors import IllegalMoveError
from .moves import DRAW, PASS, Move
from .rules import Rules
from .scoring import Award, settle
from .tiles import Tile
from .view import Step, View, moves_for


def highest_holder(rules: Rules, deal: tuple[Tile, ...]) -> int:
    """The seat that was dealt the tile of a forced lead."""
    dealt = deal[: rules.seats * rules.hand]
    return dealt.index(max(dealt, key=lambda tile: tile.lead_rank)) // rules.hand


class Round(NamedTuple):
    """A round's whole state, hidden tiles included. Immutable: `play` returns the next one."""

    rules: Rules
    number: int
    deal: tuple[Tile, ...]
    leader: int
    opening_scores: tuple[int, ...]
    scores: tuple[int, ...]
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    chain: Chain
    turn: int | None
    history: tuple[Step, ...] = ()
    award: Award | None = None  # stays None if a count ends the match first

    @classmethod
    def dealt(
        cls, rules: Rules, number: int, deal: tuple[Tile, ...], leader: int, scores: tuple[int, ...]
    ) -> "Round":
        size = rules.hand
        hands = tuple(tuple(sorted(deal[seat * size :][:size])) for seat in range(rules.seats))
        boneyard = deal[rules.seats * size :]
        return cls(
            rules, number, deal, leader, scores, scores, hands, boneyard, Chain(rules), leader
        )

    def legal_moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        forced_lead = self.rules.forces_lead(self.number)
        return moves_for(self.chain, self.hands[self.turn], len(self.boneyard), forced_lead)

    def play(self, move: Move) -> "Round":
        """The round after a move. A tile's halves may be swapped if only that order is legal."""
        legal = self.legal_moves()
        swapped = Move(move.kind, move.outer, move.inner, move.arm)
        if self.turn is None or (move not in legal and swapped not in legal):
            raise IllegalMoveError(self.refusal(move))
        return self._after(self.turn, move if move in legal else swapped)

    def refusal(self, move: Move) -> str:
        """Why an illegal move is illegal, in terms of what the seat to move can see."""
        if self.turn is None:
            return "the round is over"
        if move.kind != "play" and not self.chain.length:
            return "the round opens with a lead"
        legal = self.legal_moves()
        if move == PASS:
            if legal == (DRAW,):
                return "a seat that cannot play must draw while there are tiles to draw"
            return "a seat that can play may not pass"
        if move == DRAW:
            if len(self.boneyard) > self.rules.never_drawn:
                return "a seat that can play may not draw"
            return (
                "the remaining tiles are never drawn"
                if self.boneyard
                else "nothing is left to draw"
            )
        if move.tile not in self.hands[self.turn]:
            return f"{move.tile} is not in the hand of the seat to move"
        misfit = self.chain.misfit(move.tile, move.arm)
        if misfit:
            return misfit
        best = "highest double" if legal[0].tile.is_double else "heaviest tile"
        return f"the {best} dealt, {legal[0]}, must be led"

    def _after(self, seat: int, move: Move) -> "Round":
        rules, chain, scores, boneyard = self.rules, self.chain, self.scores, self.boneyard
        hand, points, side = self.hands[seat], 0, self.rules.side_of(seat)
        turn: int | None = (seat + 1) % rules.seats
        if move == DRAW:
            hand, boneyard, turn = tuple(sorted((*hand, boneyard[0]))), boneyard[1:], seat
        elif move != PASS:
            place = hand.index(move.tile)
            hand, chain = hand[:place] + hand[place + 1 :], chain.lay(move)
            points = chain.points
            scores = _credited(scores, side, points)
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        award = None
        if scores[side] >= rules.target:
            turn = None
        elif not hand or (len(boneyard) <= rules.never_drawn and not any(map(chain.plays, hands))):
            turn, award = None, settle(rules, hands, None if hand else seat)
            if award.side is not None:
                scores = _credited(scores, award.side, award.points)
        return self._replace(
            scores=scores,
            hands=hands,
            boneyard=boneyard,
            chain=chain,
            turn=turn,
            history=(*self.history, Step(seat, move, points)),
            award=award,
        )

    def positions(self) -> Iterator["Round"]:
        """The round as dealt, then after each of its moves."""
        position = Round.dealt(self.rules, self.number, self.deal, self.leader, self.opening_scores)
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
            chain=self.chain,
            hand_sizes=tuple(map(len, self.hands)),
            boneyard=len(self.boneyard),
            scores=self.scores,
            round_number=self.number,
            turn=self.turn,
        )


def _credited(scores: tuple[int, ...], side: int, points: int) -> tuple[int, ...]:
    return (*scores[:side], scores[side] + points, *scores[side + 1 :])
