"""A match played at this device: dealt by the worker, and saved before each move is shown."""

from doublesix_page.messages import Branch, FromWorker, Resume, Start, State, ToWorker
from doublesix_page.storage import outcome
from doublesix_page.storage.results import first_human, humans, margin, summary_of
from doublesix_page.storage.settings import PAUSES
from doublesix_page.storage.types import Save
from doublesix_page.type_names import Bookmark, Handler
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, bound, el
from doublesix_page.words import N_, _
from doublesix_page.words.phrases import reason_of

from . import free_space, ladder, maintenance, sentences, tries
from .connection import MatchConnection
from .plans import table_played
from .settling import ask_to_keep, settle


class LocalConnection(MatchConnection):
    assists = True
    needs_engine = True

    def __init__(
        self,
        app: App,
        slot: str,
        save: Save,
        opening: Start | Resume | Branch,
        again: Handler | None,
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
        self._state: State | None = None
        self._moved = False
        self._beaten: list[str] = []  # the levels, before this match was counted
        self._later_try = bool(save["day"]) and save["day"] in app.results.load()["days"]
        self.match_id = save["id"]
        self.heading = N_("Daily deal") if save["day"] else ""
        self.instant = save["pace"] == "instant"
        self.link: list[list[str]] | None = None  # the one that started it
        self.screen = app.go("table", self)
        app.tell("")
        self.revive()

    def pause(self) -> int:
        return 0 if self.instant else PAUSES[self._save["pace"] or self._app.settings.pace]

    def revive(self) -> None:
        engine = self._app.engine
        engine.forget(self._ticket)
        opening = self._opening
        if self.record:
            opening = {"type": "resume", "record": self.record}
        opening["pause"] = self._pause = self.pause()
        self._ticket = engine.ask(opening, self._receive)

    def send(self, message: ToWorker) -> None:
        self._moved = self._moved or message["type"] in ("move", "next")
        self._app.engine.send(message, self._ticket)

    def settings_changed(self) -> None:
        if self.pause() != self._pause:
            self._pause = self.pause()
            self.send({"type": "pace", "pause": self._pause})

    def bookmark(self) -> Bookmark:
        """Until the match is saved, only its link can bring it back."""
        return ["link", self.link] if self.link and self._fresh else None

    def hand_orders(self) -> dict[str, list[int]]:
        return self._save["places"]

    def keep_hand_orders(self, orders: dict[str, list[int]]) -> None:
        if not self._outrun() and not self._over():
            self._save["places"] = orders
            self._store()

    def to_menu(self) -> None:
        self._app.show_menu()

    def leave(self) -> None:
        self.send({"type": "leave"})
        self._app.engine.forget(self._ticket)

    def stored_elsewhere(self, name: str) -> None:
        if self._outrun():
            self._give_way()

    def _scored_today(self) -> bool:
        return bool(self._save["day"]) and not self._later_try

    def take_back_warning(self) -> str:
        assert self._state is not None
        if len(humans(self._state)) > 1:
            return _("This takes back the last tile that a person played, whoever it was.")
        if self._scored_today() and not self._save["assisted"]:
            return _("This marks your score for the day as assisted.")
        practice = _("This makes the game practice, so its result will not count.")
        return practice * self._save["rated"]

    def resign_warning(self) -> str:
        if outcome.at_stake(self._save):
            return _(
                "It will count as a loss. If you only need to stop, the match waits in the menu."
            )
        if self._scored_today():
            return _("Only the first try counts, so you will have no score for the day.")
        return _("The match will end. It will not count as a loss.")

    def epilogue(self) -> tuple[Child, Child]:
        state, save = self._state, self._save
        assert state is not None
        if save["origin"]:
            return tries.epilogue(self._app, save["origin"], state)
        line: Child
        if save["day"]:
            side = state["players"][first_human(state)]["side"]
            lead = margin(state["preset"], save["summary"]["scores"], side)
            made = lead if state["resigned"] is None else None
            first = self._app.results.load()["days"].get(save["day"])
            line = sentences.daily_result(made, first, self._later_try) if first else ""
        elif self._slot != "match" or not outcome.played(save):
            line = _("This game stays out of your results.")
        elif save["rated"]:
            line = ladder.step_made(self._app, table_played(state), self._beaten)
        else:
            line = _("Counted as played, with no win or loss.")
        again = self._again and el(
            "button.primary", _("Rematch"), on=bound(self._again, state), id="rematch"
        )
        return line, again

    def _receive(self, message: FromWorker) -> None:
        if message["type"] in ("state", "hint", "longest") and self._outrun():
            self._give_way()
        elif message["type"] == "refused" and message["code"] == "record" and self._state is None:
            self._app.show_menu()
            if self._fresh:
                self._app.tell(
                    _("That match cannot be played: {reason}.", reason=reason_of(message))
                )
            else:
                maintenance.set_save_aside(self._app, self._slot, reason_of(message))
        else:
            if message["type"] == "state":
                self._keep(message)
            elif message["type"] in ("hint", "longest") and self._state:
                self._save["assisted"] = True
                self._note_aid(self._state, len(self._state["log"]) + 1)
                self._store()
            self.screen.receive(message)

    def _note_aid(self, state: State, last: int) -> None:
        """The moves from the next up to number `last` are made with help, and are not rated."""
        for move in range(len(state["log"]) + 1, last + 1):
            if [state["round"], move] not in self._save["aided"]:
                self._save["aided"].append([state["round"], move])

    def _over(self) -> bool:
        return self._state is not None and bool(self._state["over"])

    def _outrun(self) -> bool:
        """Whether another tab has moved on with this match, replaced it or removed it."""
        store = self._app.store
        if self._fresh or self._over() or store.text(self._name) == self._seen:
            return False
        stored = store.load(self._name)
        if not stored or (stored["id"], stored["record"]) != (self.match_id, self._save["record"]):
            return True
        self._save, self._seen = stored, store.text(self._name)
        return False

    def _give_way(self) -> None:
        app = self._app
        stored = app.store.load(self._name)
        same = stored and stored["id"] == self.match_id
        if same and not stored["summary"]["over"]:
            notice = N_(
                "That match has moved on in another tab, so it was closed here. Nothing was lost."
            )
        elif same or app.past.name_of(self.match_id):
            notice = N_("That match was ended in another tab. It is in History.")
        else:
            notice = N_("That match was removed in another tab, so it was closed here.")
        app.show_menu(lambda: _(notice))

    def _store(self) -> None:
        if not self._app.store.save(self._name, self._save) and not self._app.past.warned:
            free_space.warn(self._app)
        self._seen = self._app.store.text(self._name)

    def _keep(self, state: State) -> None:
        app, save = self._app, self._save
        if self._fresh:
            self._fresh = False
            save["coached"] = save["rated"] and len(humans(state)) == 1
            replaced = app.store.load(self._name)
            if replaced:
                settle(app, self._slot, replaced)
            if self._slot == "match" and not self.link:
                app.settings.choose_table(table_played(state))
        if app.settings.slot != self._slot:
            app.settings.set("slot", self._slot)
        was_over = self._over()
        if self._state and self._state["round"] == state["round"]:
            self._note_aid(state, len(self._state["log"]))  # whatever has been taken back
        self._state, self.record = state, state["record"]
        if was_over:
            maintenance.find_pars(app)  # the worker was restarted
            return
        changed = save["record"] != state["record"]
        save["record"] = state["record"] or ""
        save["summary"] |= summary_of(state)
        # A try begins with moves already made, so the host's word is not enough.
        save["started"] = save["started"] or (state["started"] and self._moved)
        save["assisted"] = save["assisted"] or state["practice"]
        save["rated"] = save["rated"] and not state["practice"] and len(humans(state)) == 1
        if changed:
            self._store()
        if state["over"]:
            self._beaten = app.results.beaten(state["preset"])
            settle(app, self._slot, save)
            maintenance.find_pars(app)
            if outcome.played(save):
                ask_to_keep(app)
