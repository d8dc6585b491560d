"""The tree's tiles, checked as polygons and not by the geometry's own test for overlap."""

import random
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import doublesix
from doublesix_page.board.tree.geometry import TreeLayout

STRETCHES = (0.7, 1.05, 1.6, 2.4)


def corners(tile, shrunk=0.0):
    back, side = 2 * tile.along, tile.across - shrunk
    places = (-shrunk, side), (-shrunk, -side), (shrunk - back, -side), (shrunk - back, side)
    return [tile.point(*place) for place in places]


def sides(points):
    return list(zip(points, points[1:] + points[:1], strict=True))


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def meet(one, other, shrunk):
    if dist((one.x, one.y), (other.x, other.y)) > 5:
        return False
    crossing = (
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for a, b in sides(corners(one, shrunk))
        for c, d in sides(corners(other, shrunk * 1.1))
    )
    return any(crossing) or dist((one.x, one.y), (other.x, other.y)) < 1.9


def grown(plays, arms, stretch):
    layout = TreeLayout(arms, stretch)
    for parent, double in plays:
        ghost = layout.foresee(parent, double)
        laid = layout.lay(parent, double)
        assert corners(laid) == corners(ghost)
        assert not any(meet(toe, tile, 0.01) for toe in layout.toes for tile in layout.tiles)
        assert laid.joined_to or meet(laid, layout.tiles[parent], -0.05)
    assert not any(meet(one, other, 0.01) for one, other in combinations(layout.tiles, 2))
    return layout


@st.composite
def any_tree(draw, arms):
    """All 55 tiles, with the nine doubles anywhere and any end taken, which no deal need allow."""
    plays, tips, toes, doubles = [], [], [0] * arms, 9
    while len(plays) < 54:
        parent = toes.pop() if toes else tips.pop(draw(st.integers(0, len(tips) - 1)))
        on_double = not parent or plays[parent - 1][1]
        double = bool(doubles) and not on_double and draw(st.booleans())
        plays.append((parent, double))
        doubles -= double
        toes += [len(plays)] * 3 * double
        tips += [len(plays)] * (not double)
    return plays


@pytest.mark.parametrize("arms", [4, 6])
@settings(max_examples=15)
@given(data=st.data(), stretch=st.sampled_from(STRETCHES))
def test_no_tile_of_any_tree_overlaps_another(arms, data, stretch):
    assert len(grown(data.draw(any_tree(arms)), arms, stretch).tiles) == 55


def test_in_real_rounds_hardly_a_tile_lies_apart():
    apart = laid = 0
    for seed in range(24):
        arms, chance = 6 if seed % 3 else 4, random.Random(seed)
        played = doublesix.new_match("chicken-foot", 2 + seed % 7, str(seed), {"arms": arms}).round
        while played.turn is not None:
            played = played.play(chance.choice(played.legal_moves()))
        doubles = [step.move.tile.is_double for step in played.history if step.move.kind == "play"]
        layout = grown(zip(played.layout.parents, doubles, strict=True), arms, STRETCHES[seed % 4])
        apart += sum(tile.joined_to is not None for tile in layout.tiles)
        laid += len(layout.tiles)
    assert apart < laid / 50
