"""A table's rules, in full."""

from doublesix_page.messages import TableRules

from . import N_, Worded, _, ngettext

_LEADS = Worded(
    {
        "highest": N_("The highest double must lead, or failing that the heaviest tile."),
        "rotating": N_("The lead moves one seat on each round, and may be any tile."),
        "highest-then-rotating": N_(
            "The highest double opens round one. Then the lead moves one seat on each round, "
            "with any tile."
        ),
    }
)


def exact_rules(rules: TableRules) -> list[str]:
    return (
        [_seating(rules), _LEADS[rules["lead"]]]
        + _laying(rules)
        + _drawing(rules)
        + _scoring(rules)
        + [_("The first to {target} wins.", target=rules["target"])]
    )


def _seating(rules: TableRules) -> str:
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


def _laying(rules: TableRules) -> list[str]:
    lines = [_("Touching halves match.")]
    if rules["matadors"]:
        lines[0] = _(
            "Touching halves add up to seven. 0-0, 6-1, 5-2 and 4-3 go anywhere, either way "
            "round; only they follow a blank."
        )
    if rules["spinner"]:
        lines.append(
            _(
                "The first double is the spinner. It opens two more arms once both its sides are "
                "covered."
            )
        )
    return lines


def _drawing(rules: TableRules) -> list[str]:
    held_back = rules["never_drawn"]
    if held_back == rules["tiles"] - rules["seats"] * rules["hand"]:
        return [_("There is no drawing. Play if you can; otherwise pass.")]
    lines = [
        _("If nothing fits, draw until something does. Pass only when there is nothing to draw.")
    ]
    if rules["matadors"]:
        lines.append(_("You may also draw by choice."))
    if held_back:
        lines.append(
            ngettext(
                "The boneyard's last {count} tile cannot be drawn.",
                "The boneyard's last {count} tiles cannot be drawn.",
                held_back,
            )
        )
    return lines


def _scoring(rules: TableRules) -> list[str]:
    lines = [
        _("Going out scores the pips held by your opponents."),
        _("In a blocked round the side with fewest pips scores its opponents' pips, less its own.")
        if rules["subtract"]
        else _("In a blocked round the side with fewest pips scores its opponents' pips."),
        _("If the fewest pips are shared, nobody scores."),
    ]
    if rules["fives"]:
        lines.insert(0, _("Ends that add up to a multiple of five score that much at once."))
        lines.append(_("Those awards are rounded to the nearest five."))
    return lines
