"""The dialog that opens a round's deal and checks it."""

from doublesix_page.board import tiles
from doublesix_page.messages import Told
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _
from doublesix_page.words.names import seat_title

from . import sentences
from .deal_check import checks, dealt_hands, shell_lines
from .sharing import copy_button


def open_deal_check(app: App, table: Told, seal: str) -> None:
    ending = table["ending"]
    assert ending is not None
    key = ending["key"]
    passed = checks(table, ending, seal) if key else (False, False, False)
    hands, boneyard = dealt_hands(table, ending)
    owners = [seat_title(table, seat) for seat in range(len(hands))] + [_("Boneyard")]

    def body() -> list[Child]:
        rows = [
            el("li", el("bdi", owner), el("span.tiles", [tiles.small(tile) for tile in hand]))
            for owner, hand in zip(owners, hands + [boneyard])
            if hand
        ]
        dealt = [el("h3", _("As dealt")), el("ul.hands", rows)]
        if not key:
            return [el("p", _("This round was set up, not shuffled, so it has no seal.")), dealt]
        verdicts = [
            el("li.pass" if good else "li.fail", "✓ " if good else "✗ ", texts[not good])
            for good, texts in zip(passed, sentences.deal_checks())
        ]
        proof = [
            el("h3", _("The seal, shown before the first tile")),
            el("p.code", seal),
            el("h3", _("The key")),
            el("p.code", key),
        ]
        lines = passed[0] and shell_lines(key, table["rules"]["top"], ending.get("engine", ""))
        shell = lines and [
            el("h3", _("Check it without us")),
            el(
                "p",
                _(
                    "In a terminal these lines print the seal, then the tiles in the order "
                    "above. On a Mac, write shasum -a 256 for sha256sum."
                ),
            ),
            el("pre.code", lines, id="shell"),
            copy_button(app, lines),
        ]
        return [el("ul.verdicts", verdicts, id="verdicts"), dealt, proof, shell]

    app.open(Dialog(_("The deal of round {number}", number=table["round"]), body))
