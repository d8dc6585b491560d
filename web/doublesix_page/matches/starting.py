"""The ways into a match. None replaces a match in progress without asking."""

from doublesix_page.messages import Branch, FromWorker, Start, State
from doublesix_page.platform import jsontext
from doublesix_page.storage import outcome, tables
from doublesix_page.storage.documents import new_save
from doublesix_page.type_names import Action, Handler, Json, MatchPlan
from doublesix_page.ui import house_rules
from doublesix_page.ui.app import App
from doublesix_page.words import _
from doublesix_page.words.phrases import reason_of

from . import sentences
from .link import read_link
from .local import LocalConnection
from .plans import record_of, table_played


def begin(app: App, plan: MatchPlan, link: list[list[str]] | None = None) -> None:
    terms = {
        "rated": not plan.get("seed"),
        "pace": plan.get("pace", ""),
        "day": plan.get("day", ""),
    }
    _sit(app, plan.get("slot", "match"), terms, {"type": "start", "record": record_of(plan)}, link)


def play(app: App, table: MatchPlan, show_refusal: Handler | None = None) -> None:
    """Starts a table that has no `mistake`, unless the host refuses its house rules."""
    plan = tables.playable(table)
    if house_rules.changed(plan) and (app.engine.ready or app.store.text("save:match")):
        _once_accepted(app, plan, lambda: begin(app, plan), show_refusal)
    else:
        begin(app, plan)


def mistake(table: MatchPlan) -> str:
    """What is wrong with a table that the page can tell without the host."""
    if "human" not in tables.levels(table):
        return _("Every seat is a computer. Give one of them to a person.")
    return house_rules.bad_number(table)


def judge(app: App, plan: MatchPlan, judged: Handler) -> None:
    """Calls `judged` with the host's refusal of a plan, or with None."""
    app.engine.ask_once(
        {"type": "inspect", "records": [jsontext.dumps(record_of(plan))]},
        lambda reply: judged(reply if reply["type"] == "refused" else None),
    )


def refused(refusal: FromWorker) -> str:
    return _("That match cannot be played: {reason}.", reason=reason_of(refusal))


def resume(app: App, slot: str) -> None:
    save = app.store.load("save:" + slot)
    if save:
        LocalConnection(
            app, slot, save, {"type": "resume", "record": save["record"]}, _rematch(app, slot)
        )
    else:
        app.show_menu()


def branch(
    app: App, record: str, number: int, moves: int, seat: int, origin: object = None
) -> None:
    """Plays a finished round again, from part-way through or from another seat."""
    opening: Branch = {
        "type": "branch",
        "record": record,
        "round": number,
        "moves": moves,
        "seat": seat,
    }
    _sit(app, "try", {"origin": origin}, opening, None)


def follow_link(app: App, pairs: list[list[str]]) -> None:
    try:
        plan = read_link(pairs)
    except ValueError as error:
        app.show_menu(_("That link does not start a match: {reason}.", reason=str(error)))
        return
    if plan["options"] and app.store.text("save:" + plan["slot"]):
        _once_accepted(app, plan, lambda: begin(app, plan, pairs))
    else:
        begin(app, plan, pairs)


def _once_accepted(
    app: App, plan: MatchPlan, go: Action, show_refusal: Handler | None = None
) -> None:
    """So that nobody is asked to give up a match for one that cannot be dealt."""
    screen, waits = app.screen, not app.engine.ready

    def judged(refusal: FromWorker | None) -> None:
        if waits:
            app.tell("")
        if app.screen is not screen:
            return
        if not refusal:
            go()
        elif show_refusal:
            show_refusal(refusal)
        else:
            app.tell(lambda: refused(refusal))

    if waits:
        app.tell(lambda: _("Getting the game ready…"))
    judge(app, plan, judged)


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
            sentences.replace_question(slot),
            sentences.replacing(waiting["summary"], loss),
            _("Replace it"),
            sit,
        )
    else:
        sit()
