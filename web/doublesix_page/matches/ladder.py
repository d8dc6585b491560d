"""After three wins or losses running, the offer of the next level up or down."""

from catalogue import LEVELS, LEVELS_FOR
from doublesix_page.storage import tables
from doublesix_page.type_names import Any, Json
from doublesix_page.ui import faces
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import bound, el
from doublesix_page.words import _, characters
from doublesix_page.words.names import DIFFICULTIES

from . import starting

RUN = 3


class Offer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._run, latest = app.results.run()
        self._table = _stepped(latest, self._run > 0) if abs(self._run) >= RUN else None

    def render(self) -> Any:
        table = self._table
        if not table:
            return None
        rival = characters.character(table, tables.rivals(table)[0])
        assert rival is not None
        if self._run > 0:
            question = _("{count} wins in a row! Ready for a harder game?", count=self._run)
        else:
            question = _("{count} losses in a row. Try an easier game?", count=-self._run)
        yes = _("Play {name} ({difficulty})", name=rival.name, difficulty=DIFFICULTIES[rival.level])
        return el(
            "div.offer",
            faces.portrait(rival),
            el("p", question),
            el(
                "div.row.wrapping",
                el("button", yes, on=bound(self._take, table), id="take-level"),
                el("button", _("Not now"), on=self._close, id="keep-level"),
            ),
            id="level-offer",
        )

    def _take(self, table: Json) -> None:
        self._close()
        starting.begin(self._app, table)

    def _close(self) -> None:
        self._table = None
        self._app.results.end_run()


def _stepped(table: Json, up: bool) -> Json | None:
    """None at either end of the levels that the game offers."""
    if not tables.rivals(table):
        return None
    now = LEVELS.index(tables.opposition(table))
    beyond = LEVELS[now + 1 :] if up else LEVELS[:now][::-1]
    offered = [level for level in beyond if level in LEVELS_FOR[table["preset"]]]
    return tables.against(table, offered[0]) if offered else None
