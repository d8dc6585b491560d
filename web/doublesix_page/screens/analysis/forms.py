"""The forms that come before any move: the game, your tiles, who led, and what the others hold."""

from catalogue import GRADED, PRESETS, SHELF, USUAL_SEATS, VARIES
from doublesix_page.board import tiles
from doublesix_page.messages import Known
from doublesix_page.storage import tables
from doublesix_page.type_names import Action, Handler, Json
from doublesix_page.ui import house_rules, widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, ngettext
from doublesix_page.words.formats import sentence
from doublesix_page.words.names import GAME_NAMES, seat_name
from doublesix_page.words.phrases import reason_of, suit_name

from .entry import Entry
from .seating import labelled, others, spoken_of


def blank(preset: str) -> Json:
    """A position of which only the game is known."""
    game = preset if preset in GRADED else GRADED[0]
    return {"format": 1, "preset": game, "seats": USUAL_SEATS[game], "seat": 0, "options": {}}


def table_form(entry: Entry) -> list[Child]:
    position = entry.position
    preset, seats = position["preset"], position["seats"]
    table = tables.plan_for(preset, ["human"] * seats, position.get("options", {}))
    rules = tables.rules_of(tables.playable(table))

    def change(changes: Json) -> None:
        entry.position, entry.refusal = position | changes, None

    def pick_game(game: str) -> None:
        entry.position, entry.refusal = blank(game), None

    def seat(count: int) -> None:
        change({"seats": count, "seat": 0, "start": {}})

    def pair(paired: bool) -> None:
        change({"options": table["options"] | {"partners": paired}, "start": {}})

    def begin(way: Json) -> None:
        kept = {key: position[key] for key in blank(preset) if key in position}
        entry.position = kept | {"start": position.get("start", {})}
        fitting = tables.playable(table)["options"]
        entry.step_to("hand", way | {"options": fitting, "hand": [], "drawn": []})

    shelved = [game for _family, cards in SHELF for card in cards for game in card]
    games = [(game, GAME_NAMES[game]) for game in shelved if game in GRADED]
    counts = [(count, str(count)) for count in sorted(PRESETS[preset])]
    ways = [
        not rules["spinner"]
        and _way(
            "as-it-lies",
            _("As it lies"),
            _("Your tiles, the chain, and how many each player holds. The quicker way."),
            on=bound(begin, {"chain": []}),
        ),
        _way(
            "by-moves",
            _("Move by move"),
            _("Your tiles as dealt, then every move. Master also reads what the others chose."),
            on=bound(begin, {"moves": []}),
        ),
    ]
    return [
        el("h2", _("What should I have played?"), tabindex=-1),
        widgets.select(_("Game"), games, preset, pick_game, id="analysis-game"),
        len(counts) > 1 and widgets.segments(_("Players"), counts, seats, seat),
        seats == 4
        and "partners" in VARIES[preset]
        and widgets.switch(_("In pairs"), "", rules["partners"], pair, id="analysis-pairs"),
        fault(entry),
        ways,
        el(
            "details",
            el("summary", _("House rules and the score")),
            house_rules.controls(table, lambda options: change({"options": options})),
            _start_fields(position, rules, change),
            id="analysis-rules",
        ),
    ]


def _way(hook: str, title: str, about: str, on: Action) -> Markup:
    return el("button.way", el("b", title), el("small", about), on=on, id=hook)


def _start_fields(position: Json, rules: Json, change: Handler) -> list[Markup]:
    """The score as the round began. It changes what a play is worth in some games."""
    sides, start = 2 if rules["partners"] else rules["seats"], position.get("start", {})
    scores = start.get("scores", [0] * sides)
    own = position["seat"] % sides

    def score(side: int, text: str) -> None:
        typed = scores[:side] + [text.strip() or 0] + scores[side + 1 :]
        change({"start": start | {"scores": typed}})

    def field(label: str, value: object, typed: Handler, hook: str) -> Markup:
        box = el(
            "input",
            type="text",
            inputmode="numeric",
            maxlength=4,
            value=value or "",
            placeholder=0,
            change=typed,
            id=hook,
        )
        return el("label.field", el("span", label), box)

    def label(side: int) -> str:
        if side == own:
            return _("Your score")
        return (
            _("Their score")
            if sides == 2
            else _("Score of opponent {number}", number=(side - own) % sides)
        )

    fields = [
        field(label(side), scores[side], bound(score, side), f"score-{side}")
        for side in range(sides)
    ]
    if rules["premios"]:
        rounds = [(number, str(number)) for number in range(1, 6)]
        rounds[-1] = (5, "5+")
        number = min(start.get("round", 1), 5)
        fields.append(
            widgets.segments(
                _("Round"), rounds, number, lambda one: change({"start": start | {"round": one}})
            )
        )
    return fields


def hand_form(entry: Entry, board: Known) -> list[Child]:
    hand, rules = entry.position["hand"], board["rules"]
    full = not entry.lies() and len(hand) >= rules["hand"]

    def toggle(tile: str) -> None:
        entry.amend({"hand": [one for one in hand if one != tile] + [tile] * (tile not in hand)})

    def button(tile: str) -> Markup:
        return el(
            "button.pick",
            tiles.picture(tile, False),
            on=bound(toggle, tile),
            aria_pressed=widgets.truth(tile in hand),
            aria_label=tile,
            disabled=full and tile not in hand,
            id="pick-" + tile,
        )

    numbers = range(rules["top"], -1, -1)
    rows = [
        el("div.picks", [button(f"{high}-{low}") for low in range(high, -1, -1)])
        for high in numbers
    ]
    if entry.lies():
        title, ready, stage = _("Tap the tiles that you hold now"), bool(hand), "chain"
        count = ngettext("{count} tile", "{count} tiles", len(hand))
    else:
        title, ready, stage = _("Tap the tiles that you were dealt"), full, "leader"
        count = _("{count} of {total}", count=len(hand), total=rules["hand"])
    emptied: Json = {"chain": []} if entry.lies() else {}
    go = bound(entry.step_to, stage, emptied)
    return [
        el("h2", title, tabindex=-1),
        el("div.tile-set", rows),
        onward(entry, count, _("Next"), ready, go),
    ]


def leader_form(entry: Entry, board: Known) -> list[Child]:
    table, own = labelled(board), entry.position["seat"]
    buttons = [
        el(
            "button",
            seat_name(table, seat),
            on=bound(entry.step_to, "play", {"leader": seat}),
            id=f"leader-{seat}",
        )
        for seat in [own] + others(board)
        if seat in board["leaders"]
    ]
    forced = widgets.switch(
        _("The highest tile had to be led"),
        _("Then nobody was dealt a higher one."),
        entry.position.get("forced_lead") is True,
        lambda on: entry.amend({"forced_lead": on}),
        id="forced-lead",
    )
    return [
        el("h2", _("Who led?"), tabindex=-1),
        el("div.row", buttons),
        forced,
        fault(entry),
    ]


def counts_form(entry: Entry, board: Known) -> list[Child]:
    rows = [_seat_row(entry, board, seat) for seat in others(board)]
    return [
        el("h2", _("How many tiles does each hold?"), tabindex=-1),
        el("p.quiet", _("Then tap any numbers that they have passed on, or cannot have.")),
        rows,
        onward(entry, "", _("Analyse"), not entry.refusal, bound(entry.step_to, "play", {})),
    ]


def _seat_row(entry: Entry, board: Known, seat: int) -> Markup:
    name = seat_name(labelled(board), seat)
    holds, lacks = entry.position["holds"], entry.position["lacks"]

    def count(by: int) -> None:
        entry.amend({"holds": holds[:seat] + [max(holds[seat] + by, 1)] + holds[seat + 1 :]})

    def toggle(number: int) -> None:
        numbers = [one for one in lacks[seat] if one != number] + [number] * (
            number not in lacks[seat]
        )
        entry.amend({"lacks": lacks[:seat] + [numbers] + lacks[seat + 1 :]})

    numbers = [
        el(
            "button.lack",
            tiles.half(number),
            on=bound(toggle, number),
            aria_pressed=widgets.truth(number in lacks[seat]),
            aria_label=_("No {numbers}", numbers=suit_name(number)),
            id=f"lacks-{seat}-{number}",
        )
        for number in range(board["rules"]["top"] + 1)
    ]
    stepper = el(
        "div.held",
        el("b", name),
        el(
            "button",
            "\u2212",
            on=bound(count, -1),
            aria_label=_("One tile fewer"),
            id=f"fewer-{seat}",
        ),
        el("output", holds[seat], id=f"holds-{seat}"),
        el("button", "+", on=bound(count, 1), aria_label=_("One tile more"), id=f"more-{seat}"),
    )
    return el("div.seat-row", stepper, el("div.lacked", numbers), role="group", aria_label=name)


def fault(entry: Entry) -> Markup:
    """Why the last step cannot be."""
    table = spoken_of(entry.board) if entry.board else None
    said = sentence(reason_of(entry.refusal, table)) if entry.refusal else ""
    return el("p.remark", said, role="alert", id="analysis-fault")


def onward(entry: Entry, progress: str, label: str, ready: bool, go: Action) -> Markup:
    button = el("button.primary", label, on=go, disabled=not ready, id="analysis-next")
    return el("div.next-step", fault(entry), el("p", progress), button)
