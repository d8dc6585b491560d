"""Finished rounds of every kind, found by seeded random play."""

import random
from itertools import count, islice

import doublesix
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def finished(preset, seats, options=None):
    """Matches, each at the end of a round, without end."""
    for seed in count():
        chance = random.Random(seed)
        match = doublesix.new_match(preset, seats, f"seed-{seed}", options)
        while match.winner is None:
            match = match if match.turn is not None else match.next_round()
            while match.turn is not None:
                match = match.play(chance.choice(match.legal_moves()))
            yield match


def first(preset, seats, wanted, options=None):
    """The first match whose latest round is `wanted`."""
    return next(one for one in islice(finished(preset, seats, options), 3000) if wanted(one.round))


def earned(played):
    return [bonus.name for bonus in played.bonuses]


def told(match, **terms):
    """Its state, for Ana at seat 0, who is "you"."""
    players = tuple(Player("human", name) for name in NAMES[: match.rules.seats])
    return state_for(Table(match, players, **terms), 0) | {"you": 0}
