"""Today: a deal, a puzzle and the streak. It is a card on the menu, and heads the puzzles."""

from doublesix_page.matches import daily, starting
from doublesix_page.matches.settling import settle
from doublesix_page.platform import browser
from doublesix_page.storage.daily_log import DailyLog
from doublesix_page.storage.types import Save
from doublesix_page.type_names import Action, Sequence
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, formats, pgettext
from doublesix_page.words.names import GAME_NAMES, standing

from . import sentences
from .attempts import Attempts


class Today:
    def __init__(self, app: App) -> None:
        self._app = app
        self._stored: list[Sequence[object]] = []

    def _read(self) -> None:
        """Afresh on a new day, and once Master's score has come."""
        app, day = self._app, browser.today()
        stored = [day, [app.store.version(name) for name in ("results", "puzzles", "save:daily")]]
        if stored != self._stored:
            attempts = Attempts(app)
            self._stored, self._day = stored, day
            save = daily.waiting(app)
            self._waiting = bool(
                save and save["started"] and save["day"] not in app.results.load()["days"]
            )
            self._streak = DailyLog(app.store).streak(day)
            self._attempt, self._choice = attempts.attempt("daily", day), attempts.choice(day)
            self._deal, self._game = app.results.load()["days"].get(day), daily.game_of(app, day)

    def render(self) -> Markup:
        """The menu's card. Its puzzle leads to all of the puzzles."""
        self._read()
        tasks = self._tasks("open-day", "open-puzzles", bound(self._app.go, "puzzles"), False)
        return el("section.panel.today", self._head(), tasks, id="today")

    def in_full(self) -> list[Child]:
        self._read()
        solve = bound(self._app.go, "puzzle", "daily", "")
        done = self._attempt["solved"] or bool(self._deal)
        return [
            self._head(),
            self._tasks("daily-deal", "daily-puzzle", solve, True),
            done and el("button", _("Share"), on=self._share, id="share"),
        ]

    def _head(self) -> Markup:
        streak = sentences.streak(self._streak) if self._streak else _("Start a streak")
        badge = el("p.lit" if self._streak else "p", streak, id="streak")
        return el("div.today-head", el("h2", _("Today")), badge)

    def _tasks(self, deal_id: str, puzzle_id: str, solve: Action, full: bool) -> Markup:
        deal, solved = self._deal, self._attempt["solved"]
        of_deal, of_puzzle = [GAME_NAMES[self._game]], [GAME_NAMES[self._choice["preset"]]]
        if self._waiting:
            of_deal.append(_("In progress"))
        elif full:
            of_deal.append(sentences.deal_outcome(deal))
        elif deal:
            of_deal = [GAME_NAMES[self._game] + ": " + sentences.day_score(deal)]
        if full:
            of_puzzle.append(
                sentences.outcome(self._attempt)
                if solved
                else sentences.difficulty(self._choice["difficulty"])
            )
        played = bool(deal and deal["finished"])
        return el(
            "div.tasks",
            _task(
                pgettext("daily", "Deal"),
                of_deal,
                "done" * played,
                bound(play_deal, self._app),
                deal_id,
            ),
            _task(_("Puzzle"), of_puzzle, "done" if solved else "primary" * full, solve, puzzle_id),
        )

    def _share(self) -> None:
        from doublesix_page.matches.sharing import copy_button  # not needed for the menu

        def body() -> list[Markup]:
            self._read()
            lines = [_("Double Six, {day}", day=formats.date(self._day))]
            if self._attempt["solved"]:
                lines.append(sentences.shared_puzzle(self._choice, self._attempt))
            if self._deal:
                game, outcome = GAME_NAMES[self._game], sentences.deal_outcome(self._deal)
                lines.append(_("Daily deal ({game}): {outcome}", game=game, outcome=outcome))
            lines += [sentences.streak(self._streak)] * bool(self._streak)
            text = "\n".join(lines + [browser.link_to([("puzzles", "today")])])
            return [
                el("p", _("These lines name no tile and no move.")),
                el("p.code", text, id="share-lines"),
                copy_button(self._app, text),
            ]

        self._app.open(Dialog(_("Share your day"), body))


def _task(name: str, lines: list[str], look: str, action: Action, hook: str) -> Markup:
    mark = el("span.mark", look == "done" and [widgets.icon("check"), widgets.unit(_("Done"))])
    words = el("span", el("b", name), [el("small", line) for line in lines])
    return el("button." + look, mark, words, on=action, id=hook)


def play_deal(app: App) -> None:
    save = daily.waiting(app)
    if save and save["day"] == browser.today():
        starting.resume(app, "daily")
    elif save and save["started"] and save["day"] not in app.results.load()["days"]:
        _offer_to_finish(app, save)
    else:
        _start_deal(app)


def _start_deal(app: App) -> None:
    earlier = app.store.load("save:daily")
    if earlier and earlier["day"] != browser.today():
        settle(app, "daily", earlier)
    starting.begin(app, daily.plan(app))


def _offer_to_finish(app: App, save: Save) -> None:
    """An earlier day's first try still counts for that day."""

    def body() -> list[Markup]:
        day, summary = formats.date(save["day"]), save["summary"]
        game, scores = GAME_NAMES[summary["preset"]], standing(summary)
        if Attempts(app).attempt("daily", save["day"])["solved"]:
            cost = _("If you give it up, {day} has no score.", day=day)
        else:
            cost = _("If you give it up, {day} has no score and is lost to your streak.", day=day)
        finish = bound(starting.resume, app, "daily")
        return [
            el("p", _("{game} is waiting, at {scores}.", game=game, scores=scores), " ", cost),
            el("button.primary", _("Finish it"), on=finish, id="finish-earlier"),
            el(
                "button.danger",
                _("Give it up and play today's"),
                on=bound(_start_deal, app),
                id="confirm",
            ),
        ]

    app.open(Dialog(lambda: _("Finish your earlier deal?"), body))
