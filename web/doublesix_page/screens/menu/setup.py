"""A game's set-up, one step in from the menu: the opponents, the length and the house rules."""

from catalogue import LEVELS_FOR
from doublesix_page.matches import starting, terms
from doublesix_page.messages import FromWorker
from doublesix_page.platform import browser
from doublesix_page.storage import tables
from doublesix_page.type_names import Json, MatchPlan
from doublesix_page.ui import house_rules, shelf, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.ui.screen import Screen
from doublesix_page.words import _
from doublesix_page.words.house_rules import FORMS
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES

from . import rule_sets, seats, sentences


class Setup(Screen):
    """Each card keeps its own table, so looking at another game loses nothing."""

    def __init__(self, app: App, game: str) -> None:
        self._app = app
        self._forms = tables.card_of(game)
        self._judged: MatchPlan | None = None  # the table that the host was last asked about
        self._edited: list[str] = []  # the house rules that the last change was to
        self._refusal: FromWorker | None = None  # the host's, of that table
        app.show_over(self)

    @property
    def _table(self) -> MatchPlan:
        settings, game = self._app.settings, self._forms[0]
        level = tables.opposition(settings.last_table())
        level = level if level in LEVELS_FOR[game] else LEVELS_FOR[game][0]
        return settings.table_of(game) or tables.first_table(game, level)

    def _change(self, table: MatchPlan) -> None:
        self._edited = []
        if table != self._table:
            self._app.settings.keep_table(table)

    def _set_options(self, options: Json) -> None:
        before = self._table["options"]
        self._change(self._table | {"options": options})
        self._edited = [name for name in before | options if before.get(name) != options.get(name)]

    def placed(self) -> bool:
        """Judges the table, but not while a number is half typed."""
        table = tables.playable(self._table)
        if table == self._judged or browser.typing_in().replace("rule-", "") in self._edited:
            return False

        def judged(refusal: FromWorker | None) -> None:
            if table is self._judged:
                self._refusal = refusal

        before = self._refused()
        self._judged, self._refusal = table, None
        if not starting.mistake(table):
            starting.judge(self._app, table, judged)
        return before != self._refused()

    def revive(self) -> None:
        self._judged = None

    def _refused(self) -> str:
        mistake = starting.mistake(self._judged) if self._judged else ""
        return mistake or (starting.refused(self._refusal) if self._refusal else "")

    def _play(self) -> None:
        self._edited = []
        self.placed()
        if starting.mistake(self._table) or self._refusal:
            self._show_refusal(self._refusal)
        else:
            starting.play(self._app, self._table, self._show_refusal)

    def _show_refusal(self, refusal: FromWorker | None) -> None:
        self._refusal = refusal
        browser.say(self._refused())
        browser.bring_into_view("#refusal")

    def _pick_form(self, preset: str) -> None:
        self._change(tables.in_form(self._table, preset))

    def render(self) -> Markup:
        table, change = self._table, self._change
        preset, changed = table["preset"], house_rules.changed(table)
        forms = [(form, FORMS[form]) for form in self._forms if form in FORMS]
        game = el(
            "section.panel.chosen",
            shelf.picture(self._forms[0]),
            el("p", ABOUT_GAMES[preset]),
            el(
                "button",
                _("How to play"),
                on=bound(self._app.go, "how-to-play", preset, tables.playable(table)),
                id="how-to-play",
            ),
        )
        who = el(
            "section.panel.against",
            el("h2", _("Who will you play?"), id="against"),
            seats.opponents(table, change),
            seats.names(table, change),
            seats.count(table, change),
        )
        length = el(
            "section.panel.length",
            el("h2", _("How long?"), id="how-long"),
            el(
                "div.lengths",
                [self._length(table, length) for length in tables.LENGTHS],
                role="group",
                aria_labelledby="how-long",
            ),
        )
        more = el(
            "section.panel.more",
            len(forms) > 1 and widgets.segments(_("Rules"), forms, preset, self._pick_form),
            rule_sets.chooser(self._app, table, change),
            el(
                "details",
                el("summary", sentences.house_rules(len(changed)), id="open-house-rules"),
                house_rules.controls(table, self._set_options),
                bool(changed) and not self._refused() and rule_sets.keep_button(self._app, table),
            ),
            el(
                "details",
                el("summary", _("Who sits where"), id="open-seats"),
                seats.one_by_one(table, change),
            ),
        )
        back = widgets.icon_button("back", _("Menu"), self._app.up, id="back")
        head = el("header", back, el("h1", GAME_NAMES[preset], tabindex=-1))
        return el("main.setup", head, game, length, who, more, self._foot(table), id="setup")

    def _length(self, table: MatchPlan, length: str) -> Markup:
        then = tables.at_length(table, length)
        played = tables.playable(then)
        return el(
            "button.choice",
            el("b", sentences.LENGTHS[length]),
            [el("small", line) for line in (terms.goal(played), terms.time(played)) if line],
            on=bound(self._change, then),
            aria_pressed=widgets.truth(tables.length_of(table) == length),
            id="length-" + length,
        )

    def _foot(self, table: MatchPlan) -> Markup:
        refused = self._refused()
        usual = tables.with_options(table, {})
        return el(
            "footer",
            el(
                "div.remark",
                refused and el("p", refused),
                bool(refused and house_rules.changed(table))
                and el(
                    "button", _("Use the usual rules"), on=bound(self._change, usual), id="usual"
                ),
                role="alert",
                id="refusal",
            ),
            el(
                "button.primary.play",
                _("Play {game}", game=GAME_NAMES[table["preset"]]),
                on=self._play,
                id="play",
            ),
        )
