"""The levels, and how each decides in a line game."""

from collections.abc import Iterator

from doublesix.view import View

from ..chance import Chance
from . import habits
from .methods import METHODS, Thought

__all__ = ["METHODS", "Thought", "decide"]


def decide(view: View, level: str, chance: Chance) -> Iterator[Thought]:
    moves = view.legal_moves()
    if level == "gentle" or len(moves) == 1:
        yield Thought(habits.gentle(view, chance), False)
    elif level == "eager":
        yield Thought(habits.eager(view, chance), False)
    elif level == "casual":
        yield Thought(habits.casual(view, moves), False)
    else:
        from .searchers import search  # the kernel, the nets and the lanes load only now

        yield from search(view, METHODS[level], chance)
