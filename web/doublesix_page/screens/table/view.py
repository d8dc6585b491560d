"""The table once it is dealt: its parts put together, and what passes between them."""

from doublesix_page.matches.connection import MatchConnection
from doublesix_page.messages import FromWorker, LogEntry, State
from doublesix_page.platform import browser
from doublesix_page.type_names import Point, PointerEvent
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el

from . import effects, sentences
from .parts import calls
from .parts.bottom import bottom
from .parts.ending import ending_panel
from .parts.felt import Felt, ZoomingFelt
from .parts.hand import Hand
from .parts.header import header
from .parts.score import score
from .parts.seats import other_seats, shows_totals
from .play import Play


class TableView:
    looks = ""

    def __init__(self, app: App, connection: MatchConnection, state: State) -> None:
        self.play = Play(app, connection, state)
        self.felt, self.hand = self.parts()
        self._arrived: LogEntry | None = None  # a move still to be animated
        self._source: Point | None = None  # where its tile was dropped, or stood in the hand
        self._dealing = False
        self._deal()
        browser.say(sentences.announcement(None, state, None))

    def parts(self) -> tuple[Felt, Hand]:
        return ZoomingFelt(self.play), Hand(self.play)

    def receive(self, message: FromWorker) -> None:
        play = self.play
        before = play.state
        if message["type"] == "refused":
            self._source = None
        elif message["type"] == "state":
            self._arrived = effects.new_move(before, message)
            self._source = self._source or self.hand.place_of(self._arrived)
        play.receive(message)
        if message["type"] == "state":
            self.hand.follow()
            browser.say(sentences.announcement(before, message, self._arrived))
            if before["round"] != message["round"]:
                self._deal()
            elif len(message["log"]) > len(before["log"]):
                self._dealing = False
                calls.start(play)
            if self._arrived:
                effects.hear(play, before, self._arrived)

    def _deal(self) -> None:
        """Shuffles and deals, for show: the tiles can be played meanwhile."""
        play = self.play
        self._dealing = not (play.state["log"] or play.connection.instant)
        if self._dealing:
            effects.hear_shuffle(play)
            play.app.later(effects.DEAL, lambda: setattr(self, "_dealing", False))

    def render(self) -> Markup:
        play, felt = self.play, self.felt
        ended, felt.board.tints = play.state["ending"], play.app.settings.tints
        shown = bool(ended) and play.ending_pace.stage() != "falling"
        looks = ".ended" * shown + ".dealing" * self._dealing
        return el(
            "main.table" + self.looks + looks + ".large-set" * (play.state["rules"]["top"] > 6),
            header(play, felt.board),
            el("div.banner", play.connection.banner()),
            not (felt.board.has_seats or shows_totals(play.state)) and score(play),
            not felt.board.has_seats and other_seats(play),
            felt.render(),
            ending_panel(play, ended) if ended else bottom(play, self.hand),
            self._dealing and effects.SHUFFLE,
            id="table",
        )

    def placed(self) -> bool:
        if self.felt.board.place(self.play.app.settings.large):
            return True
        self.hand.place()
        if self._arrived:
            if browser.moving():
                effects.animate(self.felt.board, self._arrived, self._source)
            self._arrived = self._source = None
        return False

    def pointer(self, event: PointerEvent) -> bool:
        drag = self.hand.pointer(event)
        if drag:
            self._dragged(*drag)
            return True
        steered = self.felt.board.pointer(event)
        if steered == "tap":
            self.play.selected = None
        return bool(steered)

    def _dragged(self, stage: str, tile: str, point: Point) -> None:
        play = self.play
        my_turn = play.phase() == "your-turn"
        if stage == "lift":
            play.selected, play.status = tile if my_turn else None, ""
            return
        target = self.felt.dropped_at(point) if stage == "drop" else None
        play.selected = None
        if target is None:
            if stage == "drop":
                self.hand.rearrange(tile, point)
        elif not my_turn:
            play.not_yet()
        elif isinstance(target, str):
            play.ask_why(tile, target)
        else:
            self._source = point
            play.move(target["text"])
