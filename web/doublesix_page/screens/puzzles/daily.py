"""The daily habit: today's puzzle and deal, the streak, the calendar, and lines to share."""

from doublesix_page.matches import starting
from doublesix_page.matches.sharing import copy_button
from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Any
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, formats

from . import days, sentences
from .progress import Progress

_A_WEEK = ["2024-01-0" + date for date in "1234567"]  # from a Monday


class Daily:
    def __init__(self, app: App, progress: Progress) -> None:
        self._app, self._progress = app, progress
        self._month = browser.today()[:7]
        self._stored: str | None = ""

    def _read(self) -> None:
        """At each render, since Master's score for the deal may come later."""
        stored = self._app.store.text("results")
        if stored != self._stored:
            self._stored, self._deals = stored, self._app.results.load()["days"]
            self._dealt = [day for day, deal in self._deals.items() if deal["finished"]]
        self._solved = self._progress.solved("daily")

    def render(self) -> Markup:
        self._read()
        app, today = self._app, browser.today()
        run, longest = days.streaks(self._dealt + self._solved, today)
        puzzle, deal = self._outcomes(today)
        done = today in self._solved or today in self._deals
        return el(
            "section.panel",
            el("h2", _("Today")),
            el(
                "div.row",
                _task(_("Daily puzzle"), puzzle, bound(app.go, "puzzle", "daily", ""), "puzzle"),
                _task(_("Daily deal"), deal, bound(starting.daily, app), "deal"),
            ),
            el(
                "div.streak",
                el(
                    "p",
                    el("b", sentences.streak(run) if run else _("Finish one to start a streak.")),
                    longest > run and el("small", _("Longest: {days}", days=longest)),
                    id="streak",
                ),
                done and el("button", _("Share"), on=bound(self._share, today, run), id="share"),
            ),
            self._calendar(today),
        )

    def _outcomes(self, day: str) -> tuple[str, str]:
        attempt = self._progress.attempt("daily", day)
        return sentences.outcome(attempt), sentences.deal_outcome(self._deals.get(day))

    def _share(self, day: str, run: int) -> None:
        def body() -> list[Markup]:
            puzzle, deal = self._outcomes(day)
            lines = [
                _("Double Six, {day}", day=formats.date(day)),
                _("Daily puzzle: {outcome}", outcome=puzzle) * (day in self._solved),
                _("Daily deal: {outcome}", outcome=deal) * (day in self._deals),
                sentences.streak(run) * bool(run),
                browser.link_to([("puzzles", "today")]),
            ]
            text = "\n".join([line for line in lines if line])
            return [
                el("p", _("These lines name no tile and no move.")),
                el("p.code", text, id="share-lines"),
                copy_button(self._app, text),
            ]

        self._app.open(Dialog(_("Share your day"), body))

    def _turn(self, months: int) -> None:
        self._month = min(days.month_after(self._month, months), browser.today()[:7])

    def _calendar(self, today: str) -> list[Markup]:
        month = self._month
        head = el(
            "div.month",
            widgets.icon_button("back", _("Earlier month"), bound(self._turn, -1), id="earlier"),
            el("h3", formats.month(month), id="month", aria_live="polite"),
            widgets.icon_button(
                "next",
                _("Later month"),
                bound(self._turn, 1),
                id="later",
                aria_disabled=widgets.truth(month >= today[:7]),
            ),
        )
        names = [el("th", formats.weekday(day), scope="col") for day in _A_WEEK]
        weeks = [el("tr", [self._day(day, today) for day in week]) for week in days.weeks_of(month)]
        table = el(
            "table",
            el("thead", el("tr", names)),
            el("tbody", weeks),
            id="calendar",
            aria_labelledby="month",
        )
        key = el(
            "p.key",
            el("span", el("i.solved"), _("Puzzle solved")),
            el("span", el("i.dealt"), _("Deal played")),
            aria_hidden="true",
        )
        return [head, table, key]

    def _day(self, day: str, today: str) -> Markup:
        if not day:
            return el("td")
        marks: list[Any] = [
            day in self._solved and el("i.solved", widgets.unit(_("Puzzle solved"))),
            day in self._dealt and el("i.dealt", widgets.unit(_("Deal played"))),
        ]
        return el(
            "td.done" if any(marks) else "td",
            int(day[8:]),
            el("span", marks),
            aria_current="date" if day == today else None,
        )


def _task(name: str, outcome: str, action: Action, hook: str) -> Markup:
    return el("button.choice", el("b", name), el("small", outcome), on=action, id="daily-" + hook)
