"""The table screen's markup, around the board."""

from doublesix_page.board import tiles
from doublesix_page.board.chain import plays_in
from doublesix_page.board.ends import open_ends
from doublesix_page.kinds import Action, Any, Json
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _, npgettext, pgettext
from doublesix_page.words.names import GAME_NAMES, seat_name

from . import dialogs, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import TableScreen

# Clockwise from the seat at the bottom, which puts a partner opposite.
_PLACES = {2: ("top",), 3: ("left", "right"), 4: ("left", "top", "right")}
MOST_BACKS = 7


def dealing(table: "TableScreen") -> Markup:
    engine = table.app.engine
    bar = el("progress", max=100, value=engine.progress, aria_label=_("Getting the game ready…"))
    return el(
        "main.splash",
        el("h1", _("Shuffling…"), tabindex=-1),
        table.sitting.banner(),
        not engine.ready and bar,
        el("button", _("Menu"), on=table.sitting.to_menu),
        id="dealing",
    )


def header(table: "TableScreen", more: Action) -> Markup:
    state, assists = table.state, table.sitting.assists
    playing = not state["ending"]
    odds = assists and playing and table.app.settings["odds"] and state["seat"] is not None
    tools = [
        odds and widgets.icon_button("odds", _("Odds"), bound(dialogs.open_odds, table), id="odds"),
        bool(state.get("take_back"))
        and widgets.icon_button("undo", _("Take back"), table.take_back, id="take-back"),
        assists
        and playing
        and widgets.icon_button(
            "hint",
            _("Hint"),
            table.toggle_hint,
            id="hint",
            aria_pressed=widgets.truth(table.hint is not None),
            aria_disabled=widgets.truth(table.phase() != "your-turn"),
        ),
        widgets.icon_button("more", _("More"), more, id="more"),
    ]
    title = el("h1", GAME_NAMES[state["preset"]], tabindex=-1)
    return el(
        "header",
        el(
            "div.heading",
            widgets.icon_button("back", _("Menu"), table.sitting.to_menu, id="to-menu"),
            el("div", title, el("p", _(table.sitting.heading) or sentences.round_heading(state))),
        ),
        el("div.tools", tools),
    )


def other_seats(table: "TableScreen") -> Markup:
    count = len(table.state["players"])
    plates = [
        plate(table, (table.anchor + step + 1) % count, place)
        for step, place in enumerate(_PLACES[count])
    ]
    return el("div.seats", plates)


def plate(table: "TableScreen", seat: int, place: str) -> Markup:
    state = table.state
    side, count = state["players"][seat]["side"], state["tiles"][seat]
    score, hooked = state["scores"][side], side == seat
    backs = Markup("<i></i>" * min(count, MOST_BACKS))
    tracked = table.app.settings["passes"] and state["notes"] and state["notes"][seat]
    last = state["log"][-1] if state["log"] else {}
    news = last.get("seat") == seat and (seat != state["seat"] or "points" in last)
    call = sentences.call(last) if news else ""
    partner = seat != table.anchor and side == state["players"][table.anchor]["side"]
    return el(
        f"div.seat.{place}" + ".to-move" * (state["turn"] == seat),
        table.sitting.emblem(seat),
        el("bdi.name", seat_name(state, seat)),
        el(
            "b.score",
            score,
            widgets.unit(npgettext("unit", "point", "points", score)),
            data_side=side if hooked else None,
            data_score=score if hooked else None,
        ),
        el("span.backs", backs, count, widgets.unit(npgettext("unit", "tile", "tiles", count))),
        partner and el("span.partner", _("partner")),
        bool(tracked)
        and el(
            "button.notes",
            [el("span", sentences.short_note(note), " ") for note in tracked],
            on=bound(dialogs.open_notes, table),
        ),
        bool(call) and el("span.call", call, id=f"call-{len(state['log'])}", aria_hidden="true"),
        id=f"seat-{seat}",
    )


def on_felt(state: Json) -> Any:
    """The seal, until every seat has had a turn and the chain needs the room."""
    seal = state["seal"]
    if not seal or state["ending"] or len(plays_in(state["log"])) >= len(state["players"]):
        return None
    return el(
        "p.seal", el("span", _("The deal is sealed, to check later:")), " ", seal, data_seal=seal
    )


def foot(table: "TableScreen") -> list[Markup]:
    state = table.state
    entries = {entry["tile"]: entry for entry in state["hand"]}
    hinted = table.hinted_move()
    hinted = tiles.name_of(*tiles.halves(hinted)) if hinted[:1].isdigit() else ""
    if state["seat"] is None:
        covered = table.phase() == "covered"
        whose = sentences.hand_over(state)
        lines = (
            [el("h2", whose), el("p", sentences.news(state))]
            if covered
            else el("p", _("All hands are hidden."))
        )
        hand = el("div.hidden-hand", lines)
    else:
        marks = table.app.settings["marks"] and table.phase() == "your-turn"
        hand = table.hand.render(entries, table.selected, hinted, marks, table.tap)
    bar = el("div.bar", plate(table, table.anchor, "own"), open_ends(state), _boneyard(table))
    return [_status(table), hand, bar]


def _status(table: "TableScreen") -> Markup:
    state, offer = table.state, None
    if table.phase() == "covered":
        # Clear of the hand, where the last player's finger has just been.
        label = sentences.uncover(state)
        look_at = bound(table.act, "look")
        go = el("button.primary", label, on=look_at, id="continue")
        return el("div.status", go, id="status")
    if table.status:
        look, text = ".refusal", table.status
    elif table.hint is not None:
        look, text = ".advice", sentences.hint(state, table.hint) if table.hint else _("Thinking…")
    elif table.selected and not table.hand.dragged:
        arms = [move[4:] for move in table.entry(table.selected)["moves"]]
        look, text = (
            "",
            _("Pick an end.") if len(set(arms)) == len(arms) else _("Pick the number to leave."),
        )
        if not table.app.settings["quick_offered"]:
            offer = el(
                "button.link", _("Always pick for me"), on=table.always_pick, id="always-pick"
            )
    else:
        look, text = "", f"{sentences.news(state)} {sentences.prompt(state)}"
    return el("div.status" + look, el("p", text), offer, id="status")


def _boneyard(table: "TableScreen") -> Markup:
    state = table.state
    action = state["actions"][0] if state["actions"] and table.phase() == "your-turn" else None
    left = state["boneyard"]
    label = {
        "draw": pgettext("action", "Draw"),
        "pass": pgettext("action", "Pass"),
        None: _("Boneyard"),
    }[action]
    looks = ".primary" * bool(action) + ".hinted" * (table.hinted_move() == action)
    return el(
        "button.boneyard" + looks,
        el("b", label),
        el("span", sentences.boneyard(left, state["rules"]["never_drawn"])),
        on=table.draw_or_pass,
        id="boneyard",
        data_move=action,
    )
