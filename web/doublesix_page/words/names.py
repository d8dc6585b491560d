"""The names of the games, the levels, the players and the sides."""

from doublesix_page.messages import Seating, Standing

from . import N_, Worded, _
from .characters import Character, character
from .formats import listed

GAME_NAMES = Worded(
    {
        "block": N_("Block", "game"),
        "block-61": N_("Block to 61", "game"),
        "draw": N_("Draw", "game"),
        "draw-61": N_("Draw to 61", "game"),
        "all-fives": N_("All Fives", "game"),
        "matador": N_("Matador", "game"),
        "partners": N_("Partners", "game"),
        "federation": N_("Federation", "game"),
        "dominican": N_("Dominican", "game"),
        "puerto-rican": N_("Puerto Rican", "game"),
        "cuban": N_("Cuban", "game"),
        "jamaican": N_("Jamaican", "game"),
        "cut-throat": N_("Cut-throat", "game"),
        "fives-and-threes": N_("Fives and Threes", "game"),
        "brazilian": N_("Brazilian", "game"),
        "bones": N_("Bones", "game"),
        "chicken-foot": N_("Chicken Foot", "game"),
        "mexican-train": N_("Mexican Train", "game"),
        "mexican-train-9": N_("Mexican Train 9", "game"),
    }
)
ABOUT_GAMES = Worded(
    {
        "block": N_("Match an end or pass. No drawing."),
        "block-61": N_("Block with a rotating lead, played to 61."),
        "draw": N_("Match an end, or draw until you can."),
        "draw-61": N_("Draw with a rotating lead and two tiles held back."),
        "all-fives": N_("Score as you go: make the ends add up to fives."),
        "matador": N_("Touching halves add up to seven. Four tiles are wild."),
        "partners": N_("Two against two, the Venezuelan way."),
        "federation": N_("Tournament pairs. The winners count every hand."),
        "dominican": N_("Pairs, with a bonus for making everyone pass."),
        "puerto-rican": N_("Pairs, with big bonuses for how you go out."),
        "cuban": N_("Pairs, with the big double-nine set."),
        "jamaican": N_("Pairs. Win six rounds before the others win one."),
        "cut-throat": N_("The Jamaican game, with no partners."),
        "fives-and-threes": N_("The pub game: score the fives and threes in the ends."),
        "brazilian": N_("Pairs. Your last tile is worth 1, 2, 3 or 4."),
        "bones": N_("American All Fives. It takes ten to get in."),
        "chicken-foot": N_("Every double grows a foot. For up to eight."),
        "mexican-train": N_("A train each, for up to eight. The lowest total wins."),
        "mexican-train-9": N_("A quicker Mexican Train with the double nine."),
    }
)
LEVEL_NAMES = Worded(
    {
        "gentle": N_("Gentle", "level"),
        "eager": N_("Eager", "level"),
        "casual": N_("Casual", "level"),
        "steady": N_("Steady", "level"),
        "sharp": N_("Sharp", "level"),
        "master": N_("Master", "level"),
    }
)
ABOUT_LEVELS = Worded(
    {
        "gentle": N_("Plays any tile that fits."),
        "eager": N_("Grabs points, and looks no further."),
        "casual": N_("Has good habits, and remembers your passes."),
        "steady": N_("Thinks ahead before each move."),
        "sharp": N_("Works the ending out, and seldom slips."),
        "master": N_("Guesses your tiles from how you play."),
    }
)


def own_seat(table: Seating) -> int | None:
    """The seat to call "you": that of the only person there, or the one a host has given us."""
    people = [seat for seat, player in enumerate(table["players"]) if player["level"] == "human"]
    given = table.get("you")
    return people[0] if len(people) == 1 else given if isinstance(given, int) else None


def isolated(text: str) -> str:
    """A name that cannot reorder the sentence around it, even if it runs right to left."""
    return f"\u2068{text}\u2069" if max(text or " ") >= "\u0590" else text


def _plain_name(table: Seating, seat: int) -> str:
    player = table["players"][seat]
    typed = player.get("typed", player["name"])
    if typed:
        return str(typed)
    who = character(table, seat)
    if who:
        return who.name
    # Not by `level`: a computer that stands in online is still a person for the record.
    level = player["name"].split(" ")[0].lower()
    return LEVEL_NAMES[level] if level in LEVEL_NAMES else _("Player {number}", number=seat + 1)


def player_name(table: Seating, seat: int) -> str:
    """The name typed for a seat, or else one in this language; numbered if it is shared."""
    names = [_plain_name(table, place) for place in range(len(table["players"]))]
    name = names[seat]
    if names.count(name) > 1:  # counted here, since two names may be alike in one language only
        numbered = [f"{name} {number + 1}" for number in range(len(names))]
        name = [one for one in numbered if one not in names][names[:seat].count(name)]
    return isolated(name)


def seat_name(table: Seating, seat: int) -> str:
    """For a label. In a sentence "you" changes the verb, so use `of_seat` there."""
    return _("You") if seat == own_seat(table) else player_name(table, seat)


def titled(characters: list[Character]) -> str:
    """Computers with their levels: "Lana (Gentle)", or "Lana and Pico (Gentle)"."""
    if len({who.level for who in characters}) > 1:
        return listed([titled([who]) for who in characters])
    return _with_level(listed([who.name for who in characters]), characters[0].level)


def _with_level(name: str, level: str) -> str:
    return f"{name} ({LEVEL_NAMES[level]})"


def seat_title(table: Seating, seat: int) -> str:
    """`seat_name`, with a computer's level. For wherever the level does not show beside it."""
    name, who = seat_name(table, seat), character(table, seat)
    return _with_level(name, who.level) if who else name


def of_seat(table: Seating, seat: int, you: str, other: str, **args: object) -> str:
    """One of two sentences marked with `N_`: that for "you", or that with a {name}."""
    if seat == own_seat(table):
        return _(you, **args)
    return _(other, name=player_name(table, seat), **args)


def side_seats(table: Seating, side: int) -> list[int]:
    return [seat for seat, player in enumerate(table["players"]) if player["side"] == side]


def side_name(table: Seating, side: int) -> str:
    seats = side_seats(table, side)
    if len(seats) > 1 and own_seat(table) is not None:
        return _("Your side") if own_seat(table) in seats else _("The other side")
    return listed([seat_name(table, seat) for seat in seats])


def side_title(table: Seating, side: int) -> str:
    """`side_name`, but computers are named with their levels."""
    seats = side_seats(table, side)
    if len(seats) == 1:
        return seat_title(table, seats[0])
    computers = [who for who in [character(table, seat) for seat in seats] if who]
    return titled(computers) if len(computers) == len(seats) else side_name(table, side)


def is_you(table: Seating, side: int) -> bool:
    return side_seats(table, side) == [own_seat(table)]


def subjects(table: Seating, side: int) -> int:
    """How many a side's name counts as, for `ngettext`: "Ana and Luis" is two, "Your side" one."""
    return len(side_seats(table, side)) if own_seat(table) is None else 1


def standing(table: Standing) -> str:
    return " · ".join([f"{side_title(table, side)}: {n}" for side, n in enumerate(table["scores"])])
