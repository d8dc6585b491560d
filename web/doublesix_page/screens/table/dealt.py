"""The table once it is dealt: its parts put together, and what passes between them."""

from doublesix_page.kinds import Any, Point
from doublesix_page.matches.sitting import Sitting
from doublesix_page.messages import FromWorker, LogEntry, State
from doublesix_page.platform import browser
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, el

from . import effects, sentences
from .parts.ending import ending_panel
from .parts.felt import felt_for
from .parts.foot import foot
from .parts.hand import Hand
from .parts.header import header
from .parts.seats import other_seats
from .play import Play


class Dealt:
    def __init__(self, app: App, sitting: Sitting, state: State) -> None:
        self.play = Play(app, sitting, state)
        self.felt = felt_for(self.play)
        self.hand = Hand(self.play)
        self._arrived: LogEntry | None = None  # a move still to be animated
        self._source: Point | None = None  # where its tile was dropped, or stood in the hand
        browser.say(sentences.announcement(None, state, None))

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
            if play.app.settings["sound"]:
                effects.sound_for(before, message, self._arrived)

    def render(self) -> Markup:
        play = self.play
        ended = play.state["ending"]
        return el(
            "main.table.ended" if ended else "main.table",
            header(play, self.felt),
            el("div.banner", play.sitting.banner()),
            other_seats(play),
            self.felt.render(),
            ending_panel(play, ended) if ended else foot(play, self.hand),
            id="table",
        )

    def placed(self) -> bool:
        if self.felt.place():
            return True
        if self._arrived:
            if browser.moving():
                effects.animate(self.felt, self._arrived, self._source)
            self._arrived = self._source = None
        return False

    def pointer(self, event: Any) -> bool:
        drag = self.hand.pointer(event)
        if drag:
            self._dragged(*drag)
        return bool(drag) or self.felt.pointer(event)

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
