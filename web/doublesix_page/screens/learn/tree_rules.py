"""The rules of a game whose doubles grow feet, in words."""

from doublesix_page.messages import TableRules
from doublesix_page.type_names import TYPE_CHECKING
from doublesix_page.words import _

from .train_rules import lowest_total

if TYPE_CHECKING:
    from .line_rules import Sections


def tree_rules(tables: list[TableRules]) -> "Sections":
    rules = tables[0]
    start = [
        _(
            "One double is not dealt, and starts on the table: {top}-{top} in round one, then the "
            "next one down.",
            top=rules["top"],
        ),
        _("The first to play is picked by lot, and moves one seat on each round."),
    ]
    turn = [
        _("Play one tile on any open end, so that the touching halves match. Nobody owns an end."),
        _("If nothing fits, draw one tile, and play it if it fits. Otherwise pass."),
    ]
    feet = [
        _(
            "The starting double needs {arms} tiles. Every other double needs three, which fan "
            "out from it like a chicken's foot.",
            arms=rules["arms"],
        ),
        _(
            "Until a double has its tiles nobody may play anywhere else, unless every other tile "
            "of its number is on the table."
        ),
        _("Each of those tiles makes a new open end. A double gives no second go."),
    ]
    sections: Sections = [(_("The first tile"), start), (_("A turn"), turn), (_("The feet"), feet)]
    return sections + lowest_total(rules)
