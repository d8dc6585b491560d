"""The dialog in which a computer partner says why it made each move of a finished round."""

from doublesix_page.board import tiles
from doublesix_page.messages import FromWorker, Motive, Seating, Told
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.coaching import what_it_does
from doublesix_page.words.formats import sentence
from doublesix_page.words.moves import move_told
from doublesix_page.words.names import player_name, side_seats
from doublesix_page.words.phrases import reason_of


def computer_partner(table: Seating, seat: int) -> int | None:
    players = table["players"]
    for other in side_seats(table, players[seat]["side"]):
        if other != seat and players[other]["level"] != "human":
            return other
    return None


def open_motives(app: App, table: Told, record: str, partner: int, only: int = 0) -> None:
    """`only` is the number of the one move asked about, from 1."""
    answer: FromWorker | None = None

    def answered(reply: FromWorker) -> None:
        nonlocal answer
        answer = reply

    def row(motive: Motive) -> Markup:
        entry = table["log"][motive["move"] - 1]
        tile = entry["parts"]["tile"]
        told = _(
            "Move {number}: {told}", number=motive["move"], told=move_told(table, entry, "half")
        )
        return el(
            "li",
            el("span", bool(tile) and tiles.small(tile), aria_hidden="true"),
            el("p", el("small", told), " ", what_it_does(motive["phrase"], table)),
        )

    def body() -> Child:
        if answer is None:
            return el("p", _("Thinking…"))
        if answer["type"] != "motives":
            return el("p", sentence(reason_of(answer)))
        rows = [row(motive) for motive in answer["motives"] if only in (0, motive["move"])]
        if not rows:
            return el("p", _("Your partner laid no tile in this round."))
        about = _("Your partner saw only its own tiles and the table.")
        return [el("ol.motives", rows, id="motives"), el("p.quiet", about)]

    asked = table["round"]
    app.engine.ask_once(
        {"type": "motives", "record": record, "round": asked, "seat": partner}, answered
    )
    app.open(Dialog(lambda: _("{name}'s reasons", name=player_name(table, partner)), body))
