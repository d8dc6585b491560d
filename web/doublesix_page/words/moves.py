"""Moves, as both the table and the review tell them."""

from doublesix_page.messages import Heading, LogEntry, MoveParts, NamedBonus

from . import N_, Worded, _, pgettext
from .formats import listed
from .layout import words_for
from .names import of_seat, side_name
from .sums import bonus_name, worth

ARMS = Worded({"W": N_("west"), "E": N_("east"), "N": N_("north"), "S": N_("south")})


def move_name(
    move: MoveParts, detail: str = "", table: Heading | None = None, by: int | None = None
) -> str:
    """A move as a noun. More detail adds the "half" left open, then the "arm" too.

    Arms are named only for the ear: on the screen the chain snakes, and west may be anywhere.
    With a `table`, a train is named; `by` is the player, if the sentence has named them.
    """
    if move["kind"] != "play":
        return pgettext("move", "draw") if move["kind"] == "draw" else pgettext("move", "pass")
    tile, arm, left = move["tile"], move["arm"], move["outer"]
    if table:
        tile = words_for(table).play_name(table, move, by)
    if not arm or not detail:
        return tile
    if detail == "arm" and arm in ARMS:
        return _("{tile} {arm}, leaving {number}", tile=tile, arm=ARMS[arm], number=left)
    return _("{tile}, leaving {number}", tile=tile, number=left)


def move_told(table: Heading, entry: LogEntry, detail: str = "") -> str:
    made = entry["parts"]
    args: dict[str, object] = {}
    if "lead_passed" in entry:
        you, other = N_("You left the lead to your partner."), N_("{name} passed the lead across.")
    elif "stopped" in entry:
        you, other = N_("You finished your opening."), N_("{name} finished their opening.")
    elif made["kind"] == "pass" and detail and "on" in entry:
        you, other = N_("You passed on {numbers}."), N_("{name} passed on {numbers}.")
        args = {"numbers": listed(entry["on"])}
    elif made["kind"] == "pass":
        you, other = N_("You passed."), N_("{name} passed.")
    elif made["kind"] == "draw" and "tile" in entry:
        you, other = N_("You drew {tile}."), N_("{name} drew {tile}.")
        args = {"tile": entry["tile"]}
    elif made["kind"] == "draw":
        you, other = N_("You drew a tile."), N_("{name} drew a tile.")
    else:
        you, other = _plays(words_for(table).is_lead(made), "points" in entry)
        args = {
            "move": move_name(made, detail, table, entry["seat"]),
            "points": entry.get("points"),
        }
    told = [of_seat(table, entry["seat"], you, other, **args)]
    if "overshoot" in entry:
        points = entry["overshoot"]
        told.append(_("{points} would pass the target, so it scores nothing.", points=points))
    if "lost" in entry:
        told.append(_("{points} is too few to get in, so it is lost.", points=entry["lost"]))
    return " ".join(told + [_bonus_told(table, bonus) for bonus in called(entry)])


def called(entry: LogEntry) -> list[NamedBonus]:
    """The bonuses that are called out as a move is made. A tie's is only a line of the sum."""
    return [bonus for bonus in entry.get("bonuses", []) if bonus["name"] != "after-tie"]


def _bonus_told(table: Heading, bonus: NamedBonus) -> str:
    name, points = bonus_name(table, bonus), worth(table, bonus)
    if not points:
        return _("{bonus}, but it cannot win a match, so it is not paid.", bonus=name)
    side = side_name(table, bonus["side"])
    return _("{bonus}! {side}: +{points}.", bonus=name, side=side, points=points)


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
