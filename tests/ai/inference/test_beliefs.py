"""Beliefs against brute force: every order of the unseen tiles, replayed by the rules engine."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice, permutations
from math import comb, perm
from random import Random

import pytest

from doublesix import IllegalMoveError, Tile, replay
from doublesix.round import highest_holder
from doublesix.tiles import TILES
from doublesix_ai.chance import Chance
from doublesix_ai.inference.beliefs import Beliefs, Note, notes, odds
from doublesix_ai.masks import mask_of, unseen_by


def fitting_shuffles(played, seat):
    """How many shuffles lead to each lie of the hidden tiles, among those that show this view.

    It tries every hand and every order of draws, and knows nothing of voids.
    """
    view, rules = played.view(seat), played.rules
    others = [other for other in range(rules.seats) if other != seat]
    laid = {
        other: [s.move.tile for s in view.history if s.seat == other and s.move.kind == "play"]
        for other in others
    }
    drawers = [step.seat for step in view.history if step.move.kind == "draw"]
    owners = [owner for owner in range(rules.seats) for _ in range(rules.hand)] + drawers
    unseen = [tile for tile in TILES if mask_of([tile]) & unseen_by(view)]
    counts = Counter()

    def fill(deal, pending, free):
        if not pending:
            order = (*deal, *free)
            if played.forced_lead and highest_holder(rules, order) != played.leader:
                return
            other = played.redealt(order)
            with suppress(IllegalMoveError):
                for step in view.history:
                    other = other.play(step.move)
                if replace(other.view(seat), scores=view.scores) == view:  # an award tells pips
                    hands = [
                        0 if n == seat else mask_of(hand) for n, hand in enumerate(other.hands)
                    ]
                    counts[(*hands, mask_of(other.boneyard))] += 1
            return
        slots = [place for place, owner in enumerate(owners) if owner == pending[0]]
        dealt = rules.hand
        for held in combinations(free, view.hand_sizes[pending[0]]):
            tiles = [*held, *laid[pending[0]]]
            for drawn in permutations(tiles, len(slots) - dealt):
                filled = list(deal)
                ordered = [tile for tile in tiles if tile not in drawn] + list(drawn)
                for place, tile in zip(slots, ordered, strict=True):
                    filled[place] = tile
                fill(filled, pending[1:], [tile for tile in free if tile not in held])

    fill(played.deal[: len(owners)], others, unseen)
    return counts


def orders_to_try(view):
    total, free = 1, unseen_by(view).bit_count()
    for other, size in enumerate(view.hand_sizes):
        if other != view.seat:
            draws = sum(s.seat == other and s.move.kind == "draw" for s in view.history)
            total *= comb(free, size) * perm(view.rules.hand + draws, draws)
            free -= size
    return total


def sampled(view, count):
    beliefs = Beliefs(view)
    return list(islice(beliefs.sample(beliefs.deals(), count, Chance(1)), count))


BRUTE_TABLES = [
    ("block", 2, {"hand": 3}),
    ("block", 3, {"hand": 8}),
    ("draw", 2, {"hand": 2}),
    ("draw", 2, {"hand": 10}),
    ("draw", 4, {"hand": 6}),
    ("draw", 3, {"hand": 8}),
    ("draw-61", 2, {"hand": 11, "reserve": 3}),
    ("all-fives", 2, {"hand": 2, "lead": "highest"}),
    ("matador", 2, {"hand": 2, "lead": "highest"}),
    ("matador", 3, {"hand": 8, "reserve": 2}),
    ("partners", 4, {}),
]


@pytest.mark.parametrize(("preset", "seats", "options"), BRUTE_TABLES)
def test_odds_and_samples_match_brute_force(preset, seats, options, random_round):
    cases = {}
    for seed in range(40):
        for played in random_round(preset, seats, options, seed):
            view = played.view(seed % seats)
            stuck = [
                s.move.kind for s in view.history if s.seat != view.seat and s.move.kind != "play"
            ]
            kind = (
                *stuck[-3:],
                played.turn is None,
                not view.history,
                Beliefs(view).another_can_play,
            )
            if 3 < orders_to_try(view) <= 700 and played.scores[0] < played.rules.target:
                cases.setdefault(kind, (played, view))
    assert len(cases) >= 3
    for played, view in Random(0).sample(list(cases.values()), min(len(cases), 10)):
        counts = fitting_shuffles(played, view.seat)
        total = counts.total()
        for tile, chances in odds(view).items():
            bit = mask_of([tile])
            held = [sum(n for hands, n in counts.items() if hands[s] & bit) for s in range(seats)]
            assert chances == pytest.approx([n / total for n in held], abs=1e-12)
        if played.turn is not None:
            samples = Counter(sampled(view, 1_500))
            assert set(samples) <= set(counts)
            distance = sum(abs(samples[hands] / 1_500 - n / total) for hands, n in counts.items())
            assert distance < 0.03 + len(counts) / 1_500


def test_the_true_deal_is_never_ruled_out(table, random_round):
    for played in random_round(*table, 3)[::3]:
        view = played.view(len(played.history) % played.rules.seats)
        chances = odds(view)
        assert mask_of(chances) == unseen_by(view)
        for seat, hand in enumerate(played.hands):
            share = sum(by_seat[seat] for by_seat in chances.values())
            assert share == pytest.approx(0 if seat == view.seat else len(hand))
            assert seat == view.seat or all(chances[tile][seat] > 0 for tile in hand)


def breaks(note, tile):
    return (
        any(number in tile for number in note.numbers)
        or (note.matadors and tile.is_matador)
        or (note.above is not None and tile.lead_rank > note.above.lead_rank)
    )


def test_notes_are_true_and_say_something(table, random_round):
    for seed in range(3):
        for played in random_round(*table, seed):
            view = played.view(0)
            by_seat = notes(view)
            assert by_seat[0] == ()
            for hand, seat_notes in zip(played.hands, by_seat, strict=True):
                doubts = [note.except_drawn for note in seat_notes]
                assert doubts == sorted(set(doubts))
                for note in seat_notes:
                    assert sum(breaks(note, tile) for tile in hand) <= note.except_drawn < len(hand)
                    assert unseen_by(view) & mask_of(
                        t for t in played.rules.tiles if breaks(note, t)
                    )


def set_up(preset, first_tiles, moves, **options):
    first = first_tiles.split()
    deal = first + [str(tile) for tile in TILES if str(tile) not in first]
    entry = {"deal": deal, "leader": 0, "moves": moves.split(", ")}
    record = {"format": 1, "preset": preset, "seats": 2, "options": options, "rounds": [entry]}
    return replay(record).view(0)


def test_a_pass_and_a_forced_lead_are_noted():
    view = set_up("block", "5-5 5-4 1-0 2-1 3-2 3-0", "5-5, pass", hand=3)
    assert notes(view)[1] == (Note((5,), False, Tile(5, 5), 0),)
    assert odds(view)[Tile(6, 6)] == odds(view)[Tile(5, 0)] == (0, 0)


def test_a_kept_tile_may_fill_an_older_void():
    tiles = "5-5 5-4 1-0 2-1 3-2 3-0 6-6 5-3"
    view = set_up("draw", tiles, "5-5, draw, draw, 5-3 W", hand=3)
    assert notes(view)[1] == (Note((5,), False, None, 0), Note((), False, Tile(5, 5), 1))
    assert 0 < odds(view)[Tile(6, 6)][1] < odds(view)[Tile(4, 4)][1]


def test_in_matador_a_pass_tells_and_a_draw_does_not():
    tiles = "5-4 5-5 6-1 1-1 6-6 4-4"
    assert notes(set_up("matador", tiles, "5-4, draw", hand=3))[1] == ()
    passed = set_up("matador", tiles, "5-4, pass", hand=3, reserve="all")
    assert notes(passed)[1] == (Note((2, 3), True, None, 0),)
