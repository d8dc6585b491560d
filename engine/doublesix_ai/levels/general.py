"""The general search, for any layout and rules. It is slow: the rules engine makes every move."""

from collections.abc import Iterable, Iterator
from itertools import islice

from doublesix.moves import Move
from doublesix.round import Round
from doublesix.rules import Rules
from doublesix.view import View

from ..chance import Chance
from ..inference.deals import Hands
from ..inference.voids import Voids
from ..masks import bits_of, tile_of
from .goals import Margin
from .methods import Method

_WORK_PER_MOVE = 40


def search_by_engine(
    view: View, instinct: Move, method: Method, goal: Margin, chance: Chance
) -> Iterator[Move]:
    """The best move so far, after each playout. Ties go to `instinct`."""
    worths = dict.fromkeys((instinct, *view.legal_moves()), 0)
    best, work = instinct, 0
    sign = -1 if view.rules.lowest_wins else 1
    for hands in islice(Voids.of(view).deals(view, chance), method.deals):
        start = imagined(view, hands, chance)
        for move in worths:
            end = _played_out(start.play(move))
            worths[move] += sign * goal.worth(end.gains)
            work += _WORK_PER_MOVE * (len(end.history) - len(start.history))
            yield best
        best = max(worths, key=worths.__getitem__)
        if work > method.work:
            break
    yield best


def imagined(view: View, hands: Hands, chance: Chance) -> Round:
    """The round, were the hidden tiles these. Its `gains` count from now."""
    *held, boneyard = (tuple(map(tile_of, bits_of(mask))) for mask in hands)
    held[view.seat] = view.hand
    return Round(
        rules=view.rules,
        number=view.round_number,
        deal=(),
        leader=view.history[0].seat if view.history else view.seat,
        forced_lead=view.forced_lead,
        opening_scores=view.scores,
        scores=view.scores,
        hands=tuple(held),
        boneyard=tuple(chance.shuffled(list(boneyard))),
        layout=view.layout,
        turn=view.turn,
        history=view.history,
        ties=view.ties,
        bonuses=view.bonuses,
    )


def _played_out(played: Round) -> Round:
    """Every seat sheds its heaviest tile."""
    while played.turn is not None:
        played = played.play(heaviest(played.rules, played.legal_moves()))
    return played


def heaviest(rules: Rules, moves: Iterable[Move]) -> Move:
    """The first of the plays that shed the most."""
    held = rules.awarding.held
    return max(moves, key=lambda move: held([move.tile]) if move.kind == "play" else -1)
