"""What the seat to move knows of a number, as cells: masks that a policy gives weights to.

Cells come in groups, and each lane is in exactly one cell of a group.
"""

from collections.abc import Sequence

from doublesix.rules import Rules

from .numbers import Number, any_of, greater, subtract
from .rounds import Rounds

Cells = list[int]
_COUNTS = 5  # 0 to 3, and more


def group_sizes(rules: Rules) -> list[int]:
    """The number; tiles held by tiles unseen; its double; and what each other seat has shown."""
    return [rules.top + 1, _COUNTS * _COUNTS, 3, *[6] * (rules.seats - 1)]


def cells_of(rounds: Rounds) -> tuple[list[Cells], list[Cells]]:
    """Of each number, and of whichever number each end shows."""
    seat, seats, lanes = rounds.turn, rounds.rules.seats, rounds.all
    others = [(seat + later) % seats for later in range(1, seats)]
    ahead = [greater(rounds.sizes[seat], rounds.sizes[other]) for other in others]
    width = len(rounds.suits).bit_length()
    facts = []
    for number, suit in enumerate(rounds.suits):
        held = (rounds.held[seat][number] + [0] * width)[:width]
        own = [*held, *subtract(rounds.unplayed[number], held)]
        own += rounds.hands[seat][suit[number]], rounds.doubles_laid[number]
        for other in others:
            own += rounds.passed_on[other][number], rounds.left_showing[other][number]
        facts.append(own)
    by_number = [
        _cells([lanes if other == number else 0 for other in range(len(facts))], own, ahead, lanes)
        for number, own in enumerate(facts)
    ]
    by_end = [
        _cells(end, [at(end, fact) for fact in zip(*facts, strict=True)], ahead, lanes)
        for end in rounds.ends
    ]
    return by_number, by_end


def at(end: Sequence[int], by_number: Sequence[int]) -> int:
    """In each lane, the fact about the number that an end shows there."""
    found = 0
    for shows, fact in zip(end, by_number, strict=True):
        if shows and fact:
            found = found | shows & fact if found else shows & fact
    return found


def _cells(number: list[int], facts: list[int], ahead: list[int], lanes: int) -> Cells:
    width = len(number).bit_length()
    held, unseen = _counts(facts[:width], lanes), _counts(facts[width : 2 * width], lanes)
    own_double, laid_double, *shown = facts[2 * width :]
    cells = [*number, *[one & other for one in held for other in unseen]]
    cells += own_double, laid_double, lanes ^ own_double ^ laid_double
    for fewer, passed, left in zip(ahead, shown[::2], shown[1::2], strict=True):
        either = passed | left
        for cell in (passed, either ^ passed, lanes ^ either):
            leads = cell & fewer
            cells += leads, cell ^ leads
    return cells


def _counts(count: Number, lanes: int) -> list[int]:
    ones, twos, *higher = count
    many = any_of(higher)
    few = lanes ^ many
    over_one = few & twos
    under_two = few ^ over_one
    one, three = under_two & ones, over_one & ones
    return [under_two ^ one, one, over_one ^ three, three, many]
