"""The dialogs of a match in progress."""

from doublesix_page.board import tiles
from doublesix_page.kinds import Action, Any
from doublesix_page.storage.results import here
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import labels, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import TableScreen


def open_more(table: "TableScreen") -> None:
    app = table.app

    def zoom() -> None:
        app.close()
        table.board.look_at_last()

    def settings_closed() -> None:
        table.sitting.settings_changed()
        table.play_if_stuck()

    def resign() -> None:
        warning = table.sitting.resign_warning()
        state = table.state
        choices: list[tuple[str, Action]] = [(labels.RESIGN, bound(table.act, "resign"))]
        if len(here(state)) > 1:
            choices = [
                (sentences.resigns(state, seat), bound(resign_for, seat)) for seat in here(state)
            ]
        app.choose(labels.RESIGN_TITLE, warning, choices)

    def resign_for(seat: int) -> None:
        table.act("resign", seat=seat)

    def body() -> Markup:
        state = table.state
        items = [
            (labels.SCORE_SHEET, bound(open_sheet, table), True),
            (labels.MOVE_LOG, bound(open_log, table), True),
            (labels.ARRANGE, bound(open_arrange, table), table.hand.order and not state["ending"]),
            (labels.ZOOM_LAST, zoom, table.board.chain.plays),
            (labels.TABLE_RULES, bound(app.go, "rules", state["rules"], state["seal"]), True),
            (labels.SETTINGS, bound(app.go, "settings", settings_closed), True),
            (labels.RESIGN, resign, not state["over"]),
        ]
        buttons = [el("button", label, on=action) for label, action, shown in items if shown]
        sound = widgets.switch(
            labels.SOUND, "", app.settings["sound"], bound(app.settings.set, "sound")
        )
        return el("div.list", buttons, sound)

    app.open(Dialog(labels.MORE, body))


def open_sheet(table: "TableScreen") -> None:
    def body() -> Markup:
        state = table.state
        sides = [sentences.side_name(state, side) for side in range(len(state["scores"]))]
        rows = [[sentences.sheet_round(line)] + line["points"] for line in state["sheet"]]
        if state["in_round"]:
            rows.append([labels.THIS_ROUND] + state["in_round"])
        before = [
            score - sum([row[side + 1] for row in rows])
            for side, score in enumerate(state["scores"])
        ]
        if any(before):
            rows.insert(0, [labels.BROUGHT_FORWARD] + list(map(str, before)))
        return widgets.table([labels.ROUND] + sides, rows, [labels.TOTAL] + state["scores"])

    table.app.open(Dialog(labels.SCORE_SHEET, body))


def open_log(table: "TableScreen") -> None:
    def body() -> Markup:
        state = table.state
        lines = [el("li", sentences.move(state, entry, "half")) for entry in state["log"]]
        return el("ol.log", lines) if lines else el("p", labels.NO_MOVES)

    table.app.open(Dialog(labels.MOVE_LOG, body))


def open_notes(table: "TableScreen") -> None:
    def body() -> list[Any]:
        state = table.state
        return [
            [
                el("h3", sentences.name(state, seat)),
                el("ul.rules", [el("li", sentences.note(note)) for note in known]),
            ]
            for seat, known in enumerate(state["notes"])
            if known
        ]

    table.app.open(Dialog(labels.NOTES, body))


def open_arrange(table: "TableScreen") -> None:
    hand, settings = table.hand, table.app.settings

    def sort(order: str) -> None:
        settings.set("sort", order)
        hand.sort(order)

    def body() -> list[Markup]:
        buttons = [
            el(
                "button",
                tiles.picture(tile),
                on=bound(hand.move_to, tile, 0),
                aria_label=sentences.to_front(tile),
            )
            for tile in hand.order
        ]
        return [
            widgets.segments(labels.SORT_BY, labels.SORTS, settings["sort"], sort),
            el("p.quiet", labels.ARRANGE_ABOUT),
            el("div.arrange", buttons),
        ]

    table.app.open(Dialog(labels.ARRANGE, body))


def open_odds(table: "TableScreen") -> None:
    def body() -> Any:
        state, odds = table.state, table.odds
        if odds is None:
            return el("p", labels.THINKING)
        count = len(state["players"])
        others = [(state["seat"] + step) % count for step in range(1, count)]
        names = [sentences.name(state, seat) for seat in others]

        def chance(tile: str, place: int) -> Markup:
            share = odds[tile][others[place]]
            look = f"span.chance.shade-{min(4, int(share * 5))}"
            return el(look, el("span.unseen", names[place], " "), sentences.percent(share))

        cells = [
            el("li", tiles.small(tile), [chance(tile, place) for place in range(len(others))])
            for tile in sorted(odds, reverse=True)
        ]
        return [el("p.quiet", sentences.odds_key(names)), el("ul.odds", cells, id="odds-grid")]

    table.send("odds")
    table.app.open(Dialog(labels.ODDS, body))
