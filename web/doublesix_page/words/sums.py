"""A finished round's sum, as lines for the eye and as sentences."""

from doublesix_page.messages import AwardSum, Ending, Heading, NamedBonus, Seating, Told

from . import N_, Worded, _, ngettext
from .formats import listed, signed
from .house_rules import BONUS_NAMES
from .names import is_you, of_seat, side_name, subjects

_BONUSES = Worded(BONUS_NAMES | {"capicu": N_("Capicú", "bonus")})


def bonus_name(table: Heading, bonus: NamedBonus) -> str:
    """Tables that pay a chuchazo say "capicú"."""
    shortened = bonus["name"] == "capicua" and table["rules"]["chuchazo"]
    return _BONUSES["capicu" if shortened else bonus["name"]]


def worth(table: Heading, bonus: NamedBonus) -> int:
    """As it is called. A finish is worth the round and what it adds."""
    return bonus["points"] + (table["rules"]["finishes"] != "plain")


def _extras(table: Told) -> list[tuple[int, str, int]]:
    """The last tile's count and the bonuses, each with its side, its name and its points."""
    log = table["log"]
    extras = [
        (table["players"][last["seat"]]["side"], _("The last tile"), last["points"])
        for last in log[-1:]
        if "points" in last
    ]
    paid = [one for entry in log for one in entry.get("bonuses", []) if one["points"]]
    return extras + [(one["side"], bonus_name(table, one), one["points"]) for one in paid]


def sum_lines(table: Told, ending: Ending) -> list[tuple[str, int]]:
    """What takes the pips counted to the winners' total."""
    award = ending["award"]
    if not award or award["side"] is None or table["rules"]["pays"] not in ("pips", "round"):
        return []
    counted = sum([award["held"][seat] for seat in award["counted"]])
    shortfall = award["unrounded"] - counted + award["subtracted"]
    own = [(name, points) for side, name, points in _extras(table) if side == award["side"]]
    if table["rules"]["pays"] == "round":
        return _round_lines(table, award, own)
    lines = [
        (_("Less the winner's own pips"), -award["subtracted"]),
        (_("Never below 0"), shortfall),
        (_("To the nearest five"), award["points"] + award["lost"] - award["unrounded"]),
        (_("Too few to get in"), -award["lost"]),
    ] + own
    return [line for line in lines if line[1]]


def _round_lines(table: Told, award: AwardSum, own: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """The finish, by its name where finishes have names, and what a tie before it adds."""
    rules, after_tie = table["rules"], _BONUSES["after-tie"]
    ties = [points for name, points in own if name == after_tie]
    lines = [(_("The round"), award["points"])] + [line for line in own if line[0] != after_tie]
    finish = sum([points for _name, points in lines])
    if rules["finishes"] != "plain" and lines[1:]:
        lines = [(lines[1][0], finish)]
    elif rules["finishes"] == "graded":
        lines = [(_("Jogo fechado") if award["out"] is None else _("Batida simples"), finish)]
    if ties and rules["ties"] == "multiply":
        after_tie += f" (\u00d7{1 + ties[0] // finish})"
    return lines + [(after_tie, points) for points in ties]


def total(table: Told, ending: Ending) -> tuple[int, int] | None:
    """The side that the sum pays, and what it comes to."""
    award = ending["award"]
    if not award or award["side"] is None or table["rules"]["pays"] not in ("pips", "round"):
        return None
    own = [points for side, _name, points in _extras(table) if side == award["side"]]
    return award["side"], award["points"] + sum(own)


def other_lines(table: Told, ending: Ending) -> list[tuple[str, int]]:
    """What was scored in play and is no part of that total."""
    if table["rules"]["pays"] == "nothing":
        return [
            (_("{side}, this round", side=side_name(table, side)), points)
            for side, points in enumerate(ending["gains"])
        ]
    paid = total(table, ending)
    return [
        (f"{side_name(table, side)}: {name}", points)
        for side, name, points in _extras(table)
        if not paid or side != paid[0]
    ]


def consequence(table: Told, ending: Ending) -> str:
    """What follows from the round that its figures do not show."""
    award, pays = ending["award"], table["rules"]["pays"]
    if ending["wiped"]:
        return _("Every side has now scored, so all go back to 0.")
    if pays == "own pips" and award:
        return _("Everybody adds the pips left in their own hand.")
    if pays == "nothing" or not award:
        return _("The tiles left in hand score nothing.")
    if award["side"] is not None:
        return ""
    if ending["next_worth"] > 1 and not table["one_round"]:
        if table["rules"]["ties"] != "multiply":
            return _("Nobody scores, and the next round is worth 2.")
        return _(
            "Nobody scores, and the next round counts \u00d7{times}.", times=ending["next_worth"]
        )
    return _("The block pays nobody.")


def side_scored(table: Seating, side: int, points: int) -> str:
    if is_you(table, side):
        return _("You scored {points}.", points=points)
    return ngettext(
        "{side} scored {points}.",
        "{side} scored {points}.",
        subjects(table, side),
        side=side_name(table, side),
        points=points,
    )


def award_sum(table: Told) -> str:
    """The whole sum, in sentences."""
    ending = table["ending"]
    assert ending is not None
    award, paid = ending["award"], total(table, ending)
    you, other = N_("{pips} from you"), N_("{pips} from {name}")
    counted = award and [
        of_seat(table, seat, you, other, pips=award["held"][seat])
        for seat in award["counted"]
        if ending["hands"][seat]
    ]
    said = [_("Pips counted: {hands}.", hands=listed(counted))] if counted else []
    said += [f"{label}: {signed(points)}." for label, points in sum_lines(table, ending)]
    said += [side_scored(table, paid[0], paid[1])] if paid else []
    said += [f"{label}, {signed(points)}." for label, points in other_lines(table, ending)]
    return " ".join(said + [consequence(table, ending)]).strip()
