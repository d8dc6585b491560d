"""`Pricing` in the lanes."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from doublesix.moves import Move
from doublesix.view import View

from ..chance import Chance
from ..lanes.comparison import Comparison, Played
from ..lanes.numbers import Number, any_of, greater, total
from ..levels.goals import Margin
from ..levels.methods import Method
from ..stakes import POINT
from .pricing import SURE, Price
from .sequels import Sequel

_MOST_SEQUELS = 400  # from one batch
_PATIENCE = 3  # times the usual turns, while a verdict is in doubt
_GRAVE = 3 * POINT  # a loss that must not hide in the noise


class LanePricing:
    def __init__(self, view: View, moves: Sequence[Move], chance: Chance) -> None:
        self._view, self._moves, self._chance, self._goal = view, moves, chance, Margin(view)
        self._comparison = Comparison(view, self._goal, chance)
        self.sequels: dict[Move, list[Sequel]] = {}
        self.deals = 0

    def run(self, method: Method, closely: Sequence[Move]) -> Iterator[None]:
        comparison, running, turns = self._comparison, self._moves, 0
        lanes = method.lanes
        while not turns or (len(running) > 1 and turns < method.turns) or lanes > method.lanes:
            for _ in comparison.batch(running, lanes):
                turns += 1
                yield
            if self.sequels:
                picked = self._picked(comparison.latest[running[0]].weights)
                for move, sequels in self.sequels.items():
                    sequels += _sequels(self._view, comparison.latest[move], picked)
                    yield
            running, self.deals = closely, comparison.deals
            doubt = len(self.sequels) == 2 and in_doubt(*comparison.lead(*self.sequels))
            lanes = method.lanes * (2 if doubt and turns < _PATIENCE * method.turns else 1)

    def _picked(self, weights: Number) -> list[int]:
        """Some lanes, each as likely as its weight."""
        coins, width = Random(self._chance.word()).getrandbits, any_of(weights).bit_length()
        lanes = greater(weights, [coins(width) for _ in weights]) or weights[-1]
        places = (place for place, bit in enumerate(reversed(f"{lanes:b}")) if bit == "1")
        return list(islice(places, _MOST_SEQUELS))

    def value(self, move: Move) -> tuple[float, float]:
        mean, error = self._comparison.worth(move)
        return mean / self._goal.point, error / self._goal.point

    def price(self, move: Move, against: Move) -> Price:
        gap, error = self._comparison.lead(against, move)
        return Price(gap / self._goal.point, error / self._goal.point)


def in_doubt(gap: int, error: int) -> bool:
    """Whether a move so far behind may be a real slip, and yet may be only the noise."""
    return gap < SURE * error and (gap > POINT or gap + 2 * error > _GRAVE)


def _sequels(view: View, played: Played, picked: list[int]) -> list[Sequel]:
    def values(number: Number) -> list[int]:
        found = [0] * len(picked)
        for place, digit in enumerate(played.own(number)):
            bits = digit.to_bytes(played.lanes.bit_length() // 8, "little")
            found = [
                value | (bits[lane >> 3] >> (lane & 7) & 1) << place
                for value, lane in zip(found, picked, strict=True)
            ]
        return found

    def flags(lanes: int) -> list[bool]:
        return list(map(bool, values([lanes])))

    rules, (rounds, _, awards, won, turns) = view.rules, played.results
    side, blocked = rules.side_of(view.seat), any_of(rounds.blocked)
    # Each seat's next turn, by how far on it sits.
    nexts = {(turn.seat - view.seat) % rules.seats: turn for turn in turns[rules.seats : 0 : -1]}
    own, following, across = (
        nexts.get(far, turns[0]._replace(passed=0, scored=[])) for far in range(3)
    )
    others_won = any_of(won) ^ won[side]
    return list(
        map(
            Sequel,
            flags(following.passed),
            flags(across.passed if rules.partners else 0),
            flags(own.passed),
            values(following.scored),
            values(own.scored),
            flags(won[side] ^ won[side] & blocked),
            flags(others_won ^ others_won & blocked),
            flags(won[side] & blocked),
            flags(others_won & blocked),
            values(total(awards[:side] + awards[side + 1 :])),
            values(awards[side]),
        )
    )
