"""Work on stored matches that needs the host. A reply is used only if its document still stands."""

from doublesix_page.messages import Inspected, Par, Refused
from doublesix_page.platform import jsontext
from doublesix_page.storage.daily_log import DailyLog
from doublesix_page.storage.documents import SLOTS
from doublesix_page.storage.past import day_of
from doublesix_page.storage.results import margin, summary_of
from doublesix_page.storage.types import Past, Save
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound
from doublesix_page.words.phrases import reason_of

from . import coaching, daily, sentences
from .plans import record_of

AT_A_TIME = 10  # past matches that the host is asked to replay


def mend(app: App) -> None:
    """Replays each save, so that a bad one is reported before it is wanted, and finds any par."""

    def checked(slot: str, save: Save, reply: Inspected | Refused) -> None:
        stored = app.store.load("save:" + slot)
        if not stored or stored["record"] != save["record"]:
            return
        if reply["type"] == "refused":
            set_save_aside(app, slot, reason_of(reply))
        elif not stored["summary"]["players"]:
            app.store.save("save:" + slot, stored | {"summary": summary_of(reply["matches"][0])})
            app.screen.stored_elsewhere("save:" + slot)

    app.store.remove("replayed")  # 51ae63e's list of the matches that it had checked
    for slot in SLOTS:
        save = app.store.load("save:" + slot)
        if save:
            app.engine.ask_once(
                {"type": "inspect", "records": [save["record"]]}, bound(checked, slot, save)
            )
    find_pars(app)
    coaching.catch_up_later(app)
    if DailyLog(app.store).is_long():
        app.later(coaching.DELAY, lambda: DailyLog(app.store).move_earlier_days())


def set_save_aside(app: App, slot: str, cause: str) -> None:
    app.store.set_aside("save:" + slot, cause)
    app.screen.stored_elsewhere("save:" + slot)


def find_pars(app: App) -> None:
    """Has Master play each daily deal that still lacks its score."""

    def found(day: str, preset: str, reply: Par) -> None:
        app.results.note_par(day, margin(preset, reply["points"], 0))

    for day in app.results.days_without_par():
        plan = daily.plan(app, day)
        record = jsontext.dumps(record_of(plan))
        app.engine.ask_once({"type": "par", "record": record}, bound(found, day, plan["preset"]))


def replay_past(app: App, names: list[str]) -> None:
    """Replays these past matches before any others that are waiting. A bad one is set aside."""
    past = app.past
    waiting = past.waiting = names + past.waiting

    def ask(most: int) -> None:
        batch: list[tuple[str, Past]] = []
        # A later call takes over with a list of its own.
        while waiting and waiting is past.waiting and len(batch) < most:
            name = waiting.pop(0)
            match = name not in past.replayed and past.load(name)
            if match and match["record"]:
                batch.append((name, match))
        if batch:
            records = [match["record"] for _name, match in batch]
            texts = [app.store.text(name) for name, _match in batch]
            app.engine.ask_once(
                {"type": "inspect", "records": records}, bound(replayed, batch, texts)
            )

    def replayed(
        batch: list[tuple[str, Past]], texts: list[str], reply: Inspected | Refused
    ) -> None:
        if reply["type"] == "refused" and len(batch) > 1:
            waiting[:0] = [name for name, _match in batch]
            ask(1)
            return
        for place, (name, match) in enumerate(batch):
            if app.store.text(name) == texts[place]:
                past.replayed.add(name)
                if reply["type"] == "refused":
                    called = sentences.past_match(match["summary"], day_of(name))
                    app.store.set_aside(name, reason_of(reply), called)
                else:
                    past.note_replayed(name, match, reply["matches"][place])
        if texts != [app.store.text(name) for name, _match in batch]:
            app.screen.stored_elsewhere(batch[0][0])
        ask(AT_A_TIME)

    ask(AT_A_TIME)
