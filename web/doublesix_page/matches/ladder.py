"""A game's ladder of levels, the step that a match made on it, and the offer of another level."""

from catalogue import LEVELS, LEVELS_FOR
from doublesix_page.storage import tables
from doublesix_page.type_names import MatchPlan
from doublesix_page.ui import faces, widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _, characters
from doublesix_page.words.characters import Character
from doublesix_page.words.names import LEVEL_NAMES, titled

from .terms import MOST_NAMED

RUN = 3  # wins or losses in a row, before another level is offered


class Ladder:
    """Of the game that a table plays."""

    def __init__(self, app: App, table: MatchPlan) -> None:
        self._app, self._table = app, table
        self._levels = LEVELS_FOR[table["preset"]]
        self.beaten = app.results.beaten(table["preset"])
        first = LEVELS.index(tables.opposition(tables.first_table(table["preset"])))
        above = LEVELS[LEVELS.index(self.beaten[-1]) + 1 if self.beaten else first :]
        self.next = ([level for level in above if level in self._levels] + [""])[0]

    def steps(self, new: str = "") -> Markup:
        """`new` is a level that has only just been beaten."""
        return el("ol.ladder", [self._step(level, new) for level in self._levels], id="ladder")

    def _step(self, level: str, new: str) -> Markup:
        who, beaten = _opponents(tables.against(self._table, level))[0], level in self.beaten
        mark = beaten and el("span.mark", widgets.icon("check"), widgets.unit(_("Beaten")))
        return el(
            "li" + ".beaten" * beaten + ".new" * (level == new),
            faces.portrait(who),
            el("b", who.name),
            el("small", LEVEL_NAMES[level]),
            mark,
            data_level=level,
            aria_current="step" if level == self.next else None,
        )

    def onward(self, selector: str) -> Markup:
        """A match against the next level."""
        if not self.next:
            return el("p", _("You have beaten the strongest opponent at this game."))
        table = tables.against(self._table, self.next)
        label = _("Next: play {name}", name=_named(table))
        return el(selector, label, on=bound(self._app.go, "play", table), id="next-level")


def step_made(app: App, table: MatchPlan, beaten_before: list[str]) -> Child:
    """For the end of a match that counted."""
    ladder, level = Ladder(app, table), tables.opposition(table)
    if level in ladder.beaten and level not in beaten_before:
        first = _("Your first win against {name}!", name=_named(table))
        return el(
            "div.step", el("p", first), ladder.steps(level), ladder.onward("button"), id="step"
        )
    return Offer(app).render() or el("div.step", ladder.steps(), id="step")


class Offer:
    """After a run of wins or losses, the next level up or down."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._run, latest = app.results.run()
        self._table = _stepped(latest, self._run > 0) if latest and abs(self._run) >= RUN else None

    def render(self) -> Child:
        table = self._table
        if not table:
            return None
        if self._run > 0:
            question = _("{count} wins in a row! Ready for a harder game?", count=self._run)
        else:
            question = _("{count} losses in a row. Try an easier game?", count=-self._run)
        yes = _("Play {name}", name=_named(table))
        return el(
            "div.offer",
            faces.portrait(_opponents(table)[0]),
            el("p", question),
            el(
                "div.row",
                el("button", yes, on=bound(self._take, table), id="take-level"),
                el("button", _("Not now"), on=self._close, id="keep-level"),
            ),
            id="level-offer",
        )

    def _take(self, table: MatchPlan) -> None:
        self._close()
        self._app.go("play", table)

    def _close(self) -> None:
        self._table = None
        self._app.results.end_run()


def _opponents(table: MatchPlan) -> list[Character]:
    seated = [characters.character(table, seat) for seat in tables.rivals(table)]
    return [who for who in seated if who]


def _named(table: MatchPlan) -> str:
    """At a crowded table, the first stands for them all."""
    opponents = _opponents(table)
    return titled(opponents if len(opponents) <= MOST_NAMED else opponents[:1])


def _stepped(table: MatchPlan, up: bool) -> MatchPlan | None:
    """None at either end of the levels that the game offers."""
    if not tables.rivals(table):
        return None
    now = LEVELS.index(tables.opposition(table))
    beyond = LEVELS[now + 1 :] if up else LEVELS[:now][::-1]
    offered = [level for level in beyond if level in LEVELS_FOR[table["preset"]]]
    return tables.against(table, offered[0]) if offered else None
