"""The menu's cards, in their families."""

from typing import NamedTuple


class Card(NamedTuple):
    presets: tuple[str, ...]  # the usual form first, which names the card
    plays: str  # the chain in its picture, or the trains
    felt: str
    flag: str = ""
    regions: str = ""  # where the menu suggests it, as browsers' language tags have them
    figure: str = ""  # a score that the game is known for, unless its chain scores
    smallest_hand: int = 0  # that the set-up offers, if people play with no smaller
    full: bool = False  # a first match is at full length, which the game is known by


FAMILIES = {
    "classic": (
        Card(("draw", "draw-61"), "6-6, 6-3 W, 6-1 E", "#1f7355"),
        Card(("block", "block-61"), "4-5, 5-5 E, 4-2 W", "#33607f"),
    ),
    "family": (
        Card(
            ("mexican-train", "mexican-train-9"),
            "12-5 T0, 5-9 T0, 12-3 M, 3-11 M, 12-7 T1",
            "#28527a",
        ),
        Card(("chicken-foot",), "9-4, 4-4, 4-7, 4-2, 4-8", "#9a5a1c"),
    ),
    "counting": (
        Card(("all-fives",), "5-5, 5-0 W, 5-6 E, 5-4 N", "#8a4a2b"),
        Card(("bones",), "6-6, 6-5 W, 6-4 E, 6-1 N", "#3b3f73", "US", full=True),
        Card(("fives-and-threes",), "6-5, 6-6 W, 5-3 E", "#5d6b2c"),
        Card(("matador",), "2-6, 1-3 E, 5-4 W", "#8f2f38", figure="6+1"),
    ),
    "pairs": (
        Card(("partners",), "6-6, 6-2 W, 6-4 E", "#1d6f72", "VE", "VE"),
        Card(("dominican",), "3-5, 5-5 E, 3-1 W", "#2b5590", "DO", "DO", "+25"),
        Card(("puerto-rican",), "0-4, 4-6 E, 0-0 W", "#1b7089", "PR", "PR", "+100"),
        Card(("cuban",), "9-9, 9-7 W, 9-8 E", "#7c3f63", "CU", "CU"),
        Card(
            ("brazilian",),
            "4-6, 6-6 E, 4-1 W",
            "#7d6414",
            "BR",
            "BR",
            "+4",
            smallest_hand=6,
            full=True,
        ),
        Card(("federation",), "4-4, 4-3 W, 4-1 E", "#544a8c", regions="ES MX", figure="200"),
    ),
    "jamaica": (
        Card(("jamaican",), "6-6, 6-0 E, 6-5 W", "#2f7036", "JM", "JM", "6\u20130", full=True),
        Card(("cut-throat",), "2-1, 1-1 E, 2-4 W", "#414a52", "JM", full=True),
    ),
}
CARDS = [card for cards in FAMILIES.values() for card in cards]
