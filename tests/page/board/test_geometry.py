"""The chain reads plainly, never runs out of room, and comes out large enough."""

from functools import cache
from itertools import combinations, product

import pytest

import doublesix
from benchmarks.layout import AREAS, Chain, extreme_rounds, numbered, real_rounds, tile_size
from doublesix_page.board.geometry import SHAPES, UNIT, Layout, shape_for

PHONE = AREAS[0]
KINDS = {"in line": (False, False), "crosswise": (True, False), "spinner": (True, True)}


@cache
def rounds_of(preset):
    return list(real_rounds(preset, 800 if preset == "all-fives" else 200))


def rectangle(tile):
    return tile.x, tile.y, tile.w, tile.h


def square(centre):
    return centre[0] - 1, centre[1] - 1, UNIT, UNIT


def halves(tile):
    """The left or top half, then the other, each with its number."""
    second = (tile.x + tile.w - UNIT, tile.y + tile.h - UNIT, UNIT, UNIT)
    return [((tile.x, tile.y, UNIT, UNIT), tile.first), (second, tile.second)]


def shared(a, b):
    """How far two rectangles overlap along each axis, least first. A gap is negative."""
    across = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    down = min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1])
    return (across, down) if across < down else (down, across)


def joined(a, b):
    return shared(a, b) == (0, UNIT)


def apart(a, b):
    return a[0] + a[2] < b[0] or b[0] + b[2] < a[0] or a[1] + a[3] < b[1] or b[1] + b[3] < a[1]


def centre(box):
    return box[0] + box[2] // 2, box[1] + box[3] // 2


class Referee:
    """Lays a chain, and checks each tile against its own account of the open ends."""

    def __init__(self, shape, chain):
        self.chain = chain
        self.layout = Layout(shape, chain.crosswise, chain.spinner, chain.long)
        self.boxes = []
        self.ends = {}  # by open arm: the last tile, and the part of it that the next must touch
        self.spinner = None
        self.covered = 0  # how many tiles touch the spinner

    def lay(self, inner, outer, arm):
        tile = self.layout.lay(inner, outer, arm)
        box = rectangle(tile)
        across = self.chain.crosswise and inner == outer
        if across and self.spinner:  # where the arm has no room to go straight on, it lies in line
            last = self.ends[arm][0]
            across = tile.w != last[2] and self.in_line(box, last)
        assert sorted((tile.w, tile.h)) == [UNIT, 2 * UNIT]
        assert tile.spinner == (across and self.chain.spinner and self.spinner is None)
        if arm:
            last = self.ends[arm][0]
            assert all(apart(box, other) for other in self.boxes if other != last)
            self.join(tile, inner, outer, arm, across)
            self.covered += last == self.spinner
        else:
            assert (tile.first, tile.second) == (inner, outer)
            assert (tile.w < tile.h) == across
            for name, (half, _) in zip("WE", halves(tile), strict=True):
                self.ends[name] = box, box if across else half
        if tile.spinner:
            self.spinner, self.covered = box, int(bool(arm))
        if self.covered == 2 and "N" not in self.ends:
            self.ends["N"] = self.ends["S"] = self.spinner, self.spinner
        self.boxes.append(box)

    def join(self, tile, inner, outer, arm, across):
        box = rectangle(tile)
        last, end = self.ends[arm]
        if across:
            assert (tile.first, tile.second) == (inner, outer)
            assert tile.w != last[2]
            assert joined(box, end)
            assert joined(box, last)
            assert self.in_line(box, last)
            self.ends[arm] = box, box
            return
        near, far = sorted(halves(tile), key=lambda half: not joined(half[0], end))
        assert joined(near[0], end)
        assert (near[1], far[1]) == (inner, outer)
        if end == last:
            assert self.in_line(near[0], last)
        if end == last and self.spinner not in (None, last):
            # By an ordinary double's end, it would make a second spinner.
            assert (centre(near[0])[0] == centre(last)[0]) == (last[2] > last[3])
        else:
            assert joined(box, last)
        if last == self.spinner:
            assert (tile.w == last[2]) == (arm in "NS")
        self.ends[arm] = box, far[0]

    @staticmethod
    def in_line(a, b):
        return centre(a)[0] == centre(b)[0] or centre(a)[1] == centre(b)[1]

    def check_ends(self):
        tips = {arm: square(self.layout.tip(arm)) for arm in self.ends}
        for arm, (last, end) in self.ends.items():
            for place in tips[arm], self.layout.target(arm):
                assert shared(place, end) in ((0, UNIT), (0, 3))  # 3: alongside a double
                assert all(apart(place, other) for other in self.boxes if other != last)
        assert all(apart(a, b) for a, b in combinations(tips.values(), 2))
        covered = self.boxes + list(tips.values())
        left, top = min(box[0] for box in covered), min(box[1] for box in covered)
        right, bottom = max(x + w for x, _, w, _ in covered), max(y + h for _, y, _, h in covered)
        assert self.layout.bounds() == (left, top, right - left, bottom - top)


def check(chain, shape, every_play=False):
    referee = Referee(shape, chain)
    for inner, outer, arm in chain.plays:
        target = referee.layout.target(arm) if every_play and inner != outer else None
        referee.lay(inner, outer, arm)
        if target:
            assert referee.boxes[-1] == target
        if every_play:
            referee.check_ends()
    referee.check_ends()
    assert [rectangle(tile) for tile in referee.layout.tiles] == referee.boxes
    return referee.layout


def sizes(chains):
    """Checks the chains in every shape, and gives their tiles' sizes on the smallest phone."""
    found = []
    for (index, chain), shape in product(enumerate(chains), SHAPES):
        layout = check(chain, shape, every_play=index % 10 == 0)
        if shape == shape_for(*PHONE):
            found.append(tile_size(layout, PHONE))
    return sorted(found)


@pytest.mark.parametrize(
    "preset", [name for name, at in doublesix.PRESETS.items() if at[4].layout == "line"]
)
def test_real_rounds(preset):
    found = sizes(rounds_of(preset))
    assert found[len(found) // 100] >= 18
    assert found[0] >= 14


@pytest.mark.parametrize(("kind", "count"), [("in line", 50), ("crosswise", 200), ("spinner", 500)])
def test_extremes(kind, count):
    assert sizes(extreme_rounds(*KINDS[kind], count))[0] >= 14


@pytest.mark.parametrize("kind", KINDS)
def test_every_split_between_two_arms(kind):
    orders = [[""] + ["W"] * west + ["E"] * (27 - west) for west in range(28)]
    doubles = {0} if kind == "spinner" else set()
    assert sizes(Chain(*KINDS[kind], numbered(arms, doubles)) for arms in orders)[0] >= 14


def test_splits_between_four_arms():
    chains = []
    for west, east, north in product(range(0, 26, 3), repeat=3):
        if (south := 25 - west - east - north) >= 0:
            arms = ["", *"WE", *"W" * west, *"E" * east, *"N" * north, *"S" * south]
            chains.append(Chain(True, True, numbered(arms, {0})))
    assert sizes(chains)[0] >= 14


@pytest.mark.parametrize("arm", "WE")
def test_a_double_before_on_and_after_every_corner(arm):
    chains = [Chain(True, False, numbered(["", *arm * 27], {place})) for place in range(28)]
    assert sizes(chains)[0] >= 14


@pytest.mark.parametrize("arm", "WE")
def test_a_spinner_anywhere_has_room_for_each_arm(arm):
    chains = [
        Chain(True, True, numbered(["", *arm * (place + 1), *(rest * 27)[: 26 - place]], {place}))
        for place in range(1, 22)
        for rest in ("W", "E", "N", "S", "WENS")
    ]
    assert sizes(chains)[0] >= 14


@pytest.mark.parametrize("shape", SHAPES)
def test_four_even_arms_do_not_all_turn_the_same_way(shape):
    layout = Chain(True, True, numbered(["", *"WENS" * 6], {0})).laid(shape)
    turns = set()
    for first, (dx, dy) in enumerate([(-1, 0), (1, 0), (0, -1), (0, 1)], start=1):
        centres = [centre(rectangle(tile)) for tile in layout.tiles[first::4]]
        offsets = [dx * y - dy * x for x, y in centres]
        turns.add(next(offset > 0 for offset in offsets if offset))
    assert turns == {True, False}


@pytest.mark.parametrize("shape", SHAPES)
def test_runs_are_long(shape):
    for preset in "draw", "all-fives":
        tiles = corners = 0
        for chain in rounds_of(preset)[:100]:
            widths = {}
            for (inner, outer, arm), tile in zip(chain.plays, chain.laid(shape).tiles, strict=True):
                if inner != outer:
                    corners += widths.get(arm, tile.w) != tile.w
                    widths[arm] = tile.w
                tiles += 1
        assert corners < tiles / 3  # a random walk would turn at two tiles in three


def test_asking_about_the_ends_changes_nothing():
    for chain in rounds_of("all-fives")[:30]:
        asked, unasked = check(chain, "square", every_play=True), chain.laid("square")
        assert [vars(tile) for tile in asked.tiles] == [vars(tile) for tile in unasked.tiles]


@pytest.mark.parametrize(
    ("area", "shape"),
    [
        ((374, 520), "tall"),
        ((344, 340), "square"),
        ((700, 490), "broad"),
        ((590, 290), "wide"),
        ((960, 520), "wide"),
        ((300, 150), "wide"),
    ],
)
def test_each_area_gets_the_shape_that_does_best_by_the_longest_rounds(area, shape):
    def smallest_tenths(each):
        return sum(
            sum(sorted(tile_size(chain.laid(each), area) for chain in rounds_of(preset)[:60])[:6])
            for preset in ("partners", "all-fives")
        )

    assert shape_for(*area) == max(SHAPES, key=smallest_tenths) == shape


def test_an_empty_table_shows_the_lead_s_place():
    layout = Layout("square", True, False)
    assert layout.bounds() == layout.target("") == (-2, -1, 4, 2)
    assert layout.tip("") == (0, 0)
    assert shape_for(0, 0) in SHAPES


def test_impossible_plays_are_refused_and_change_nothing():
    layout = Layout("square", True, True)
    with pytest.raises(ValueError, match="not open"):
        layout.lay(6, 5, "W")
    layout.lay(6, 6, "")
    layout.lay(6, 5, "W")
    for arm in "", "N", "X":
        with pytest.raises(ValueError, match="not open"):
            layout.lay(6, 4, arm)
    with pytest.raises(ValueError, match="cannot follow"):
        layout.lay(6, 6, "E")
    assert len(layout.tiles) == 2
    assert layout.bounds() == (-7, -2, 10, 4)


def test_impossible_tables_are_refused():
    with pytest.raises(ValueError, match="no shape"):
        Layout("round", True, False)
    with pytest.raises(ValueError, match="crosswise"):
        Layout("square", False, True)


@pytest.mark.parametrize("preset", ["all-fives", "matador", "cuban"])
def test_a_ghost_lies_where_the_tile_then_does(preset):
    for chain in rounds_of(preset)[:20]:
        layout = Layout("square", chain.crosswise, chain.spinner, chain.long)
        for play in chain.plays:
            assert vars(layout.foresee(*play)) == vars(layout.lay(*play))
