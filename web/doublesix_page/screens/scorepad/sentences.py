"""A pad in words."""

from doublesix_page.matches.terms import goal as table_goal
from doublesix_page.storage.pads import Pad, Row, count_sides
from doublesix_page.type_names import Json, MatchPlan
from doublesix_page.words import N_, Worded, _, ngettext, pgettext
from doublesix_page.words.formats import listed
from doublesix_page.words.house_rules import BONUS_NAMES
from doublesix_page.words.names import GAME_NAMES, isolated

_MARKS = Worded(
    {
        "blocked": N_("Blocked", "round"),
        "out": N_("Went out"),
        "after-tie": N_("After a tie", "bonus"),
    }
)
_FATES = Worded(
    {
        "wiped": N_("All back to 0"),
        "not-in": N_("Too few to get in"),
        "overshoot": N_("Past the target"),
        "cannot-win": N_("Passes cannot win"),
        "late": N_("After the end"),
    }
)


def game_name(preset: str) -> str:
    return GAME_NAMES[preset] if preset else _("Plain pad")


def as_table(preset: str, seats: int, options: Json) -> MatchPlan:
    """As the menu keeps a table."""
    return {
        "preset": preset,
        "players": [{"level": "human", "name": ""}] * seats,
        "options": options,
    }


def goal(pad: Pad) -> str:
    options = dict(pad["options"])
    if pad["preset"]:
        return table_goal(as_table(pad["preset"], len(pad["names"]), options))
    target = options.get("target")
    parts = [ngettext("to {count} point", "to {count} points", target)] if target else []
    return " · ".join(parts + [_("The lowest total wins")] * bool(options.get("lowest_wins")))


def seat_name(pad: Pad, seat: int) -> str:
    return isolated(pad["names"][seat]) or _("Player {number}", number=seat + 1)


def side_name(pad: Pad, side: int) -> str:
    sides = count_sides(dict(pad))
    if sides == len(pad["names"]):
        return seat_name(pad, side)
    typed = [isolated(pad["names"][seat]) for seat in (side, side + 2) if pad["names"][seat]]
    return listed(typed) or (pgettext("side", "Them") if side else pgettext("side", "Us"))


def side_names(pad: Pad) -> list[str]:
    return [side_name(pad, side) for side in range(len(pad["standing"]["scores"]))]


def totals(pad: Pad) -> list[str]:
    return [f"{name}: {score}" for name, score in zip(side_names(pad), pad["standing"]["scores"])]


def standing(pad: Pad) -> str:
    return " · ".join(totals(pad) + [result(pad) if pad["standing"]["over"] else next_round(pad)])


def result(pad: Pad) -> str:
    winner = pad["standing"]["winner"]
    return _("Ended level") if winner is None else _("Won by {side}", side=side_name(pad, winner))


def next_round(pad: Pad) -> str:
    now = pad["standing"]
    parts = [_("Round {number}", number=now["round"])] if pad["preset"] else []
    if now["forced"]:
        parts.append(_("The highest double leads"))
    elif now["leaders"]:
        first, alone = now["leaders"][0], len(now["leaders"]) == 1
        parts.append(_("To lead: {name}", name=(seat_name if alone else side_name)(pad, first)))
    if now["worth"] > 1:
        parts.append(_("Worth {count} or more, after a tie", count=now["worth"]))
    return " · ".join(parts)


def mark_name(name: str, rules: Json) -> str:
    if name == "capicua" and rules["chuchazo"]:
        return pgettext("bonus", "Capicú")
    return _MARKS[name] if name in _MARKS else _(BONUS_NAMES.get(name, name))


def details(row: Row, rules: Json) -> str:
    """What a row says besides its figures."""
    names = row["marks"] + [name for name in row["bonuses"] if name not in row["marks"]]
    parts = [tie(rules)] if row["kind"] == "tie" else [mark_name(name, rules) for name in names]
    parts += [isolated(row["note"])] if row["note"] else []
    return " · ".join(parts + ([_FATES[row["fate"]]] if row["fate"] in _FATES else []))


def tie(rules: Json) -> str:
    return _MARKS["blocked"] if rules["pays"] == "nothing" else _("Tied block")
