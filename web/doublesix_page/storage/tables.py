"""A table as the menu keeps it: a preset, its players and its house rules."""

from catalogue import (
    FIRST_LENGTH,
    LEVELS,
    MINUTES,
    PRESETS,
    QUICK,
    REGIONS,
    SHELF,
    USUAL_SEATS,
    VARIES,
)
from doublesix_page.platform import browser
from doublesix_page.type_names import Json, MatchPlan, PlannedSeat, Sequence

from .choices import LISTED, applied, choices

FIRST_GAME = SHELF[0][1][0][0]
LEAST_PARTNER = "casual"  # the easiest level that plays with its partner in mind
REGIONAL_LEVEL = "casual"  # somebody whose region has a game is no beginner
LENGTHS = ("quick", "full")


def regional_game() -> str:
    """The game of the place that the browser's languages name, if there is one."""
    games = [REGIONS[region] for region in browser.regions() if region in REGIONS]
    return games[0] if games else ""


def first_table(game: str = "", level: str = LEVELS[0]) -> MatchPlan:
    """A card as it is first opened. With no game, the table of a first visit."""
    regional = regional_game()
    game = game or regional or FIRST_GAME
    if game != regional:
        return new_table(game, level)
    return at_length(new_table(game, max(level, REGIONAL_LEVEL, key=LEVELS.index)), "full")


def new_table(preset: str, level: str = LEVELS[0]) -> MatchPlan:
    """At the usual number of seats, and the length that is offered first."""
    return against(plan_for(preset, ["human"] * USUAL_SEATS[preset], FIRST_LENGTH[preset]), level)


def plan_for(preset: str, levels: Sequence[str], options: Json) -> MatchPlan:
    """With nobody named."""
    players: list[PlannedSeat] = [{"level": level, "name": ""} for level in levels]
    return {"preset": preset, "players": players, "options": options}


def card_of(preset: str) -> tuple[str, ...]:
    """The presets that share its card on the shelf."""
    found = [card for _family, cards in SHELF for card in cards if preset in card]
    return found[0] if found else (preset,)


def fits(table: MatchPlan) -> bool:
    """A stored table may have been damaged."""
    return len(table["players"]) in PRESETS[table["preset"]]


def usual(table: MatchPlan) -> Json:
    return PRESETS[table["preset"]][len(table["players"])]


def value_of(table: MatchPlan, rule: str) -> object:
    return table["options"].get(rule, usual(table)[rule])


def rules_of(table: MatchPlan) -> Json:
    """Of a playable table."""
    return applied(usual(table), table["options"])


def playable(table: MatchPlan) -> MatchPlan:
    """Without the house rules that do not fit it. A card keeps those, in case they fit again."""
    plain, wanted, offered = usual(table), table["options"], VARIES[table["preset"]]
    listed = [name for name in LISTED if name in offered or name in wanted]
    options = {name: wanted[name] for name in wanted if name not in listed}
    for name in listed:
        values = choices(name, applied(plain, options), plain)
        fitting = [one for one in (wanted.get(name), plain[name]) if one in values]
        options[name] = (fitting + values)[0]
    changes = {name: value for name, value in options.items() if value != plain.get(name)}
    return _with(table, changes)


def _with(table: MatchPlan, options: Json) -> MatchPlan:
    changed = table.copy()
    changed["options"] = options
    return changed


def levels(table: MatchPlan) -> list[str]:
    return [player["level"] for player in table["players"]]


def own_seat(table: MatchPlan) -> int:
    return levels(table).index("human") if "human" in levels(table) else 0


def partner_seat(table: MatchPlan) -> int | None:
    paired = value_of(table, "partners") is True and len(table["players"]) == 4
    return (own_seat(table) + 2) % 4 if paired else None


def rivals(table: MatchPlan) -> list[int]:
    """The computer's seats that play against the first person."""
    ours = own_seat(table), partner_seat(table)
    return [at for at, level in enumerate(levels(table)) if level != "human" and at not in ours]


def opposition(table: MatchPlan) -> str:
    """The level of the strongest rival, or "human" if there is none."""
    places = [LEVELS.index(levels(table)[seat]) for seat in rivals(table)]
    return LEVELS[max(places)] if places else "human"


def partner_for(level: str) -> str:
    return max(level, LEAST_PARTNER, key=lambda one: (LEVELS + ["human"]).index(one))


def against(table: MatchPlan, level: str) -> MatchPlan:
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


def seated(table: MatchPlan, wanted: dict[int, str]) -> MatchPlan:
    """With these levels at these seats. A name goes with the player who had it."""
    players = list(table["players"])
    for seat, level in wanted.items():
        if players[seat]["level"] != level:
            players[seat] = {"level": level, "name": ""}
    return table | {"players": players}


def reseated(table: MatchPlan, preset: str, seats: int, options: Json) -> MatchPlan:
    """The same players, as far as they go, at another table."""
    level = opposition(table)
    players = (table["players"] + [{"level": level, "name": ""}] * seats)[:seats]
    then: MatchPlan = {"preset": preset, "players": players, "options": options}
    # A computer that becomes a partner, or a rival again, takes the level that goes with it.
    moved = [(partner_seat(table), level), (partner_seat(then), partner_for(level))]
    computers = [seat for seat in range(seats) if players[seat]["level"] != "human"]
    if moved[0][0] == moved[1][0]:
        return then
    return seated(then, {at: to for at, to in moved if at is not None and at in computers})


def length_of(table: MatchPlan) -> str:
    """One of LENGTHS, or empty if the house rules make it another."""
    now = playable(table)
    return ([one for one in LENGTHS if playable(at_length(table, one)) == now] + [""])[0]


def at_length(table: MatchPlan, length: str) -> MatchPlan:
    options, quick = table["options"], QUICK[table["preset"]]
    kept = {name: options[name] for name in options if name not in quick}
    return _with(table, kept | quick if length == "quick" else kept)


def with_options(table: MatchPlan, options: Json) -> MatchPlan:
    """With just these house rules. Pairs go with the seats, so they stay."""
    pairs = {name: value for name, value in table["options"].items() if name == "partners"}
    return _with(table, pairs | options)


def in_form(table: MatchPlan, preset: str) -> MatchPlan:
    """As another preset of its card, at the same length and with the same house rules."""
    length, players = length_of(table), table["players"][: max(PRESETS[preset])]
    then = table | {"preset": preset, "players": players}
    return at_length(then, length) if length else then


def minutes(table: MatchPlan) -> int | None:
    """How long a match takes, if one with just these rules was timed."""
    timed = [QUICK[table["preset"]], {}]
    options = {name: value for name, value in table["options"].items() if name != "clockwise"}
    if options not in timed:
        return None
    return MINUTES[table["preset"]][len(table["players"])][timed.index(options)]
