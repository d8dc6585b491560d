"""Two published dominoes bots, fed from a seat's view like any other player."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from doublesix import PRESETS, Move, Rules, Tile, View
from doublesix_ai.chance import Chance
from doublesix_ai.inference.beliefs import Beliefs
from doublesix_ai.masks import bits_of, tile_of

SIMULATIONS = 1_000
EXPLORATION = 20.0  # UCT's constant, in points: about twice the spread of a round's result


def _guessed_hands(view: View, chance: Chance, count: int) -> Callable[[], list[list[Tile]]]:
    """Deals hands that fit the history, the viewer's own among them."""
    beliefs = Beliefs(view)
    deals = beliefs.sample(beliefs.deals(), count, chance)

    def guess() -> list[list[Tile]]:
        hands = [list(map(tile_of, bits_of(hand))) for hand in next(deals)[:-1]]
        hands[view.seat] = list(view.hand)
        return hands

    return guess


def _spiel_tile(tile: Tile) -> tuple[float, float]:
    return float(tile.low), float(tile.high)


def spiel_action(seat: int, move: Move) -> int:
    block = import_module("open_spiel.python.games.block_dominoes")
    action = block.Action(seat, _spiel_tile(move.tile), float(move.inner) if move.arm else None)
    index: int = block._ACTIONS_STR.index(str(action))
    return index


def spiel_state(view: View, hands: Sequence[Sequence[Tile]]) -> Any:
    """OpenSpiel's state for a round of two-seat Block that has been led, given these hands."""
    block = import_module("open_spiel.python.games.block_dominoes")
    state = block.BlockDominoesGame().new_initial_state()
    plays = [step for step in view.history if step.move.kind == "play"]
    for seat, hand in enumerate(hands):
        for tile in (*hand, *(step.move.tile for step in plays if step.seat == seat)):
            state.apply_action(block._DECK.index(_spiel_tile(tile)))
    state._next_player = plays[0].seat  # OpenSpiel always has seat 0 lead
    for step in plays:
        state.apply_action(spiel_action(step.seat, step.move))
    return state


def ismcts(view: View, seed: int) -> Move:
    """OpenSpiel's information-set MCTS with random rollouts, on deals that fit the history."""
    search = import_module("open_spiel.python.algorithms.ismcts")
    rollouts = import_module("open_spiel.python.algorithms.mcts").RandomRolloutEvaluator
    chance = Chance.at(view, seed)
    guess, other = _guessed_hands(view, chance, SIMULATIONS), 1 - view.seat
    state = spiel_state(view, guess())
    state.deck = []  # never read after the deal, but copied with every clone
    source = import_module("numpy").random.RandomState(chance.below(1 << 32))

    def resample(root: Any, _seat: int) -> Any:
        twin = root.clone()
        twin.hands[other] = sorted(map(_spiel_tile, guess()[other]))
        return twin

    bot = search.ISMCTSBot(
        state.get_game(), rollouts(1, source), EXPLORATION, SIMULATIONS, random_state=source
    )
    bot.set_resampler(resample)
    action = bot.step(state)
    return next(move for move in view.legal_moves() if spiel_action(view.seat, move) == action)


def dominoes_game(view: View, hands: Sequence[Sequence[Tile]]) -> Any:
    """The `dominoes` package's game for a round in pairs, given these hands."""
    dominoes = import_module("dominoes")
    plays = [step for step in view.history if step.move.kind == "play"]
    dealt = [
        dominoes.Hand(
            dominoes.Domino(*tile)
            for tile in (*hand, *(step.move.tile for step in plays if step.seat == seat))
        )
        for seat, hand in enumerate(hands)
    ]
    leader = plays[0].seat if plays else view.seat
    leads = tuple((domino, True) for domino in dealt[leader])
    game = dominoes.Game(dominoes.Board(), dealt, [], leader, leads, leader, None)
    for step in plays:
        game.make_move(dominoes.Domino(*step.move.tile), step.move.arm != "E")
    return game


def alphabeta(view: View, seed: int) -> Move:
    """The `dominoes` package's `bota_gorda`, then its `probabilistic_alphabeta`."""
    chance = Chance.at(view, seed)
    # It deals the hidden hands afresh. Tiles of equal weight stay in the order of its own.
    game = dominoes_game(view, list(map(chance.shuffled, _guessed_hands(view, chance, 1)())))
    random.seed(chance.word())  # the package uses the shared generator
    players = import_module("dominoes").players
    players.bota_gorda(game)
    players.probabilistic_alphabeta(start_move=8, sample_size=25)(game)
    domino, west = game.valid_moves[0]
    plays = view.chain.plays([Tile.of(domino.first, domino.second)])
    return next(move for move in plays if (move.arm != "E") == west)


OUTSIDE: dict[str, Callable[[View, int], Move]] = {"ismcts": ismcts, "alphabeta": alphabeta}
_NEEDS = {
    "ismcts": ("pyspiel", ("block",), 2),
    "alphabeta": ("dominoes", ("partners", "federation"), 4),
}


def check_outside(player: str, rules: Rules) -> None:
    module, presets, seats = _NEEDS[player]
    if all(rules != replace(PRESETS[preset][seats], target=rules.target) for preset in presets):
        raise ValueError(
            f"{player} plays only --preset {' or '.join(presets)} at {seats} seats, "
            "by its usual rules"
        )
    if find_spec(module) is None:
        raise ValueError(f"{player} needs an extra. In the checkout: pip install '.[arena]'")
