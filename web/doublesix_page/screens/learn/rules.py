"""A table's rules in words, chosen by their values, so that they hold under any house rule."""

from doublesix_page.messages import TableRules
from doublesix_page.type_names import TYPE_CHECKING
from doublesix_page.words import _, ngettext
from doublesix_page.words.formats import listed

from .line_rules import line_rules
from .train_rules import train_rules
from .tree_rules import tree_rules

if TYPE_CHECKING:
    from .line_rules import Sections

MOST_DEALS = 3  # that get a sentence each
_LAYOUTS = {"line": line_rules, "trains": train_rules, "tree": tree_rules}


def explained(tables: list[TableRules]) -> "Sections":
    """`tables` is one game at each of its seat counts, fewest first."""
    deals = [f"{_hands(table)} {_left_over(table)}" for table in tables]
    if len(tables) > MOST_DEALS:
        deals = [_hands_by_seats(tables), _("The rest are left in the boneyard.")]
    tiles: Sections = [(_("The tiles"), _the_set(tables[0]) + deals)]
    return tiles + _LAYOUTS[tables[0]["layout"]](tables)


def _the_set(rules: TableRules) -> list[str]:
    return [
        _(
            "The set has {tiles} tiles, one for each pair of numbers from blank to {top}.",
            tiles=rules["tiles"],
            top=rules["top"],
        ),
        _("The dots on a tile are its pips. A double has the same number twice."),
    ]


def _hands(rules: TableRules) -> str:
    if rules["partners"]:
        return ngettext(
            "{seats} players, in two sides with partners opposite, with {count} tile each.",
            "{seats} players, in two sides with partners opposite, with {count} tiles each.",
            rules["hand"],
            seats=rules["seats"],
        )
    return ngettext(
        "{seats} players, with {count} tile each.",
        "{seats} players, with {count} tiles each.",
        rules["hand"],
        seats=rules["seats"],
    )


def _hands_by_seats(tables: list[TableRules]) -> str:
    hands = sorted({table["hand"] for table in tables}, reverse=True)
    seats = {hand: [table["seats"] for table in tables if table["hand"] == hand] for hand in hands}
    deals = [
        _("{hand} with {seats} players", hand=hand, seats=listed(seats[hand], "disjunction"))
        for hand in hands
    ]
    return _("Tiles in each hand: {deals}.", deals="; ".join(deals))


def _left_over(rules: TableRules) -> str:
    left = rules["boneyard"]
    if not left:
        return _("That is the whole set.")
    if rules["never_drawn"] < left:
        return ngettext(
            "{count} is left in the boneyard.", "{count} are left in the boneyard.", left
        )
    return ngettext("{count} stays out of play.", "{count} stay out of play.", left)
