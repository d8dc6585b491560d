"""The dialog that opens a round's deal and checks it."""

from doublesix_page.board import tiles
from doublesix_page.kinds import Any, Json
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import labels, sentences

from .deal_check import checks, dealt_hands, shell_lines
from .sharing import copy_button


def open_deal_check(app: App, table: Json, seal: str) -> None:
    key = table["ending"]["key"]
    passed = checks(table, seal) if key else (False, False, False)
    hands, boneyard = dealt_hands(table)
    owners = [sentences.name(table, seat) for seat in range(len(hands))] + [labels.BONEYARD]

    def body() -> list[Any]:
        rows = [
            el("li", el("bdi", owner), el("span.tiles", [tiles.small(tile) for tile in hand]))
            for owner, hand in zip(owners, hands + [boneyard])
            if hand
        ]
        dealt = [el("h3", labels.AS_DEALT), el("ul.hands", rows)]
        if not key:
            return [el("p", labels.NO_SEAL), dealt]
        verdicts = [
            el("li.pass" if good else "li.fail", "✓ " if good else "✗ ", texts[not good])
            for good, texts in zip(passed, labels.DEAL_CHECKS)
        ]
        proof = [
            el("h3", labels.SEAL_SHOWN),
            el("p.code", seal),
            el("h3", labels.KEY),
            el("p.code", key),
        ]
        shell = passed[0] and [
            el("h3", labels.CHECK_YOURSELF),
            el("p", labels.SHELL_ABOUT),
            el("pre.code", shell_lines(key), id="shell"),
            copy_button(app, shell_lines(key)),
        ]
        return [el("ul.verdicts", verdicts, id="verdicts"), dealt, proof, shell]

    app.open(Dialog(sentences.deal_title(table["round"]), body))
