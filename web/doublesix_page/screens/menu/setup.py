"""The menu's form for a new table: the game, the seats and the house rules."""

from catalogue import LEVELS, PRESETS
from doublesix_page.board import tiles
from doublesix_page.kinds import Any, Json
from doublesix_page.matches import starting
from doublesix_page.storage.settings import FIRST_TABLE
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES

from . import house_rules, sentences

# Each game's emblem and its presets, the usual one first.
GAMES = (
    ("4-2", ("draw", "draw-61")),
    ("6-6", ("block", "block-61")),
    ("5-5", ("all-fives",)),
    ("4-3", ("matador",)),
    ("3-3", ("partners",)),
)


class Setup:
    """Edits the table kept in the settings, so that the menu remembers it."""

    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def _table(self) -> Json:
        table: Json = self._app.settings["table"]
        return table if len(table["players"]) in PRESETS[table["preset"]] else FIRST_TABLE

    def _change(self, **changes: Any) -> None:
        self._app.settings.set("table", self._table | changes)

    def _seated(self, count: int) -> list[Json]:
        players: list[Json] = self._table["players"]
        levels = [player["level"] for player in players if player["level"] != "human"]
        return (players + [{"level": (levels or ["casual"])[-1], "name": ""}] * count)[:count]

    def _pick_preset(self, preset: str) -> None:
        if preset == self._table["preset"]:
            return
        counts = sorted(PRESETS[preset])
        count = len(self._table["players"])
        forced = len(PRESETS[self._table["preset"]]) == 1  # the last game chose the count
        players = self._seated(count if count in counts and not forced else counts[0])
        self._change(preset=preset, players=players, options={})

    def _pick_count(self, count: int) -> None:
        if count != len(self._table["players"]):
            options = house_rules.for_other_seats(self._table["options"])
            self._change(players=self._seated(count), options=options)

    def _seat(self, seat: int, field: str, value: str) -> None:
        players = list(self._table["players"])
        players[seat] = players[seat] | {"name": "", field: value}
        self._change(players=players)

    def _set_options(self, options: Json) -> None:
        self._change(options=options)

    def _play(self) -> None:
        starting.begin(self._app, self._table)

    def render(self, primary: bool) -> Markup:
        table = self._table
        preset, players = table["preset"], table["players"]
        forms = next(presets for _emblem, presets in GAMES if preset in presets)
        counts = sorted(PRESETS[preset])
        form_choices = [(form, sentences.FORMS[form]) for form in forms if form in sentences.FORMS]
        return el(
            "section.panel.setup",
            el(
                "div.games",
                [self._game(*game) for game in GAMES],
                role="group",
                aria_label=_("Game"),
            ),
            el("p.about", ABOUT_GAMES[preset]),
            el(
                "button.play.primary" if primary else "button.play",
                sentences.play_button(table),
                on=self._play,
                id="play",
            ),
            len(forms) > 1
            and widgets.segments(_("Rules"), form_choices, preset, self._pick_preset),
            len(counts) > 1
            and widgets.segments(
                _("Players"), [(n, str(n)) for n in counts], len(players), self._pick_count
            ),
            [self._player(seat) for seat in range(len(players))],
            house_rules.control(table, "target", self._set_options),
            el(
                "details",
                el("summary", sentences.house_rules(table["options"])),
                house_rules.controls(table, self._set_options),
            ),
            aria_label=_("New match"),
        )

    def _game(self, emblem: str, presets: tuple[str, ...]) -> Markup:
        chosen = self._table["preset"] in presets
        return el(
            "button",
            tiles.picture(emblem, False),
            GAME_NAMES[presets[0]],
            on=(lambda: None) if chosen else bound(self._pick_preset, presets[0]),
            aria_pressed=widgets.truth(chosen),
            id="game-" + presets[0],
        )

    def _player(self, seat: int) -> Markup:
        players = self._table["players"]
        level = players[seat]["level"]
        label = sentences.seat_label(seat, house_rules.usual(self._table)["partners"])
        people = [place for place, player in enumerate(players) if player["level"] == "human"]
        person = _("You") if people in ([], [seat]) else sentences.PLAYERS["human"]
        choices = [("human", person)] + [(choice, sentences.PLAYERS[choice]) for choice in LEVELS]
        pick = widgets.select(
            label, choices, level, bound(self._seat, seat, "level"), id=f"level-{seat}"
        )
        named = level == "human" and (len(people) > 1 or players[seat]["name"] != "")
        name = named and el(
            "input",
            type="text",
            value=players[seat]["name"],
            maxlength=widgets.MAX_NAME,
            placeholder=_("Name, up to {limit} characters", limit=widgets.MAX_NAME),
            aria_label=_("Name at seat {number}", number=seat + 1),
            autocomplete="off",
            dir="auto",
            change=bound(self._seat, seat, "name"),
            id=f"name-{seat}",
        )
        return el("div.player", pick, name)
