"""How the trains share a window."""

import pytest

from doublesix_page.board.trains import sizes


@pytest.mark.parametrize(
    ("window", "trains", "columns"),
    [
        ((360, 640), 5, 1),
        ((360, 640), 6, 2),
        ((390, 844), 9, 1),
        ((844, 390), 7, 1),
        ((844, 390), 9, 2),
        ((1280, 800), 9, 1),
    ],
)
def test_two_columns_only_if_need_be(window, trains, columns):
    assert sizes.columns(window, trains) == columns


@pytest.mark.parametrize("track", [(880, 46), (880, 140), (480, 60)])
def test_a_whole_train_takes_the_largest_tiles_that_fit(track):
    def fit(half, tiles):
        lines = -(-tiles // int((track[0] + sizes.GAP) // (2 * half + sizes.GAP)))
        return (lines - 1) * (half + sizes.GAP) + max(half, sizes.SIGN) <= track[1]

    for tiles in range(1, 40):
        half = sizes.half_to_hold(track, tiles)
        assert fit(half, tiles)
        assert half == sizes.LARGEST or not fit(half + 1, tiles)
