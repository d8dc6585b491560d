"""The ways into a match. None replaces a match in progress without asking."""

from doublesix_page.messages import Branch, Start, State
from doublesix_page.platform import browser
from doublesix_page.storage import outcome
from doublesix_page.storage.documents import new_save
from doublesix_page.type_names import Handler, Json
from doublesix_page.ui.app import App
from doublesix_page.words import _

from . import sentences
from .link import read_link
from .local import LocalConnection
from .plans import daily_plan, record_of, table_played


def begin(app: App, plan: Json, link: list[list[str]] | None = None) -> None:
    """Starts the match of a plan: preset, players, options, and perhaps seed, pace and slot."""
    terms = {
        "rated": not plan.get("seed"),
        "pace": plan.get("pace", ""),
        "day": plan.get("day", ""),
    }
    _sit(app, plan.get("slot", "match"), terms, {"type": "start", "record": record_of(plan)}, link)


def resume(app: App, slot: str) -> None:
    save = app.store.load("save:" + slot)
    if save:
        LocalConnection(
            app, slot, save, {"type": "resume", "record": save["record"]}, _rematch(app, slot)
        )
    else:
        app.show_menu()


def branch(app: App, record: str, number: int, moves: int, seat: int) -> None:
    """Plays a finished round again, from part-way through or from another seat."""
    opening: Branch = {
        "type": "branch",
        "record": record,
        "round": number,
        "moves": moves,
        "seat": seat,
    }
    _sit(app, "try", {}, opening, None)


def daily(app: App) -> None:
    day = browser.today()
    save = app.store.load("save:daily")
    if save and save["day"] == day:
        resume(app, "daily")
    else:
        begin(app, daily_plan(day))


def follow_link(app: App, pairs: list[list[str]]) -> None:
    try:
        plan = read_link(pairs)
    except ValueError as error:
        app.show_menu(_("That link does not start a match: {reason}.", reason=str(error)))
        return
    begin(app, plan, pairs)


def _rematch(app: App, slot: str) -> Handler | None:
    def again(state: State) -> None:
        begin(app, table_played(state))

    return again if slot == "match" else None


def _sit(
    app: App, slot: str, terms: Json, opening: Start | Branch, link: list[list[str]] | None
) -> None:
    def sit() -> None:
        save = new_save(terms)
        LocalConnection(app, slot, save, opening, _rematch(app, slot)).link = link

    waiting = app.store.load("save:" + slot)
    if waiting and (link or waiting["started"]):
        loss = outcome.at_stake(waiting)
        app.confirm(
            _("Replace the match in progress?"),
            sentences.replacing(waiting["summary"], loss),
            _("Replace it"),
            sit,
        )
    else:
        sit()
