"""A round as one seat knows it, to which moves can be added for any seat."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from ..errors import IllegalMoveError
from ..moves import DRAW, NOBODY, PASS, Move
from ..phrases import Phrase
from ..round import Round
from ..rules.lead import highest
from ..tiles import Tile
from ..view import Outset, View, moves_for
from . import english
from .hidden import Hidden


class KnownRound(NamedTuple):
    """The real `Round` referees each move, with the other hands of some deal that fits."""

    seat: int
    round: Round
    hidden: Hidden
    drawn: tuple[Tile, ...] = ()
    outset: Outset | None = None

    def view(self) -> View:
        view, laid = self.round.view(self.seat), self.outset.laid if self.outset else 0
        given = (step._replace(seat=NOBODY) for step in view.history[:laid])
        history = (*given, *view.history[laid:])
        return replace(view, drawn=self.drawn, history=history, outset=self.outset)

    def unseen(self) -> list[Tile]:
        laid = {step.move.tile for step in self.round.history if step.move.kind == "play"}
        return [tile for tile in self.hidden.allowed if tile not in laid and tile not in self.drawn]

    def possible_moves(self) -> list[Move]:
        """All that the seat to move could do, in some deal that fits."""
        if self.round.turn is None:
            return []
        if self.round.turn == self.seat:
            own = self.round.legal_moves()
            return [move for move in own if move == DRAW or self._allows(move)]
        moves = (*self.round.chain.plays(self.unseen()), DRAW, PASS)
        return [move for move in moves if self._allows(move)]

    def possible_draws(self) -> list[Tile]:
        """The tiles that this seat could draw now."""
        return [tile for tile in self.unseen() if self._allows(DRAW, tile)]

    def _allows(self, move: Move, drawn: Tile | None = None) -> bool:
        with suppress(IllegalMoveError):
            return bool(self.play(move, drawn))
        return False

    def play(self, move: Move, drawn: Tile | None = None) -> "KnownRound":
        """After any seat's move. `drawn` is the tile, if this seat draws."""
        move, turn, hidden = self._legal(move), self.round.turn, self.hidden
        assert turn is not None
        if turn != self.seat:
            hidden = self._shown_by(turn, move)
        if move == DRAW:
            hidden = hidden.drawn_by(turn)
        if move == DRAW and turn == self.seat:
            if drawn is None:
                raise IllegalMoveError(english.DRAW_UNNAMED())
            if drawn not in self.unseen():
                raise IllegalMoveError(english.ALREADY_SEEN(tile=str(drawn)))
            hidden = hidden.only(drawn, frozenset({max(hidden.places(turn))}))
        leads = self.round.forced_lead and self.round.layout.awaits_lead
        if leads:
            above = [tile for tile in self.unseen() if tile.lead_rank > move.tile.lead_rank]
            hidden = hidden.without(above, _in_hands(hidden))
        fitting = hidden.redealt()
        if fitting is None and leads:
            raise IllegalMoveError(english.HIGHER_DEALT(tile=str(move.tile)))
        if fitting is None:
            raise IllegalMoveError(self._why_no_deal(hidden, move, drawn))
        draws = (*self.drawn, drawn) if drawn and move == DRAW and turn == self.seat else self.drawn
        for deal in self._deals(fitting, move):
            after = self._held_as(deal).play(move)
            if after.turn is not None:
                break
        return self._replace(round=after, hidden=fitting, drawn=draws)

    def settled(self) -> "KnownRound":
        """With the hands of a deal that fits, for a round that was set out and not played."""
        fitting = self.hidden.redealt()
        if fitting is None:
            raise IllegalMoveError(self._why_no_deal(self.hidden))
        rounds = map(self._held_as, self._deals(fitting))
        in_play = (one for one in rounds if not one.layout.ends_round(one.hands, len(one.boneyard)))
        over = self._held_as(fitting)._replace(turn=None)
        return self._replace(round=next(in_play, over), hidden=fitting)

    def _legal(self, move: Move) -> Move:
        """The move, turned if need be, unless the rules forbid it whatever its seat holds."""
        trial, turn = self.round, self.round.turn
        if turn is not None and turn != self.seat:
            hand = trial.hands[turn] if trial.layout.awaits_lead else ()
            if move.kind == "play":
                hand = (move.tile,)
                self._check_held(turn, move.tile)
            trial = trial._replace(hands=(*trial.hands[:turn], hand, *trial.hands[turn + 1 :]))
        legal = trial.legal_moves()
        if move not in legal and move.turned not in legal:
            raise IllegalMoveError(trial.refusal(move))
        return move if move in legal else move.turned

    def _check_held(self, seat: int, tile: Tile) -> None:
        played = self.round
        if tile not in self.unseen():
            raise IllegalMoveError(english.ALREADY_SEEN(tile=str(tile)))
        if played.forced_lead and played.layout.awaits_lead:
            own = highest(played.hands[self.seat])
            if own.lead_rank > tile.lead_rank:
                raise IllegalMoveError(english.LEAD_OUTRANKED(tile=str(own)))
        if not self.hidden.allowed[tile] & self.hidden.places(seat):
            if played.forced_lead and tile.lead_rank > played.history[0].move.tile.lead_rank:
                raise IllegalMoveError(english.NOT_LED(tile=str(tile)))
            raise IllegalMoveError(english.CANNOT_HOLD(seat=seat, tile=str(tile)))

    def _shown_by(self, seat: int, move: Move) -> Hidden:
        places = self.hidden.places(seat)
        if move.kind == "play":
            return self.hidden.only(move.tile, places)
        played, face_down = self.round, len(self.round.boneyard)
        would_play = (
            tile
            for tile in self.unseen()
            if move not in moves_for(played, seat, (tile,), face_down)
        )
        return self.hidden.without(would_play, places)

    def _deals(self, fitting: Hidden, move: Move = PASS) -> Iterator[Hidden]:
        """Deals that fit. If any deal lets the round go on after the move, one of these does."""
        yield fitting
        chain = self.round.chain.lay(move) if move.kind == "play" else self.round.chain
        for play in chain.plays(self.unseen()):
            if other := fitting.only(play.tile, _in_hands(fitting)).redealt():
                yield other

    def _held_as(self, hidden: Hidden) -> Round:
        """The round as it stands in a deal, which may already allow for the next move."""
        played, unseen = self.round, set(self.unseen())
        now = self.hidden._replace(deal=hidden.deal)
        hands = [sorted(unseen.intersection(now.tiles(seat))) for seat in range(len(played.hands))]
        hands[self.seat] = list(played.hands[self.seat])
        return played._replace(hands=tuple(map(tuple, hands)), boneyard=tuple(now.tiles(None)))

    def _why_no_deal(self, hidden: Hidden, move: Move = PASS, drawn: Tile | None = None) -> Phrase:
        """The plainest sum that does not come out, after a move that has left `hidden`."""
        gone = move.tile if move.kind == "play" else drawn
        unseen = [tile for tile in self.unseen() if tile != gone]
        sizes = [len(hand) for hand in self.round.hands]
        sizes[self.round.turn or 0] += (move == DRAW) - (move.kind == "play")
        face_down = len(hidden.places(None))
        open_to = {
            seat: {tile for tile in unseen if hidden.allowed[tile] & hidden.places(seat)}
            for seat in range(len(sizes))
            if seat != self.seat
        }
        for numbers in _suits(self.round.rules.top):
            tiles = {tile for tile in unseen if not set(numbers).isdisjoint(tile)}
            most = face_down + sum(sizes[seat] for seat in open_to if open_to[seat] & tiles)
            if len(tiles) > most:
                wording = english.NO_ROOM if most else english.NOBODY_HOLDS
                return wording(numbers=numbers, count=len(tiles), most=most)
        for seat, tiles in open_to.items():
            if len(tiles) < sizes[seat]:
                return english.TOO_FEW_FIT(seat=seat, count=sizes[seat], most=len(tiles))
        return english.NO_DEAL()


def _in_hands(hidden: Hidden) -> frozenset[int]:
    return frozenset(range(len(hidden.holders))) - hidden.places(None)


def _suits(top: int) -> Iterator[Sequence[int]]:
    """Each number, and then each two: a pass shows both ends at once."""
    for count in (1, 2):
        yield from map(list, combinations(range(top + 1), count))
