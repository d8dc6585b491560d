"""Refits Master's weights for Chicken Foot: `PYTHONPATH=tools python -m training.tree`."""

from pathlib import Path
from random import Random

from doublesix.round import Round
from doublesix_ai.inference.voids import Voids
from doublesix_ai.tree import weights
from doublesix_ai.tree.outlook import PHASES, Facts, Outlook

from .weighing import Choice, Game, Numbers, main, pick, standing

TABLES = [("chicken-foot", seats) for seats in (2, 3, 4, 4, 5, 6, 8)]
BASE = {"out": 20, "cost": -0.3, "doubles": -3, "can_play": 2}


def described(position: Round, holder: int) -> list[float]:
    hand, shown = position.hands[holder], {end.number for end in position.layout.ends}
    stuck = [tile for tile in hand if shown.isdisjoint(tile)]
    cost = position.rules.awarding.held
    doubles = sum(tile.is_double for tile in hand)
    return [1 / (len(hand) + len(stuck)), len(hand), cost(hand), len(stuck), cost(stuck), doubles]


def play(position: Round, worth: Numbers, chance: Random) -> tuple[Round, list[Choice]]:
    voids, choices = Voids(position.rules, position.number), []
    while (seat := position.turn) is not None:
        moves, picked = position.legal_moves(), 0
        if len(moves) > 1:
            outlook = Outlook(position.view(seat), voids)
            picked, difference = pick(list(map(outlook.facts, moves)), worth[outlook.phase], chance)
            hands = [described(position, each) for each in range(position.rules.seats)]
            choices.append(Choice(seat, outlook.phase, difference, standing(hands, seat)))
        position = position.play(moves[picked])
        voids.see(seat, moves[picked], position.turn == seat)
    return position, choices


if __name__ == "__main__":
    main(Game(TABLES, Facts._fields, len(PHASES), BASE, play, Path(weights.__file__)), __doc__)
