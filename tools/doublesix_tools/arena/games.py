"""Plays one deal from every side. The rules engine referees, and players see only views."""

import json
from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from doublesix import Match, Move, Rules, View, replay, to_record
from doublesix.rules import rules_for
from doublesix_ai import choose

from .bots import BotError, ask_bot, is_bot
from .outside import OUTSIDE

# For each round, the points of each side, the measured player's first. Where the lowest
# total wins they are negative, so that more is always better.
Game = list[list[int]]
_ROUNDS_CYCLED = 5  # so that a lead forced only in round one is as rare as in a match


class Pairing(NamedTuple):
    first: str
    second: str
    preset: str
    seats: int
    options: dict[str, str]
    seed: str
    matches: bool
    partner: str | None = None  # of the first player, if it is another

    @property
    def rules(self) -> Rules:
        return rules_for(self.preset, self.seats, self.options)


def move_of(player: str, view: View, seed: int) -> Move:
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    if is_bot(player):
        return ask_bot(player, view, seed)
    return OUTSIDE[player](view, seed) if player in OUTSIDE else choose(view, player, seed)


def play_round(
    pairing: Pairing,
    number: int,
    side: int,
    match: Match | None = None,
    mover: Callable[[str, View, int], Move] = move_of,
) -> Match:
    """Deal `number`, or the next round of `match`, with the first player on `side`."""
    if match is None:
        cycle = pairing.rules.rounds or _ROUNDS_CYCLED
        place = 0 if pairing.matches else number % cycle
        # Only a first round is played for the score that gets a side in.
        rules = pairing.rules
        begun = min(rules.entry, rules.target - 1) if rules.entry and place else 0
        start = {"round": 1 + place, "scores": [begun] * rules.sides}
        record = {"format": 1, "preset": pairing.preset, "seats": pairing.seats, "rounds": []}
        seed = f"{pairing.seed}/{number}"
        match = replay(record | {"options": pairing.options, "seed": seed, "start": start})
        # No round came before, so there is no winner to lead: the seats take it in turn.
        leader = number % pairing.seats if match.rules.leading.then == "winner" else None
        match = match.next_round(leader=leader)
    else:
        match = match.next_round()
    players = [pairing.second] * pairing.seats
    players[side] = pairing.first
    if match.rules.partners:
        players[side + 2] = pairing.partner or pairing.first
    players_seed = crc32(f"{number}/{pairing.seed}".encode())
    while (seat := match.turn) is not None:
        try:
            match = match.play(mover(players[seat], match.view(seat), players_seed))
        except BotError as error:
            error.record = json.dumps(to_record(match))
            raise
    return match


def play_deal(pairing: Pairing, number: int) -> tuple[int, list[Game]]:
    games, sides = [], pairing.rules.sides
    for side in range(sides):
        match = play_round(pairing, number, side)
        while pairing.matches and match.winner is None:
            match = play_round(pairing, number, side, match)
        order = [(side + n) % sides for n in range(sides)]
        sign = -1 if match.rules.tallying.lowest_wins else 1
        games.append([[sign * each.gains[n] for n in order] for each in match.rounds])
    return number, games
