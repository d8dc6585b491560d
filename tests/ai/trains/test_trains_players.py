"""The players at trains: lines, voids, levels and reasons, each against the rules engine."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

import doublesix
from doublesix import Tile
from doublesix.tiles import tile_set
from doublesix_ai import LEVELS, choose
from doublesix_ai.layouts.trains import TrainsStrategy
from doublesix_ai.masks import mask_of
from doublesix_ai.players import levels_for
from doublesix_ai.trains import lines, planner

TABLES = [
    ("mexican-train", 2, {}),
    ("mexican-train", 4, {"blank": 50}),
    ("mexican-train", 8, {}),
    ("mexican-train-9", 3, {"opening": "single"}),
    ("mexican-train-9", 4, {"hand": 3}),
]


@pytest.fixture(scope="module")
def positions():
    found = []
    for seed in range(3):
        for preset, seats, options in TABLES:
            chance = random.Random(seed)
            position = doublesix.new_match(preset, seats, f"trains {seed}", options).round
            while position.turn is not None:
                found.append(position)
                position = position.play(chance.choice(position.legal_moves()))
    return found


def tiles(text):
    return [Tile.of(*map(int, tile.split("-"))) for tile in text.split()]


def staged(hands, moves, stock="", seat=None):
    """A round of the double nine, from 9-9."""
    dealt = [tile for hand in hands for tile in tiles(hand)] + tiles(stock)
    deal = [str(tile) for tile in dealt + [t for t in tile_set(9)[:-1] if t not in dealt]]
    options = {"hand": len(tiles(hands[0]))}
    record = {"format": 1, "preset": "mexican-train-9", "seats": len(hands), "options": options}
    entry = {"deal": deal, "leader": 0, "moves": [move for move in moves.split(", ") if move]}
    match = doublesix.replay(record | {"rounds": [entry]})
    return match.view(match.turn if seat is None else seat)


def most_in_a_line(number, hand):
    fits = [tile for tile in hand if number in tile]
    return max((1 + most_in_a_line(t.pips - number, set(hand) - {t}) for t in fits), default=0)


def test_the_longest_line_is_the_best_of_every_order():
    chance = random.Random(1)
    for _ in range(60):
        hand, best = chance.sample(tile_set(4), 6), (0, 0)
        for order in permutations(hand):
            shown, laid = 4, []
            for tile in order:
                if shown not in tile:
                    break
                shown, laid = tile.pips - shown, [*laid, tile]
            best = max(best, (len(laid), sum(tile.pips or 50 for tile in laid)))
        line, left = lines.longest(4, mask_of(hand), blank=50)
        laid = lines.tiles_of(line)
        assert (len(laid), sum(tile.pips or 50 for tile in laid)) == best
        assert sorted(laid + lines.tiles_in(left)) == sorted(hand)


def test_a_hand_of_forty_stays_within_the_budget_and_still_finds_a_long_train():
    match = doublesix.new_match("mexican-train", 2, "forty", {"hand": 40})
    view = match.view(match.turn)
    assert len(lines.lines_from(12, mask_of(view.hand))) == lines.BUDGET
    train, sure = planner.longest_train(view)
    assert len(set(train)) == len(train) >= 35
    assert not sure
    assert choose(view, "master") in view.legal_moves()


def test_every_level_plays_legally_and_the_same_each_time(positions):
    for position in positions[::7]:
        view = position.view(position.turn)
        moves = {level: choose(view, level, 3) for level in LEVELS}
        assert set(moves.values()) <= set(view.legal_moves())
        assert (moves["steady"], moves["sharp"]) == (moves["casual"], moves["master"])
        assert moves["gentle"] == choose(replace(view), "gentle", 3)
    assert levels_for(view.rules) == ["gentle", "eager", "casual", "master"]


def test_casual_opens_with_its_longest_line_and_not_its_heaviest_tile():
    view = staged(["9-8 9-1 1-2 2-3", "7-7 6-6 5-5 4-4"], "")
    assert str(choose(view, "casual")) == "9-1 T0"
    assert str(choose(view, "eager")) == "9-8 T0"


def test_casual_sheds_a_stray_and_keeps_its_line():
    view = staged(["9-1 1-8 8-7 9-2", "9-4 6-6 5-5 3-3"], "9-1 T0, pass, 9-4 T1")
    assert str(choose(view, "casual")) == "9-2 M"
    assert (
        str(TrainsStrategy().explain(view, choose(view, "casual")))
        == "sheds a stray, and keeps a line of 2 tiles for your own train"
    )


@pytest.mark.parametrize("level", ["casual", "master"])
def test_the_marker_comes_off_with_the_start_of_a_line(level):
    hands = ["1-2 2-3 3-4 8-0 5-6", "9-4 6-6 5-5 3-3 7-7"]
    view = staged(hands, "draw, pass, 9-4 T1, draw", "8-8 9-1")
    assert str(choose(view, level)) == "9-1 T0"
    assert (
        str(TrainsStrategy().explain(view, choose(view, level)))
        == "takes the marker off your train"
    )


def test_master_goes_out_through_a_double():
    view = staged(["9-1 1-1 1-8", "9-4 6-6 5-5"], "9-1 T0, pass, 9-4 T1")
    assert str(choose(view, "master")) == "1-1 T0"


def test_a_pass_shows_the_open_numbers_missing_until_a_tile_is_drawn():
    hands = ["9-1 1-2 2-3 3-0", "9-4 6-6 5-5 7-7"]
    moves = "9-1 T0, pass, 9-4 T1, 1-2 T0, draw, pass"
    assert [note[::3] for note in TrainsStrategy().notes(staged(hands, moves, "8-8"))[1]] == [
        ((4, 9), 0)
    ]
    later = staged(hands, moves + ", 2-3 T0, draw", "8-8 8-4", seat=0)
    assert [note[::3] for note in TrainsStrategy().notes(later)[1]] == [((4, 9), 1)]


def test_every_note_is_true(positions):
    checked = 0
    for position in positions[::3]:
        for hand, about in zip(
            position.hands, TrainsStrategy().notes(position.view(0)), strict=True
        ):
            for note in about:
                bearing = [tile for tile in hand if set(tile) & set(note.numbers)]
                checked += 1
                assert len(bearing) <= note.except_drawn
    assert checked > 500


def test_every_reason_is_true(positions):
    seen = set()
    for position in positions:
        seat, legal = position.turn, position.legal_moves()
        if len(position.hands[seat]) > 12:
            continue
        for move in legal[:3]:
            phrase, after = TrainsStrategy().explain(position.view(seat), move), position.play(move)
            left, args, own = after.hands[seat], phrase.args, f"T{seat}"
            plays = [each for each in legal if each.kind == "play"]
            heaviest = max((play.tile.pips for play in plays), default=None)
            start = position.layout.ends[seat].number
            hidden = [t for other in (*after.hands, after.boneyard) if other != left for t in other]
            holds = any(move.outer in tile for tile in left)
            match phrase.key.removeprefix("reason-"):
                case "must-draw":
                    assert not plays
                case "stops-opening":
                    assert plays
                    assert own not in after.layout.marked
                case "goes-out":
                    assert not left
                case "unmarks":
                    assert own in position.layout.marked - after.layout.marked
                case "double-with-cover":
                    assert move.tile.is_double
                    assert holds
                    assert after.turn == seat
                case "double-to-cover":
                    assert after.layout.to_cover[-1].arm == move.arm
                    assert sum(move.outer in tile for tile in hidden) == args["count"]
                case "covers-double":
                    assert len(plays) == 1
                    assert move.arm == position.layout.binding(seat).arm
                case "only-tile":
                    assert {play.tile for play in plays} == {move.tile}
                case "leaves-void":
                    assert not any(move.outer in tile for tile in after.hands[args["seat"]])
                case "sheds-in-time":
                    assert args["count"] == move.tile.pips == heaviest
                    assert len(after.hands[args["seat"]]) <= 2
                case "goes-on":
                    assert (move.arm, args["count"]) == (own, most_in_a_line(move.outer, left))
                case "spares-line":
                    whole = most_in_a_line(start, position.hands[seat])
                    assert args["count"] == most_in_a_line(start, left) == whole
                case "still-holds":
                    assert holds
                case "heaviest":
                    assert args["count"] == move.tile.pips == heaviest
                case key:
                    assert (key, args["count"]) == ("sheds-and-leaves", move.tile.pips)
            seen.add(phrase.key)
    assert len(seen) == 15
