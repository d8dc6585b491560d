"""The set-up's controls for who plays. Each `change` is given the whole new table."""

from catalogue import LEVELS_FOR, PRESETS, VARIES
from doublesix_page.storage import tables
from doublesix_page.type_names import Handler, MatchPlan
from doublesix_page.ui import faces, widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, characters
from doublesix_page.words.names import ABOUT_LEVELS, LEVEL_NAMES, titled

from . import sentences

PAIRS = 0  # in place of a count: four seats, in a game that is otherwise played singly


def opponents(table: MatchPlan, change: Handler) -> list[Markup]:
    levels = tables.levels(table)
    present = {levels[seat] for seat in tables.rivals(table)} or set(levels)

    def choice(selector: str, level: str, *content: Child) -> Markup:
        chosen = present == {level}
        pick = bound(change, table if chosen else tables.against(table, level))
        pressed = widgets.truth(chosen)
        return el(selector, content, on=pick, aria_pressed=pressed, id="against-" + level)

    def computer(level: str) -> Markup:
        then = tables.against(table, level)
        rival = characters.character(then, tables.rivals(then)[0])
        assert rival is not None
        words = el("b", rival.name), el("small", LEVEL_NAMES[level])
        return choice("button.choice", level, faces.portrait(rival), words)

    people = _("A friend, on this device") if len(levels) == 2 else _("Friends, on this device")
    return [
        el(
            "div.opponents",
            [computer(level) for level in LEVELS_FOR[table["preset"]]],
            choice("button.choice.people", "human", people),
            role="group",
            aria_labelledby="against",
        ),
        el("p.about", _about(table), id="about-opponents"),
    ]


def _about(table: MatchPlan) -> str:
    level, seat = tables.opposition(table), tables.partner_seat(table)
    if level == "human":
        return _("Pass the device round. Each hand is hidden from the others.")
    partner = None if seat is None else characters.character(table, seat)
    if not partner:
        return ABOUT_LEVELS[level]
    return ABOUT_LEVELS[level] + " " + _("Your partner is {name}.", name=titled([partner]))


def count(table: MatchPlan, change: Handler) -> Child:
    preset = table["preset"]
    choices = [(seats, str(seats)) for seats in sorted(PRESETS[preset])]
    if "partners" in VARIES[preset]:
        choices.append((PAIRS, _("Pairs")))
    now = PAIRS if table["options"].get("partners") is True else len(table["players"])

    def pick(seats: int) -> None:
        change(table if seats == now else _reseated(table, seats))

    return len(choices) > 1 and widgets.segments(_("Players"), choices, now, pick)


def _reseated(table: MatchPlan, choice: int) -> MatchPlan:
    options = {name: value for name, value in table["options"].items() if name != "partners"}
    if choice == PAIRS:
        options["partners"] = True
    return tables.reseated(table, table["preset"], choice or 4, options)


def names(table: MatchPlan, change: Handler) -> list[Markup]:
    """A field for each person, unless there is only "you"."""
    players = table["players"]
    people = [seat for seat, level in enumerate(tables.levels(table)) if level == "human"]

    def typed(seat: int, name: str) -> None:
        named = players[:seat] + [players[seat] | {"name": name}] + players[seat + 1 :]
        change(table | {"players": named})

    return [
        el(
            "label.field",
            el("span", _("Player {number}", number=seat + 1)),
            el(
                "input",
                type="text",
                value=players[seat]["name"],
                maxlength=widgets.MAX_NAME,
                placeholder=_("Name"),
                autocomplete="off",
                dir="auto",
                change=bound(typed, seat),
                id=f"name-{seat}",
            ),
        )
        for seat in people
        if len(people) > 1 or players[seat]["name"]
    ]


def one_by_one(table: MatchPlan, change: Handler) -> list[Markup]:
    levels, paired = tables.levels(table), tables.partner_seat(table) is not None

    def pick(seat: int, level: str) -> None:
        change(tables.seated(table, {seat: level}))

    def title(seat: int, level: str) -> str:
        who = characters.character(tables.seated(table, {seat: level}), seat)
        assert who is not None
        return titled([who])

    def select(seat: int) -> Markup:
        alone = "human" not in levels[:seat] + levels[seat + 1 :]
        offered = LEVELS_FOR[table["preset"]]
        kept = [] if levels[seat] in offered + ["human"] else [levels[seat]]
        choices = [("human", _("You") if alone else _("A person"))]
        choices += [(one, title(seat, one)) for one in offered + kept]
        label = sentences.seat_label(seat, paired)
        return widgets.select(label, choices, levels[seat], bound(pick, seat), id=f"level-{seat}")

    return [select(seat) for seat in range(len(levels))]
