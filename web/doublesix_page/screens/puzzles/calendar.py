"""The days gone by: a month's calendar, and the latest deals beside Master's scores."""

from doublesix_page.platform import browser
from doublesix_page.storage import days
from doublesix_page.storage.daily_log import DailyLog
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, formats
from doublesix_page.words.names import LEVEL_NAMES

from . import sentences

_A_WEEK = ["2024-01-0" + date for date in "1234567"]  # from a Monday


class Calendar:
    def __init__(self, app: App) -> None:
        self._log = DailyLog(app.store)
        self._latest = app.results.latest_days()
        self._month = browser.today()[:7]
        self._longest = self._log.longest_streak(browser.today())

    def render(self) -> list[Child]:
        longest = _("Longest streak: {days}", days=self._longest)
        return [
            self._calendar(browser.today()),
            self._longest > 1 and el("p.key", longest, id="longest"),
            bool(self._latest) and self._scores(),
        ]

    def _scores(self) -> Markup:
        rows = [
            [formats.date(day), sentences.day_score(one), formats.signed(one["par"])]
            for day, one in self._latest
        ]
        table = widgets.table([_("Day"), _("You"), LEVEL_NAMES["master"]], rows)
        return el("details", el("summary", _("Your latest deals")), table, id="latest-deals")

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
            el("span", el("i.played"), _("Deal played")),
            aria_hidden="true",
        )
        return [head, table, key]

    def _day(self, day: str, today: str) -> Markup:
        if not day:
            return el("td")
        marks = [
            self._log.puzzle_solved(day) and el("i.solved", widgets.unit(_("Puzzle solved"))),
            self._log.deal_finished(day) and el("i.played", widgets.unit(_("Deal played"))),
        ]
        return el(
            "td.done" if any(marks) else "td",
            int(day[8:]),
            el("span", marks),
            aria_current="date" if day == today else None,
        )
