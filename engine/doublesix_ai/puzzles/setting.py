"""Finds puzzles: plays rounds from seeds, and keeps the endings that make a fair test."""

from bisect import bisect
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from doublesix import Match, Move, View, new_match
from doublesix.round import Round

from ..chance import Chance
from ..kernel.ends import PIPS, SCORED, Play
from ..kernel.position import Position
from ..levels import habits
from ..levels.search import distinct_options
from ..masks import bit_of, mask_of
from .proof import Proof, best_play, deals_that_fit, face_up, least_losses, prove

# Each game's seats, and the most tiles that a puzzle has in all the hands.
GAMES = {"draw": (2, 13), "all-fives": (2, 10), "partners": (4, 10)}
REAL_MARGIN = 5  # points
_MOST_TILES = 14  # in an ending from a real match, so that each answer comes at once
_LINES = 8  # tried from each deal
_STEPS = (14, 17, 21, 26)  # the effort at which each difficulty after the first begins
DIFFICULTIES = len(_STEPS) + 1


class Puzzle(NamedTuple):
    match: Match
    proof: Proof
    effort: int

    @property
    def difficulty(self) -> int:
        return 1 + bisect(_STEPS, self.effort)


def puzzles(preset: str, seed: str) -> Iterator[Puzzle]:
    """Without end, and the same on every platform. No two are from one deal."""
    for number in count(1):
        dealt = new_match(preset, GAMES[preset][0], f"{seed}/{number}")
        for line in _promising(dealt, Chance(number)):
            if puzzle := set_from(_followed(dealt, line)):
                yield puzzle
                break


def _promising(dealt: Match, chance: Chance) -> Iterator[list[Play | None]]:
    """Random lines of play that end in what may be a puzzle. The kernel sifts them cheaply."""
    assert dealt.round
    assert dealt.turn is not None
    start, leads = distinct_options(dealt.view(dealt.turn))
    most_tiles = GAMES[dealt.preset][1]
    for _ in range(_LINES):
        position, plays = start.copy(), tuple(leads.values())
        hands, boneyard = list(map(mask_of, dealt.round.hands)), iter(dealt.round.boneyard)
        line: list[Play | None] = []
        while all(hands) and position.passes < len(hands):
            small = not position.stock and sum(position.sizes) <= most_tiles
            if small and len(plays) > 1 and _may_do(position, hands[position.turn], list(plays)):
                yield line
            play = plays[chance.word() % len(plays) if plays[1:] else 0] if plays else None
            if play:
                hands[position.turn] ^= play[0] or bit_of(next(boneyard))
            line.append(play)
            position.make(play)
            plays = position.options(hands[position.turn])


def _may_do(position: Position, hand: int, plays: list[Play]) -> bool:
    duel = len(position.sizes) == 2
    if not (duel or any(position.lacks)):
        return False
    possible = [-1 if duel else ~lacks for lacks in position.lacks]
    losses = least_losses(position, plays, deals_that_fit(position, hand, possible))
    greediest = max(plays, key=lambda play: (play[SCORED], play[PIPS]))
    if not losses or greediest not in losses.least:
        return False
    return min(losses.least.values()) >= REAL_MARGIN


def _followed(match: Match, line: list[Play | None]) -> Match:
    assert match.turn is not None
    position, _ = distinct_options(match.view(match.turn))
    for play in line:
        assert match.round
        chain, moves = match.round.chain, match.legal_moves()
        if len(moves) > 1:
            moves = [move for move in moves if position.play_for(chain, move) == play]
        match = match.play(moves[0])
        position.make(play)
    return match


def set_from(match: Match) -> Puzzle | None:
    """The puzzle at this position, if it makes one."""
    played, seat = match.round, match.turn
    assert played
    assert seat is not None
    view = played.view(seat)
    proof = prove(view)
    if not proof or proof.margin < REAL_MARGIN or set(natural_moves(view)) & set(proof.solution):
        return None
    if max(face_up(played).values()) <= 0 or not is_fair(played, seat):
        return None
    choices = len(set(distinct_options(view)[1].values()))
    doubt = 2 * (proof.deals - 1).bit_length()
    return Puzzle(match, proof, sum(view.hand_sizes) + choices + doubt + 3 * _traps(played, seat))


def playable_proof(played: Round) -> Proof | None:
    """The proof of any position, if it has a wrong move and can be played out with no guess."""
    assert played.turn is not None
    view = played.view(played.turn)
    proof = prove(view) if sum(view.hand_sizes) <= _MOST_TILES else None
    if not proof or len(set(face_up(played).values())) == 1:
        return None
    return proof if proof.deals == 1 or is_fair(played, view.seat) else None


def natural_moves(view: View) -> list[Move]:
    """Casual's move, and Eager's: the most points, then the heaviest tile, on any end."""
    moves = view.legal_moves()
    most = max(habits.greed(view, move) for move in moves)
    greedy = [move for move in moves if habits.greed(view, move) == most]
    return [habits.casual(view, moves), *greedy]


def is_fair(played: Round, seat: int) -> bool:
    """Whether, against the defence, every line that loses nothing can be found without a guess."""
    while played.turn is not None and (played.turn != seat or len(played.legal_moves()) == 1):
        played = played.play(best_play(played))
    if played.turn is None:
        return played.award is not None  # a count that wins the match would cut the margins short
    if not prove(played.view(seat)):
        return False
    margins = face_up(played)
    best = (move for move, margin in margins.items() if margin == max(margins.values()))
    return all(is_fair(played.play(move), seat) for move in best)


def _traps(played: Round, seat: int) -> int:
    """The turns of the main line at which the seat can go wrong."""
    traps = 0
    while played.turn is not None:
        traps += played.turn == seat and len(set(face_up(played).values())) > 1
        played = played.play(best_play(played))
    return traps
