"""The players at Chicken Foot, and their reasons, each against the rules engine."""

import pytest

import doublesix
from doublesix.tiles import Tile
from doublesix_ai import choose
from doublesix_ai.layouts import strategy_for
from doublesix_ai.players import levels_for


def choices(level, seeds):
    """Each view in which this level had a play, with its move and the round after it."""
    for seed in seeds:
        played = doublesix.new_match("chicken-foot", 2 + seed % 7, str(seed)).round
        while played.turn is not None:
            view = played.view(played.turn)
            played = played.play(move := choose(view, level))
            if move.kind == "play":
                yield view, move, played


def test_four_levels_are_offered():
    rules = doublesix.PRESETS["chicken-foot"][4]
    assert levels_for(rules) == ["gentle", "eager", "casual", "master"]


@pytest.mark.parametrize("level", ["eager", "casual", "master"])
def test_the_double_blank_goes_when_another_seat_is_about_to_go_out(level):
    chances = [
        move
        for view, move, _ in choices(level, range(60))
        if min(view.hand_sizes) == 1 < len({play.tile for play in view.legal_moves()})
        and Tile(0, 0) in {play.tile for play in view.legal_moves()}
    ]
    assert {str(move) for move in chances} == {"0-0"}


def test_every_reason_is_true():
    said = set()
    for view, move, after in choices("gentle", range(25)):
        phrase, left = strategy_for(view.rules).explain(view, move), after.hands[view.seat]
        follows = any(move.outer in tile for tile in left)
        costs = [play.tile.pips or 50 for play in view.legal_moves()]
        assert {
            "reason-goes-out": not left,
            "reason-only-tile": len(costs) == 1,
            "reason-sheds-blank": move.tile == Tile(0, 0),
            "reason-starts-foot": after.layout.needed == 3 and not follows,
            "reason-foot-with-toe": after.layout.needed == 3 and follows,
            "reason-opens-for-double": Tile(move.outer, move.outer) in left,
            "reason-still-holds": follows,
            "reason-heaviest": move.tile.pips == max(costs),
            "reason-sheds-and-leaves": phrase.args.get("count") == move.tile.pips,
        }[phrase.key]
        said.add(phrase.key)
    assert len(said) == 9
