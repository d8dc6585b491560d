"""The rules of a table of trains, in words."""

from doublesix_page.messages import TableRules
from doublesix_page.type_names import TYPE_CHECKING
from doublesix_page.words import _, ngettext
from doublesix_page.words.house_rules import explanations

if TYPE_CHECKING:
    from .line_rules import Sections


def train_rules(tables: list[TableRules]) -> "Sections":
    rules = tables[0]
    sections: Sections = [(_("The trains"), _trains(rules)), (_("A turn"), _turn(rules))]
    return sections + lowest_total(rules)


def lowest_total(rules: TableRules) -> "Sections":
    return [(_("The end of a round"), _ending(rules)), (_("The match"), _match(rules))]


def _trains(rules: TableRules) -> list[str]:
    return [
        _(
            "One double is not dealt, and starts on the table as the engine: {top}-{top} in round "
            "one, then the next one down.",
            top=rules["top"],
        ),
        _(
            "Each player has a train, and the Mexican train is everybody's. All start on the "
            "engine's number, and touching halves match."
        ),
        _("The first to play is picked by lot, and moves one seat on each round."),
    ]


def _turn(rules: TableRules) -> list[str]:
    opening = _(
        "On your first turn, play only on your own train, for as long as your tiles fit. After "
        "one tile you may stop, but not on a double that must be covered."
    )
    waiting = _("A double left uncovered in an opening waits until everyone has opened.")
    turn = [
        _("Play one tile on your own train, on the Mexican train, or on a train with a marker."),
        _(
            "If nothing fits, draw one tile, and play it if it fits. Otherwise pass, and your "
            "train has a marker until you play on it."
        ),
        _(
            "After a double you go again. Until it is covered nobody may play anywhere else, "
            "unless every other tile of its number is on the table."
        ),
    ]
    return [opening] + turn + [waiting] if rules["opening"] == "chain" else turn


def _ending(rules: TableRules) -> list[str]:
    return [
        _("The round ends when a hand is empty, or when nothing fits and nothing is left to draw."),
        _("Everyone adds the pips left in their own hand to their score."),
    ] + explanations(rules, ["blank"])


def _match(rules: TableRules) -> list[str]:
    return [
        ngettext(
            "The lowest total after {count} round wins.",
            "The lowest total after {count} rounds wins.",
            rules["rounds"],
        ),
        _("If the lowest is shared, everyone plays on until it is not."),
    ]
