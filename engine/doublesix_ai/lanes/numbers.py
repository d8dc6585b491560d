"""Arithmetic in every lane at once. `~` is never used, since negative long integers are slow.

A number is a list of masks, one for each binary digit, the lowest first. None is negative.

>>> three_and_five = [0b11, 0b01, 0b10]
>>> split(add(three_and_five, constant(4, 0b11)), 0b11)
{9: 2, 7: 1}
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

Number = list[int]


def constant(value: int, lanes: int) -> Number:
    """The value in these lanes, and 0 in the rest."""
    return [lanes if value >> place & 1 else 0 for place in range(value.bit_length())]


def any_of(masks: Iterable[int]) -> int:
    found = 0
    for mask in masks:
        if mask:
            found = found | mask if found else mask
    return found


def number_from(values: Iterable[tuple[int, int]]) -> Number:
    """From each value and its lanes."""
    digits: Number = []
    for value, lanes in values:
        digits += [0] * (value.bit_length() - len(digits))
        for place in range(value.bit_length()):
            if value >> place & 1:
                digits[place] |= lanes
    return digits


def split(number: Number, lanes: int) -> dict[int, int]:
    """Each value that the number takes in these lanes, and where."""
    parts = {0: lanes} if lanes else {}
    for place in reversed(range(len(number))):
        if digit := number[place]:
            for value, part in list(parts.items()):
                if ones := part & digit:
                    parts[value | 1 << place] = ones
                    if ones == part:
                        del parts[value]
                    else:
                        parts[value] = part ^ ones
    return parts


def mapped(number: Number, lanes: int, function: Callable[[int], int]) -> Number:
    """Any function of a number that takes few values. It is 0 outside these lanes."""
    return number_from((function(value), part) for value, part in split(number, lanes).items())


def add(one: Number, other: Number) -> Number:
    digits, carry = [], 0
    for a, b in zip_longest(one, other, fillvalue=0):
        if not a:
            a, carry = carry, 0
        elif not b:
            b, carry = carry, 0
        if carry:
            half = a ^ b
            digits.append(half ^ carry)
            carry = a & b | half & carry
        else:
            digits.append(a ^ b if a and b else a or b)
            carry = a & b
    return [*digits, carry] if carry else digits


def sum_of_columns(columns: Iterable[list[int]]) -> Number:
    """`columns[n]` has masks that are each worth 2 ** n. The lists are used up."""
    digits: Number = []
    carries: list[int] = []
    for terms in columns:
        terms += carries
        digit, carries = terms.pop() if terms else 0, []
        while len(terms) > 1:
            a, b = terms.pop(), terms.pop()
            half = a ^ b
            carries.append(a & b | half & digit)
            digit ^= half
        if terms:
            carries.append(terms[0] & digit)
            digit ^= terms[0]
        digits.append(digit)
    carries = [carry for carry in carries if carry]
    return digits + sum_of_columns([carries]) if carries else digits


def total(numbers: Iterable[Number]) -> Number:
    return sum_of_columns(list(filter(None, column)) for column in zip_longest(*numbers))


def times(one: Number, other: Number) -> Number:
    return total([0] * place + only(one, digit) for place, digit in enumerate(other))


def subtract(one: Number, other: Number) -> Number:
    """It is right only in lanes where `other` is not the greater."""
    digits, borrow = [], 0
    for a, b in zip_longest(one, other, fillvalue=0):
        half = a ^ b
        digits.append(half ^ borrow if borrow else half)
        borrow ^= half & (b ^ borrow)
    return digits


def less_one(number: Number, lanes: int) -> Number:
    digits = number[:]
    for place, digit in enumerate(digits):
        if not lanes:
            break
        digits[place] = digit = digit ^ lanes
        lanes &= digit
    return digits


def greater(one: Number, other: Number) -> int:
    """The lanes in which the first is greater."""
    lanes = 0
    for a, b in zip_longest(one, other, fillvalue=0):
        lanes ^= (a ^ b) & (lanes ^ a)
    return lanes


def only(number: Number, lanes: int) -> Number:
    return [digit & lanes for digit in number]


def lesser(one: Number, other: Number) -> Number:
    lanes = greater(one, other)
    return [a ^ (a ^ b) & lanes for a, b in zip_longest(one, other, fillvalue=0)]


def first(masks: Sequence[int]) -> list[int]:
    """Each lane is left only in the first mask that has it."""
    kept, taken = [], 0
    for mask in masks:
        if mask:
            mask ^= mask & taken
            taken |= mask
        kept.append(mask)
    return kept


def highest(numbers: Sequence[Number], masks: Sequence[int], lanes: int) -> list[int]:
    """Where each number is the highest of those whose masks have the lane. Ties all stay."""
    running = list(masks)
    for column in reversed(list(zip_longest(*numbers, fillvalue=0))):
        ones = [mask & digit for mask, digit in zip(running, column, strict=True)]
        if some := any_of(ones):
            none = lanes ^ some
            running = [one | mask & none for one, mask in zip(ones, running, strict=True)]
    return running


def dot(one: Number, other: Number) -> int:
    """The sum of the products, over all lanes."""
    return sum(
        (a & b).bit_count() << place + shift
        for place, a in enumerate(one)
        for shift, b in enumerate(other)
    )
