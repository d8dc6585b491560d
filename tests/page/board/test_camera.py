from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doublesix_page.board.camera import MARGIN, TARGET, Camera, spread

SIZE = (360, 230)
BOUNDS = (-20, -6, 44, 18)


def framed():
    camera = Camera()
    camera.frame(BOUNDS, SIZE, 20)
    return camera


def test_the_whole_chain_is_fitted():
    camera = framed()
    assert camera.to_board((-20, 3)) == pytest.approx((MARGIN, SIZE[1] / 2))
    assert camera.to_board((24, 3)) == pytest.approx((SIZE[0] - MARGIN, SIZE[1] / 2))


def test_zooming_keeps_the_point_under_the_finger_and_zooming_out_fits_again():
    camera = framed()
    under = camera.to_layout((100, 90))
    camera.zoom(2, (100, 90))
    assert camera.to_layout((100, 90)) == pytest.approx(under)
    camera.zoom(0.1, (0, 0))
    camera.frame(BOUNDS, SIZE, 20)
    assert vars(camera) == vars(framed())


def test_the_chain_cannot_be_panned_out_of_sight():
    camera = framed()
    camera.pan(9000, -9000)
    assert camera.to_board((-20, 12)) == pytest.approx((SIZE[0] / 2, SIZE[1] / 2))


@given(st.lists(st.tuples(st.integers(-50, 400), st.integers(-50, 280)), max_size=4))
def test_the_ends_buttons_are_on_the_board_and_never_overlap(wishes):
    spots = spread(wishes, SIZE)
    assert len(spots) == len(wishes)
    for spot in spots:
        assert all(
            TARGET / 2 <= at <= edge - TARGET / 2 for at, edge in zip(spot, SIZE, strict=True)
        )
    for (x, y), (other_x, other_y) in combinations(spots, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= TARGET


def in_view(camera, sight):
    left, top = camera.to_board(sight[:2])
    right, bottom = camera.to_board((sight[0] + sight[2], sight[1] + sight[3]))
    return min(left, top) >= 0 and right <= SIZE[0] and bottom <= SIZE[1]


def test_following_keeps_its_scale_and_shows_the_last_sight_and_any_other_that_fits():
    west, near, east = (-20, -6, 4, 4), (4, 0, 4, 4), (20, 8, 4, 4)
    camera = framed()
    camera.follow(16, [west, near, east])
    assert camera.scale == 16
    assert [in_view(camera, sight) for sight in (west, near, east)] == [False, True, True]
    camera.zoom(0.1, (0, 0))
    camera.frame(BOUNDS, SIZE, 20)
    camera.follow(16, [east])
    assert in_view(camera, BOUNDS)
