"""A drill's screen: the position above, and the question under it."""

from doublesix_page.board import tiles
from doublesix_page.messages import Drilled, DrillKind, MoveParts
from doublesix_page.platform import browser
from doublesix_page.type_names import KeyEvent, PointerEvent
from doublesix_page.ui import faces, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _, npgettext
from doublesix_page.words.characters import character
from doublesix_page.words.drills import DRILL_NAMES
from doublesix_page.words.moves import move_told
from doublesix_page.words.names import GAME_NAMES, player_name

from . import sentences
from .board import WeighedBoard
from .run import SECONDS, Run


class DrillScreen(Screen):
    restful = False

    def __init__(
        self, app: App, kind: DrillKind, preset: str, seed: str = "", pace: str = ""
    ) -> None:
        self.instant = pace == "instant"
        self._app, self._pace = app, pace
        self._run = Run(app, kind, preset, seed, pace)
        self._board = WeighedBoard()
        app.show_over(self)

    def phase(self) -> str:
        run = self._run
        if run.over:
            return "match-over"
        if not run.shown or run.watching:
            return "waiting"
        return "your-turn" if run.given is None else "round-over"

    def revive(self) -> None:
        self._run.revive()

    def leave(self) -> None:
        self._run.stop()

    def home(self) -> str:
        return "#continue, #question, h1"

    def wants_focus(self) -> str:
        return "#continue" if self._run.given is not None else ""

    def key(self, event: KeyEvent) -> bool:
        """A digit gives the answer that it shows."""
        button = event.key.isdigit() and browser.find(f'.digits [data-answer="{event.key}"]')
        if button:
            self._run.answer(int(event.key))
        return bool(button)

    def pointer(self, event: PointerEvent) -> bool:
        return bool(self._run.shown and self._board.pointer(event))

    def placed(self) -> bool:
        run = self._run
        if not run.shown:
            return False
        if run.given is not None and not run.watching:
            for tile in run.shown["question"]["marked"]:
                browser.find(f'.drill [data-tile="{tile}"]').setAttribute("data-marked", "")
        # Never the following camera of Easy to see: every tile has to be counted.
        return self._board.place(False)

    def render(self) -> Markup:
        run = self._run
        if run.shown:
            body = [self._position(run.shown), self._card(run.shown)]
        else:
            body = [self._result() if run.over else self._waiting()]
        marks = run.shown and run.given is not None and run.shown["question"]["marked"]
        selector = "main.drill" + ".working" * bool(marks and not run.watching)
        large = run.shown and run.shown["rules"]["top"] > 6
        return el(selector + ".large-set" * bool(large), self._header(), body, id="drill")

    def _header(self) -> Markup:
        run = self._run
        level = _("Level {level}", level=run.progress["level"])
        left = SECONDS - run.seconds
        return el(
            "header",
            widgets.icon_button("back", _("Back"), self._app.up, id="back"),
            el(
                "div",
                el("h1", DRILL_NAMES[run.kind], tabindex=-1),
                el("p", GAME_NAMES[run.preset], " · ", level),
            ),
            el("b.tally", widgets.icon("check"), run.right, widgets.unit(_("right")), id="right"),
            el("progress", max=SECONDS, value=left, aria_label=_("Seconds left")),
        )

    def _position(self, shown: Drilled) -> Markup:
        run = self._run
        frame, log = shown["frames"][run.frame], run.log()
        self._board.weighed = weighed = run.kind == "weigh" and run.given is not None
        board = self._board.render(shown["rules"], frame, log, None, self._compared(shown))
        hand = [
            el(
                "span",
                tiles.picture(tile),
                role="img",
                aria_label=tile,
                data_tile=tile,
                data_pips=weighed and sum(tiles.halves(tile)),
            )
            for tile in frame["hand"]
        ]
        mover = log[-1]["seat"] if run.watching and run.frame else None
        count = len(frame["tiles"])
        others = [(shown["seat"] + step) % count for step in range(1, count)]
        seats = run.kind in ("read", "lock") and el(
            "ul.others",
            [_seat(shown, seat, frame["tiles"][seat], seat == mover) for seat in others],
        )
        rack = el("div", hand, id="hand", role="group", aria_label=_("Your hand"))
        return el("div.position", seats, board, rack)

    def _compared(self, shown: Drilled) -> dict[str, MoveParts]:
        asked = shown["question"]
        if "locking" not in asked or self._run.given is None:
            return {}
        moves = asked["other"]["move"], asked["locking"]["move"]
        return {"best": moves[asked["right"]], "played": moves[1 - asked["right"]]}

    def _card(self, shown: Drilled) -> Markup:
        run, asked = self._run, shown["question"]
        if run.watching:
            told = move_told(shown, run.log()[-1]) if run.frame else _("Watch who cannot play.")
            return el("section.panel", el("p.watched", told), id="watching")
        again = len(shown["frames"]) > 1 and el(
            "button", _("Watch again"), on=run.watch, id="watch-again"
        )
        number = asked.get("suit")
        picture = tiles.half(number) if number is not None else None
        heading = el(
            "h2",
            tiles.small(asked["tile"]) if "tile" in asked else picture,
            el("span", sentences.question(shown)),
            id="question",
            data_number=number,
            tabindex=-1,
        )
        if run.given is None:
            return el("section.panel", heading, self._answers(shown), again)
        right = run.given == asked["right"]
        verdict = el(
            "p.marking",
            widgets.icon("check" if right else "close"),
            sentences.verdict(shown, run.given),
            data_verdict="right" if right else "wrong",
        )
        working = el("p", " ".join(sentences.working(shown)), id="working")
        out = bool(asked.get("out")) and el("p.out", [tiles.small(tile) for tile in asked["out"]])
        onward = el("button.primary", _("Next"), on=run.go_on, id="continue")
        return el("section.panel", heading, verdict, working, out, el("div.row", again, onward))

    def _answers(self, shown: Drilled) -> list[Child]:
        asked, run = shown["question"], self._run
        buttons = [
            el(
                "button",
                sentences.answer(shown, value),
                on=bound(run.answer, value),
                data_answer=value,
            )
            for value in asked["answers"]
        ]
        digits = asked["form"] in ("count", "missing")
        note = "sum" in asked and el("small", sentences.WHAT_COUNTS[run.kind])
        selector = "div.answers" + ".digits" * digits
        return [note, el(selector, buttons, role="group", aria_labelledby="question")]

    def _waiting(self) -> Markup:
        engine, label = self._app.engine, _("Getting the game ready…")
        bar = not engine.ready and el("progress", max=100, value=engine.progress, aria_label=label)
        return el("div.splash.dealing-drill", el("p", _("Dealing…")), bar)

    def _result(self) -> Markup:
        run = self._run
        best = run.stored["best"]
        return el(
            "section.panel.result",
            el("h2", sentences.score(run.right, run.asked)),
            el("p", _("Your best yet!") if run.right > best else _("Your best: {best}", best=best)),
            el("button.primary", _("Another minute"), on=self._again, id="continue"),
            el("button", _("Other drills"), on=self._others, id="other-drills"),
            id="drill-result",
        )

    def _again(self) -> None:
        self._run.stop()
        self._run = Run(self._app, self._run.kind, self._run.preset, "", self._pace)

    def _others(self) -> None:
        self._app.up()
        self._app.go("drills", self._run.preset)


def _seat(shown: Drilled, seat: int, held: int, moved: bool) -> Markup:
    who, players = character(shown, seat), shown["players"]
    partner = players[seat]["side"] == players[shown["seat"]]["side"] and el("small", _("partner"))
    count = el("b", held, widgets.unit(npgettext("unit", "tile", "tiles", held)))
    name = el(
        "span",
        el("bdi", player_name(shown, seat)),
        partner,
        el("small", sentences.lacks(shown, seat)),
    )
    return el("li.moved" if moved else "li", who and faces.portrait(who), name, count)
