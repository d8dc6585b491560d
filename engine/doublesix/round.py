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
from .rules.bonuses import Bonus, kinds_of_last_tile
from .rules.lead import highest
from .rules.tally import Scores, credited
from .scoring import Outcome, pass_points, settle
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
    ties: int = 0  # the rounds tied in a row before this one
    bonuses: tuple[Bonus, ...] = ()
    wiped: Scores | None = None  # the scores that a reset took back to 0

    @classmethod
    def dealt(
        cls,
        rules: Rules,
        number: int,
        deal: tuple[Tile, ...],
        leader: int,
        scores: Scores,
        forced_lead: bool,
        ties: int = 0,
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
            ties=ties,
        )

    def redealt(self, deal: tuple[Tile, ...]) -> "Round":
        """The start of a round on the same terms as this one."""
        return Round.dealt(
            self.rules,
            self.number,
            deal,
            self.leader,
            self.opening_scores,
            self.forced_lead,
            self.ties,
        )

    @property
    def chain(self) -> Chain:
        """The layout, for code that plays only line games."""
        assert isinstance(self.layout, Chain)
        return self.layout

    @property
    def gains(self) -> Scores:
        """Each side's points in this round so far, whether or not a reset then took them."""
        reached = self.wiped or self.scores
        return tuple(now - then for now, then in zip(reached, self.opening_scores, strict=True))

    @property
    def last_worth(self) -> int:
        """What the last move was worth, whether or not the tally allowed it."""
        if not self.history or self.history[-1].move.kind != "play":
            return 0
        return self.rules.counting.worth(self.layout.points, self.hands[self.history[-1].seat])

    @property
    def tied(self) -> bool:
        return self.award is not None and self.award.side is None

    @property
    def heir(self) -> int | None:
        """The seat that leads the next round, where winners do."""
        return self.award.winner if self.award and not self.wiped else None

    def legal_moves(self) -> tuple[Move, ...]:
        seat = self.turn
        if seat is None:
            return ()
        return moves_for(self, seat, self.hands[seat], len(self.boneyard))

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
        side, points = rules.side_of(seat), 0
        if move.kind == "play" and rules.counting.scores:
            worth = rules.counting.worth(layout.points, hand)
            points = rules.tallying.allowed(self.scores[side], worth)
        after = self._replace(
            scores=credited(self.scores, side, points) if points else self.scores,
            hands=hands,
            boneyard=boneyard,
            layout=layout,
            turn=turn,
            history=(*self.history, Step(seat, move, points)),
        )._with_pass_bonus()
        if points and rules.tallying.winner(after.scores) is not None:
            return after._replace(turn=None)
        return after._settled(self.layout) if layout.ends_round(hands, len(boneyard)) else after

    def _with_pass_bonus(self) -> "Round":
        earned = self.rules.bonuses.for_passes(self.history)
        if earned is None:
            return self
        name, seat, _ = earned
        side = self.rules.side_of(seat)
        points = pass_points(self.rules, self.scores, side, name)
        if not points:
            return self
        bonuses = (*self.bonuses, Bonus(name, side, points, len(self.history)))
        return self._replace(scores=credited(self.scores, side, points), bonuses=bonuses)

    def _settled(self, before: Layout) -> "Round":
        """The round paid for. `before` is the layout on which its last move was made."""
        last = next(step for step in reversed(self.history) if step.move.kind == "play")
        # In an opening of trains, a seat may have gone out before the last play was made.
        out = next((seat for seat, hand in enumerate(self.hands) if not hand), None)
        kinds = kinds_of_last_tile(
            last.move.tile,
            (end.number for end in before.ends),
            (tile for tiles in (*self.hands, self.boneyard) for tile in tiles),
        )
        held = tuple(map(self.rules.awarding.held, self.hands))
        outcome = Outcome(held, out, last.seat, frozenset(kinds))
        award, earned, scores, wiped = settle(
            self.rules, self.scores, outcome, self.number, self.ties
        )
        made = len(self.history)
        bonuses = (*self.bonuses, *(Bonus(*line, made) for line in earned))
        return self._replace(turn=None, award=award, bonuses=bonuses, scores=scores, wiped=wiped)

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
            ties=self.ties,
            bonuses=self.bonuses,
        )
