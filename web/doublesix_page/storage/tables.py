"""A table as the menu keeps it: a preset, its players and its house rules."""

from catalogue import LEVELS, MINUTES, PRESETS, QUICK, REGIONS, SHELF, USUAL_SEATS
from doublesix_page.platform import browser
from doublesix_page.type_names import Json

FIRST_GAME = SHELF[0][1][0][0]
LEAST_PARTNER = "casual"  # the easiest level that plays with its partner in mind
LENGTHS = ("quick", "full")


def regional_game() -> str:
    """The game of the place that the browser's languages name, if there is one."""
    games = [REGIONS[region] for region in browser.regions() if region in REGIONS]
    return games[0] if games else ""


def first_table() -> Json:
    return new_table(regional_game() or FIRST_GAME)


def new_table(preset: str, level: str = LEVELS[0]) -> Json:
    """The quick length, at the usual number of seats."""
    people = [{"level": "human", "name": ""}] * USUAL_SEATS[preset]
    return against({"preset": preset, "players": people, "options": QUICK[preset]}, level)


def card_of(preset: str) -> tuple[str, ...]:
    """The presets that share its card on the shelf."""
    found = [card for _family, cards in SHELF for card in cards if preset in card]
    return found[0] if found else (preset,)


def fits(table: Json) -> bool:
    """A stored table may have been damaged."""
    return len(table["players"]) in PRESETS[table["preset"]]


def usual(table: Json) -> Json:
    return PRESETS[table["preset"]][len(table["players"])]


def value_of(table: Json, rule: str) -> object:
    return table["options"].get(rule, usual(table)[rule])


def levels(table: Json) -> list[str]:
    return [player["level"] for player in table["players"]]


def own_seat(table: Json) -> int:
    return levels(table).index("human") if "human" in levels(table) else 0


def partner_seat(table: Json) -> int | None:
    paired = value_of(table, "partners") is True and len(table["players"]) == 4
    return (own_seat(table) + 2) % 4 if paired else None


def rivals(table: Json) -> list[int]:
    """The computer's seats that play against the first person."""
    ours = own_seat(table), partner_seat(table)
    return [at for at, level in enumerate(levels(table)) if level != "human" and at not in ours]


def opposition(table: Json) -> str:
    """The level of the strongest rival, or "human" if there is none."""
    places = [LEVELS.index(levels(table)[seat]) for seat in rivals(table)]
    return LEVELS[max(places)] if places else "human"


def partner_for(level: str) -> str:
    return max(level, LEAST_PARTNER, key=lambda one: (LEVELS + ["human"]).index(one))


def against(table: Json, level: str) -> Json:
    """With rivals of this level, and a partner to match unless one was chosen apart from them."""
    seats, own, partner = range(len(table["players"])), own_seat(table), partner_seat(table)
    if level == "human":
        wanted = dict.fromkeys(seats, level)
    else:
        others = [seat for seat in seats if seat not in (own, partner)]
        wanted = dict.fromkeys(rivals(table) or others, level)
        if partner is not None and levels(table)[partner] == partner_for(opposition(table)):
            wanted[partner] = partner_for(level)
    return seated(table, wanted)


def seated(table: Json, wanted: dict[int, str]) -> Json:
    """With these levels at these seats. A name goes with the player who had it."""
    players = list(table["players"])
    for seat, level in wanted.items():
        if players[seat]["level"] != level:
            players[seat] = {"level": level, "name": ""}
    return table | {"players": players}


def length_of(table: Json) -> str:
    """One of LENGTHS, or empty if the house rules make it another."""
    return ([one for one in LENGTHS if at_length(table, one) == table] + [""])[0]


def at_length(table: Json, length: str) -> Json:
    options, quick = table["options"], QUICK[table["preset"]]
    kept = {name: options[name] for name in options if name not in quick}
    return table | {"options": kept | quick if length == "quick" else kept}


def minutes(table: Json) -> int | None:
    """How long a match takes, if one with just these rules was timed."""
    timed = [QUICK[table["preset"]], {}]
    if table["options"] not in timed:
        return None
    return MINUTES[table["preset"]][len(table["players"])][timed.index(table["options"])]
