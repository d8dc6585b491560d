"""A match played at this device: dealt by the worker, and saved before each move is shown."""

from doublesix_page.kinds import Any, Handler, Json
from doublesix_page.storage.results import humans, margin, summary_of
from doublesix_page.storage.settings import PAUSES
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound, el
from doublesix_page.words import N_, _
from doublesix_page.words.phrases import reason_of

from . import sentences
from .sitting import Sitting


class LocalSitting(Sitting):
    assists = True
    needs_engine = True

    def __init__(
        self, app: App, slot: str, save: Json, opening: Json, again: Handler | None
    ) -> None:
        """`save` has the match's id and terms; `opening` is the message that deals it."""
        self._app = app
        self._name = "save:" + slot
        self._slot = slot
        self._save = save
        self._opening = opening
        self._again = again
        self._fresh = opening["type"] != "resume"  # the slot is still another match's
        self._seen = app.store.text(self._name)  # the save as this tab last knew it
        self._ticket = 0
        self._pause = 0
        self._state: Json | None = None
        self._par: int | None = None
        self.match_id = save["id"]
        self.heading = N_("Daily deal") if save["day"] else ""
        self.instant = save["pace"] == "instant"
        self.link: list[list[str]] | None = None  # the one that started it
        self.screen = app.go("table", self)
        app.tell("")
        self.revive()

    def pause(self) -> int:
        return 0 if self.instant else PAUSES[self._save["pace"] or self._app.settings["pace"]]

    def revive(self) -> None:
        engine = self._app.engine
        engine.forget(self._ticket)
        opening = {"type": "resume", "record": self.record} if self.record else self._opening
        self._pause = self.pause()
        self._ticket = engine.ask(opening | {"pause": self._pause}, self._receive)

    def send(self, message: Json) -> None:
        self._app.engine.send(message, self._ticket)

    def settings_changed(self) -> None:
        if self.pause() != self._pause:
            self._pause = self.pause()
            self.send({"type": "pace", "pause": self._pause})

    def bookmark(self) -> list[Any] | None:
        """Until the match is saved, only its link can bring it back."""
        return ["link", self.link] if self.link and self._fresh else None

    def leave(self) -> None:
        self.send({"type": "leave"})
        self._app.engine.forget(self._ticket)

    def stored_elsewhere(self, name: str) -> None:
        if name == self._name and self._outrun():
            self._app.show_menu(
                _(
                    "That match has moved on in another tab, so it was closed here. Nothing "
                    "was lost."
                )
            )

    def rated(self) -> bool:
        return bool(self._save["rated"])

    def take_back_warning(self) -> str:
        assert self._state is not None
        if len(humans(self._state)) > 1:
            return _("This takes back the last tile that a person played, whoever it was.")
        at_stake = self.rated() or (self._save["day"] and not self._state["practice"])
        return _("This makes the game practice, so its result will not count.") if at_stake else ""

    def resign_warning(self) -> str:
        return (
            _("It will count as a loss. If you only need to stop, the match waits in the menu.")
            if self.rated() and self._save["started"]
            else _("The match will end. It will not count as a loss.")
        )

    def epilogue(self) -> tuple[str, Any]:
        state, day = self._state, self._save["day"]
        assert state is not None
        if day and not _played_out(state):
            line = _("A daily deal is scored only when played out with no take-backs.")
        elif day:
            first = self._app.results.load()["days"].get(day, {}).get("margin")
            line = sentences.daily_result(_margin(state), self._par, first)
        elif self._slot != "match":
            line = _("This game stays out of your record.")
        else:
            line = "" if self.rated() else _("Counted as played, with no win or loss.")
        again = self._again and el(
            "button.primary", _("Rematch"), on=bound(self._again, state), id="rematch"
        )
        return line, again

    def _receive(self, message: Json) -> None:
        if message["type"] == "state" and not self._keep(message):
            self._app.show_menu(
                _(
                    "That match has moved on in another tab, so it was closed here. Nothing "
                    "was lost."
                )
            )
        elif message.get("code") == "record" and self._state is None:
            self._app.show_menu()
            if self._fresh:
                self._app.tell(
                    _("That match cannot be played: {reason}.", reason=reason_of(message))
                )
            else:
                set_save_aside(self._app, self._slot, reason_of(message))
        else:
            self.screen.receive(message)

    def _outrun(self) -> bool:
        """Whether another tab has moved on with this match, or replaced it."""
        over = self._state is not None and self._state["over"]
        return not self._fresh and not over and self._app.store.text(self._name) != self._seen

    def _keep(self, state: Json) -> bool:
        """Saves a state. False if that would overwrite another tab's moves."""
        app = self._app
        if self._outrun():
            return False
        if self._fresh:
            self._fresh = False
            _abandon(app, self._slot)
        if app.settings["slot"] != self._slot:
            app.settings.set("slot", self._slot)
        was_over = self._state is not None and self._state["over"]
        self._state, self.record = state, state["record"]
        changed = self._save.get("record") != self.record
        self._save |= {
            "record": self.record,
            "summary": summary_of(state),
            "started": state["started"],
            "rated": self.rated() and not state["practice"] and len(humans(state)) == 1,
        }
        if not state["over"]:
            if changed:
                self._seen = app.store.save(self._name, self._save)
            return True
        if not was_over:
            side = state["players"][humans(state)[0]]["side"]
            _settle(app, self._slot, self._save, state["winner"] == side)
        if self._save["day"] and _played_out(state) and self._par is None:
            if not was_over:
                app.results.note_day(self._save["day"], _margin(state))
            # Under a ticket of its own, so that it is noted even if the player has left.
            app.engine.ask_once({"type": "par", "record": self.record}, self._note_par)
        return True

    def _note_par(self, reply: Json) -> None:
        assert self._state is not None
        self._par = margin(reply["points"], self._state["players"][0]["side"])
        self._app.results.note_day(self._save["day"], _margin(self._state), self._par)


def set_save_aside(app: App, slot: str, cause: str) -> None:
    app.store.set_aside("save:" + slot, cause)
    app.screen.stored_elsewhere("save:" + slot)


def _played_out(state: Json) -> bool:
    return state["resigned"] is None and not state["practice"]


def _margin(state: Json) -> int:
    return margin(state["scores"], state["players"][0]["side"])


def _abandon(app: App, slot: str) -> None:
    save = app.store.load("save:" + slot)
    if save:
        _settle(app, slot, save, False)


def _settle(app: App, slot: str, save: Json, won: bool) -> None:
    """Counts and files a match that has ended or is being replaced, then frees its slot."""
    summary = save["summary"]
    seat = (humans(summary) or [0])[0]
    if save["started"] or summary["finished_rounds"]:
        if slot == "match":
            app.results.count(save["id"], summary, seat, won if save["rated"] else None)
        app.results.keep(save["id"], summary, save["record"], seat)
    app.store.remove("save:" + slot)
