"""Random numbers that are the same on every platform and in every Python."""

from typing import TypeVar

from doublesix.view import View

from .masks import mask_of

T = TypeVar("T")
_WORD = (1 << 64) - 1


class Chance:
    """The SplitMix64 generator."""

    def __init__(self, *seeds: int) -> None:
        self._state = 0
        for seed in seeds:
            self._state = self.word() ^ seed % _WORD

    @classmethod
    def at(cls, view: View, seed: int) -> "Chance":
        """A stream for one turn, so that a seed used all match long does not repeat itself."""
        return cls(seed, view.round_number, len(view.history), mask_of(view.hand))

    def word(self) -> int:
        """Sixty-four random bits."""
        self._state = word = (self._state + 0x9E3779B97F4A7C15) & _WORD
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _WORD
        return word ^ word >> 31

    def below(self, limit: int) -> int:
        word, bits = self.word(), 64
        while limit >> (bits - 24):  # spare bits make the bias negligible
            word, bits = word << 64 | self.word(), bits + 64
        return word * limit >> bits

    def shuffled(self, items: list[T]) -> list[T]:
        """The items in a random order. One draw serves them all."""
        left, order = items[:], []
        code = 0
        for _ in range(len(left) * len(left).bit_length() // 64 + 1):
            code = code << 64 | self.word()
        for size in range(len(left), 0, -1):
            code, place = divmod(code, size)
            order.append(left.pop(place))
        return order
