"""The rules of a game that is played in one line, in words."""

from doublesix_page.messages import TableRules
from doublesix_page.storage.choices import NAMES, matters
from doublesix_page.type_names import TYPE_CHECKING, Sequence
from doublesix_page.words import N_, Worded, _, ngettext
from doublesix_page.words.house_rules import explanations

if TYPE_CHECKING:
    Part = str | tuple[str, str]  # a sentence, or a chain's plays and their caption
    Sections = list[tuple[str, Sequence[Part]]]  # each under its heading

_LATER_LEADS = Worded(
    {
        "highest-then-rotating": N_("After that the lead moves one seat on, and may be any tile."),
        "winner": N_("After that the winner of the last round leads, with any tile."),
        "winning-side": N_(
            "After that the winner of the last round leads, with any tile, or passes, and then "
            "their partner must lead."
        ),
    }
)


def line_rules(tables: list[TableRules]) -> "Sections":
    rules = tables[0]
    return [
        (_("The first tile"), _lead(tables)),
        (_("A turn"), _laying(rules) + _drawing(rules) + _counting(rules)),
        (_("The end of a round"), _ending(rules)),
        (_("Scoring"), _scoring(rules)),
        (_("The match"), _match(rules)),
    ]


def _draws(rules: TableRules) -> bool:
    return rules["never_drawn"] < rules["boneyard"]


def _can_tie(rules: TableRules) -> bool:
    return rules["blocked"] != "blocker"


def _lead(tables: list[TableRules]) -> list["Part"]:
    rules = tables[0]
    lead = rules["lead"]
    if lead == "rotating":
        return [
            _("Laying a round's first tile is called the lead. It may be any tile."),
            _("The first leader is picked by lot, and the lead moves one seat on each round."),
        ]
    parts: list[Part] = [
        _("In every round, whoever holds the highest double must lead it: it is laid first.")
        if lead == "highest"
        else _("In round one, whoever holds the highest double must lead it: it is laid first.")
    ]
    if any(table["boneyard"] > table["top"] for table in tables):
        parts.append(
            _("With no double dealt, the tile with most pips leads; of two, 6-3 comes before 5-4.")
        )
    if rules["finishes"] == "graded":
        parts.append(_("Many tables redeal a hand of five doubles. Here the sealed deal stands."))
    if lead in _LATER_LEADS:
        parts.append(_LATER_LEADS[lead])
    if lead in ("winner", "winning-side"):
        if _can_tie(rules):
            parts.append(_("After a tied round, the lead is as in round one."))
        if rules["tally"] == "six-love":
            parts.append(_("When the scores go back to 0, the lead is as in round one."))
    return parts


def _laying(rules: TableRules) -> list["Part"]:
    if rules["joins"] == "sevens":
        return [
            _("Add a tile to an open end, so that the touching halves add up to seven."),
            (
                "6-4, 3-3 E, 1-5 W",
                _("1 meets 6, and 4 meets 3. The ends now want a 2 and a 4."),
            ),
            _(
                "0-0, 6-1, 5-2 and 4-3 are the matadors. They go on any end, either way "
                "round, and nothing else can follow a blank."
            ),
            ("6-0, 5-2 E", _("A matador gets past the blank.")),
        ]
    parts: list[Part] = [
        _("Add a tile to an open end of the chain, so that the touching halves match."),
        ("6-6, 6-3 E, 6-1 W, 3-5 E", _("Doubles lie crosswise. The open ends here are 1 and 5.")),
    ]
    if not rules["clockwise"]:
        parts.append(_("The turn passes to the right."))
    return parts


def _drawing(rules: TableRules) -> list["Part"]:
    if not _draws(rules):
        return [_("There is no drawing. Play if you can; otherwise pass.")]
    parts: list[Part] = [
        _("If nothing fits, draw until something does. Pass only when there is nothing to draw.")
    ]
    if rules["joins"] == "sevens":
        parts.append(_("You may also draw by choice, but must then play a tile if one fits."))
    if rules["never_drawn"]:
        parts.append(
            ngettext(
                "The boneyard's last {count} tile cannot be drawn.",
                "The boneyard's last {count} tiles cannot be drawn.",
                rules["never_drawn"],
            )
        )
    return parts


def _counting(rules: TableRules) -> list["Part"]:
    adding = _("After each tile, add up the open ends. A double on an end counts both halves.")
    if rules["ends_score"] == "fives-and-threes":
        return [
            adding,
            _(
                "If five divides the total exactly, score 1 for each five in it. If three does, "
                "score 1 for each three."
            ),
            ("6-6, 6-3 E", _("6 + 6 + 3 = 15: three fives and five threes, so the 6-3 scores 8.")),
        ]
    if rules["ends_score"] == "nothing":
        return []
    parts: list[Part] = [
        adding,
        _("Ends that add up to a multiple of five score that much at once."),
        ("6-6, 6-3 E", _("6 + 6 + 3 = 15, so the 6-3 scores 15.")),
    ]
    if not rules["spinner"]:
        return parts + [_("There is no spinner: the chain only ever has two ends.")]
    return parts + [
        _(
            "The first double played is the spinner. Once both its sides are covered "
            "it stops counting, and two more arms can grow from its tips. Each counts "
            "once it holds a tile."
        ),
        ("6-6, 6-3 E, 6-2 W, 6-5 N", _("2 + 3 + 5 = 10. The bare tip counts nothing.")),
    ]


def _ending(rules: TableRules) -> list["Part"]:
    if rules["pays"] == "nothing":
        return [
            _("Laying your last tile is going out. It ends the round, and adds 1 to your score."),
            _("If nobody can play, the round is blocked and ends with no points for it."),
            _("The pips left in hand count for nothing."),
        ]
    return [
        _("Lay your last tile and you go out, which wins the round for your side.")
        if rules["partners"]
        else _("Lay your last tile and you go out, which wins the round."),
        _("If nobody can play or draw, the round is blocked.")
        if _draws(rules)
        else _("If nobody can play, the round is blocked."),
        _block(rules),
    ]


def _block(rules: TableRules) -> str:
    if rules["blocked"] == "blocker":
        return _(
            "In a block, whoever laid the last tile counts pips against the next player. The "
            "lighter hand wins the round; if they are level, the one that laid the tile does."
        )
    if not rules["partners"]:
        return _("The hand with fewest pips wins a block. If two tie for fewest, nobody scores.")
    if rules["blocked"] == "hand":
        return _(
            "The single hand with fewest pips wins a block for its side, whatever its partner "
            "holds. If two opponents tie for fewest, nobody scores."
        )
    return _("The side with fewer pips in its two hands wins a block. In a tie, nobody scores.")


def _worth_in_pips(rules: TableRules) -> list["Part"]:
    parts: list[Part] = [
        _("The winner scores the pips left in every hand, the winning side's too.")
        if rules["count"] == "all"
        else _("The winner scores the pips left in their opponents' hands.")
    ]
    if rules["subtract"] and rules["partners"]:
        parts.append(
            _("In a block, the winners first take off their own pips, but never score below 0.")
        )
    elif rules["subtract"]:
        parts.append(
            _("In a block, the winner first takes off their own pips, but never scores below 0.")
        )
    if rules["ends_score"] == "fives":
        parts.append(_("That total is rounded to the nearest five."))
    return parts


def _scoring(rules: TableRules) -> list["Part"]:
    if rules["pays"] == "nothing":
        return []
    parts: list[Part] = [_("A round is worth 1 to its winner. Pips only settle a block.")]
    if rules["tally"] == "points":
        parts = _worth_in_pips(rules)
    parts.extend(explanations(rules, [name for name in NAMES if matters(name, dict(rules))]))
    if rules["houses"]:
        parts.append(
            _(
                "The score is drawn in houses of 50: a large cross for 10, then a small one in "
                "each of its corners. One stroke is 5."
            )
        )
    if rules["corrido"] or rules["salida"]:
        parts.append(_("A bonus for passes is not paid if it would win the match."))
    return parts


def _match(rules: TableRules) -> list["Part"]:
    target = rules["target"]
    if rules["ends_score"] == "fives-and-threes":
        return [
            _("The first to exactly {target} wins, on that play.", target=target),
            _("A score that would go past it counts as 0, and the tile stays."),
        ]
    parts: list[Part] = [_("The first to {target} wins.", target=target)]
    if rules["tally"] == "six-love":
        parts.append(_("But as soon as every side has a score, all scores go back to 0."))
    if rules["ends_score"] == "fives":
        parts.append(_("If the ends take you there, the match is over on that play."))
    return parts
