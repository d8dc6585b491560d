"""Positions: what one seat knew of a round. docs/programming/positions.md has the format."""

from ..errors import RecordError
from ..view import View


def view_from(position: object) -> View:
    """The view that a position describes. Raises `RecordError` if no deal fits it.

    >>> view = view_from({"format": 1, "preset": "block", "seats": 2, "seat": 0,
    ...                   "hand": ["6-2", "4-1"], "chain": ["3-5", "5-5", "5-6", "6-6", "6-0",
    ...                   "0-0", "0-1", "1-1", "1-2"], "holds": [2, 3]})
    >>> [str(move) for move in view.legal_moves()]
    ['2-6 E']
    """
    from .english import OVER  # not at start-up: most visits read no position
    from .reading import read_position

    known = read_position(position)
    if known.round.turn is None:
        raise RecordError(OVER())
    return known.view()
