"""Moves and the ends of rounds, as both the table and the review tell them."""

from doublesix_page.messages import LogEntry, MoveParts, Seating, Told

from . import N_, Worded, _, ngettext, pgettext
from .names import is_you, of_seat, side_name, subjects

ARMS = Worded({"W": N_("west"), "E": N_("east"), "N": N_("north"), "S": N_("south")})


def move_name(move: MoveParts, detail: str = "") -> str:
    """A move as a noun. More detail adds the "half" left open, then the "arm" too.

    Arms are named only for the ear: on the screen the chain snakes, and west may be anywhere.
    """
    if move["kind"] != "play":
        return pgettext("move", "draw") if move["kind"] == "draw" else pgettext("move", "pass")
    tile, arm, left = move["tile"], move["arm"], move["outer"]
    if not arm or not detail:
        return tile
    if detail == "arm":
        return _("{tile} {arm}, leaving {number}", tile=tile, arm=ARMS[arm], number=left)
    return _("{tile}, leaving {number}", tile=tile, number=left)


def move_told(table: Seating, entry: LogEntry, detail: str = "") -> str:
    made = entry["parts"]
    args: dict[str, object] = {}
    if made["kind"] == "pass":
        you, other = N_("You passed."), N_("{name} passed.")
    elif made["kind"] == "draw" and "tile" in entry:
        you, other = N_("You drew {tile}."), N_("{name} drew {tile}.")
        args = {"tile": entry["tile"]}
    elif made["kind"] == "draw":
        you, other = N_("You drew a tile."), N_("{name} drew a tile.")
    else:
        you, other = _plays(not made["arm"], "points" in entry)
        args = {"move": move_name(made, detail), "points": entry.get("points")}
    return of_seat(table, entry["seat"], you, other, **args)


def _plays(lead: bool, scored: bool) -> tuple[str, str]:
    if lead and scored:
        return (
            N_("You led {move}, and scored {points}."),
            N_("{name} led {move}, and scored {points}."),
        )
    if scored:
        return (
            N_("You played {move}, and scored {points}."),
            N_("{name} played {move}, and scored {points}."),
        )
    if lead:
        return N_("You led {move}."), N_("{name} led {move}.")
    return N_("You played {move}."), N_("{name} played {move}.")


def round_name(number: int) -> str:
    return _("Round {number}", number=number)


def round_result(table: Told) -> str:
    award = table["ending"] and table["ending"]["award"]
    if not award:
        reached = table["log"] and "points" in table["log"][-1] and table.get("resigned") is None
        return _("That count reached the target") if reached else _("The round was not finished")
    if award["out"] is not None:
        return of_seat(table, award["out"], N_("You went out"), N_("{name} went out"))
    side = award["side"]
    if side is None:
        return _("Blocked, and level")
    if is_you(table, side):
        return _("Blocked. You had fewest pips")
    return ngettext(
        "Blocked. {side} had fewest pips",
        "Blocked. {side} had fewest pips",
        subjects(table, side),
        side=side_name(table, side),
    )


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
    ending = table["ending"]
    award = ending and ending["award"]
    if not ending or not award:
        return _("The tiles left in hand score nothing.")
    side, points = award["side"], award["points"]
    if side is None:
        return _("The lowest count, {pips}, is shared, so nobody scores.", pips=min(award["pips"]))
    hands = zip(table["players"], ending["hands_halves"])
    others = [hand for player, hand in hands if player["side"] != side]
    working = " + ".join([str(sum([sum(halves) for halves in hand])) for hand in others])
    if award["subtracted"]:
        working = _("{sum} \u2212 {pips} own", sum=working, pips=award["subtracted"])
    if len(others) > 1 or award["subtracted"]:
        working += f" = {award['unrounded']}"
    if points == award["unrounded"]:
        counted = _("Opponents' pips: {sum}.", sum=working)
    else:
        counted = _("Opponents' pips: {sum}, rounded to {points}.", sum=working, points=points)
    return counted + " " + side_scored(table, side, points)
