"""The scorepad, by its hooks, with the real worker behind it."""

import csv
import io
import json
import re
from urllib.parse import parse_qsl

import pytest

from device import Device, Tab, plain
from doublesix import PRESETS, RulesError
from doublesix.rules import HOUSE_RULES, rules_for
from doublesix_page.screens.scorepad.draft import total_of
from doublesix_page.screens.scorepad.terms import Terms
from doublesix_page.storage import backup
from doublesix_page.ui import markup


class Keeper(Tab):
    """A tab with the scorepad open. The worker answers only in `wait`."""

    def __init__(self, link=""):
        super().__init__()
        pairs = [list(pair) for pair in parse_qsl(link)]
        self.go("link:scorepad", pairs) if link else self.go("scorepad")

    def html(self):
        markup.handlers.clear()
        return markup.flatten(self.dialog.body() if self.dialog else self.screen.render())

    def _handler(self, hook):
        name, _, value = hook.rpartition("=")
        found = re.search(f'data-(?:do|set)="(\\d+)"[^>]* {name or "id"}="{value}"', self.html())
        return markup.handlers[int(found[1])]

    def tap(self, *hooks):
        """Each is an id, or an attribute and its value."""
        for hook in hooks:
            self._handler(hook)()
        return self

    def type(self, **texts):
        for hook, text in texts.items():
            self._handler(hook.replace("_", "-"))(text)
        return self

    def add(self, side, points, *hooks):
        return self.tap(f"data-add={side}").type(points=points).tap(*hooks, "confirm")

    def totals(self):
        return [int(score) for score in re.findall(r'data-score="(.*?)"', self.html())]

    def text(self):
        return plain(self.html())

    def begin_pad(self, game, *names):
        self.go("scorepad")
        if "new-pad" in self.html():
            self.tap("new-pad")
        self.type(pad_game=game)
        return self.type(**{f"name_{seat}": name for seat, name in enumerate(names)}).tap(
            "start-pad"
        )


@pytest.fixture(autouse=True)
def device():
    return Device()


def test_rows_are_taken_before_the_engine_and_settled_when_it_comes():
    tab = Keeper("scorepad=dominican&target=150")
    tab.add(0, "30", "data-bonus=capicua").tap("data-play=1 corrido")
    assert tab.totals() == [0, 0]
    assert "Us 30 Capicúa" in tab.text()
    assert tab.wait().totals() == [55, 25]
    assert tab.add(0, "95").wait().screen.phase() == "match-over"


def test_a_correction_or_a_removal_carries_through_the_rest():
    tab = Keeper("scorepad=puerto-rican&target=200").add(0, "10").add(0, "20").wait()
    assert (tab.totals(), tab.screen.phase()) == ([205, 0], "match-over")
    tab.tap("row-1", "data-add=1", "data-key=4", "confirm").wait()
    assert (tab.totals(), tab.screen.phase()) == ([95, 104], "scorepad")
    assert tab.tap("row-1", "remove").wait().totals() == [120, 0]


def test_tiles_add_up_and_each_player_is_asked_in_turn():
    tab = Keeper("scorepad=chicken-foot&players=3").tap("data-add=1")
    tab.tap("use-tiles", "half-8", "half-9", "half-0", "half-0", "half-5", "half-5", "left-9-8")
    tab.tap("use-tiles", "confirm", "confirm")
    tab.tap("data-key=7", "data-key=[+]", "data-key=5", "confirm").wait()
    assert tab.totals() == [12, 60, 0]
    assert 'aria-label="8-8"' in tab.html()
    tab.tap("row-1", "data-add=2").type(points="3").tap("confirm").wait()
    assert tab.totals() == [12, 60, 3]


def test_half_a_tile_is_not_written_and_a_round_waits_for_everybody():
    tab = Keeper("scorepad=mexican-train&players=3").tap("data-add=0", "use-tiles", "half-9")
    assert 'id="mistake"' in tab.tap("confirm").html()
    tab.tap("half-12", "use-tiles", "confirm", "back").wait()
    assert tab.totals() == [21, 0, 0]
    assert "Still to count: Player 2 and Player 3" in tab.text()


def test_a_tile_that_is_tapped_again_comes_off():
    tab = Keeper("scorepad=block").tap(
        "data-add=0", "use-tiles", "left-6-5", "left-3-1", "left-6-5"
    )
    assert tab.tap("use-tiles", "confirm").wait().totals() == [4, 0]


def test_the_winners_seat_is_optional_and_says_who_leads():
    tab = Keeper().begin_pad("dominican", "Ana", "Beto", "Luis", "Rosa")
    assert "To lead: Ana and Luis" in tab.add(0, "9").wait().text()
    assert "To lead: Rosa" in tab.add(1, "9", "data-winner=3").wait().text()


def test_a_block_that_subtracts_asks_for_the_winners_own_pips():
    tab = Keeper("scorepad=block-61").tap("data-add=1", "data-bonus=blocked")
    assert tab.type(points="20", own_points="6").tap("confirm").wait().totals() == [0, 14]


@pytest.mark.parametrize("text", ["", "abc", "-5", "1.5", "10000", "²", "9" * 60])
def test_what_is_no_count_is_refused_in_place(text):
    tab = Keeper("scorepad=block").add(0, text).wait()
    assert "Enter a whole number from 0 to 9,999." in tab.text()
    assert tab.totals() == [0, 0]


def test_sums_may_be_typed():
    assert [total_of(text) for text in (" 12 + 7 ", "12+", "5-8", "007")] == [19, 12, -3, 7]


def test_a_penalty_is_written_freely():
    tab = Keeper("scorepad=all-fives").tap("data-play=0 15", "free", "data-add=1")
    tab.type(points="7", note="<b>late").tap("sign", "confirm").wait()
    assert (tab.totals(), "&lt;b>late" in tab.html()) == ([15, -7], True)


def test_two_tabs_that_have_not_heard_of_each_other_lose_no_row():
    first = Keeper("scorepad=block")
    second = Keeper()
    second.go("scorepad", first.screen.name)
    first.add(0, "10")
    second.add(1, "20")
    assert first.add(0, "1").wait().totals() == second.wait().totals() == [11, 20]


def test_a_reload_returns_to_a_row_that_was_half_entered():
    tab = Keeper("scorepad=dominican").tap("data-add=1", "data-bonus=capicua", "data-key=4")
    bookmark = json.loads(json.dumps(tab.screens[0].bookmark()))
    tab = Keeper()
    tab.go(*bookmark)
    assert tab.tap("data-key=2", "confirm").wait().totals() == [0, 67]


def test_wins_are_kept_by_player_and_pair_and_follow_corrections(device):
    tab = Keeper().begin_pad("partners", "Ana", "Beto", "Luis", "Rosa").add(0, "100").wait()
    tab.begin_pad("partners", "luis", "Beto", "Ana", "").add(1, "100").wait()
    tab.tap("row-1", "data-add=0", "confirm").wait().up()
    assert "Ana 2 2 luis 2 2 Rosa 0 1 Beto 0 2" in tab.text()
    assert "luis and Ana 2 2 Beto and Rosa 0 1 Finished" in tab.text()
    texts, _saves = backup.read("".join(backup.export(tab.store)))
    assert set(device.names("pad")) <= set(texts)


def test_a_name_stays_text_in_the_spreadsheet(device):
    tab = Keeper().begin_pad("cut-throat", "=1+1", 'A "B", ñ', "007", "x;@y")
    tab.tap("data-add=1", "confirm").wait().up()
    tab.tap("save-csv")
    lines = list(csv.DictReader(io.StringIO(device.downloads[0].removeprefix("\ufeff"))))
    assert [line["Name"] for line in lines] == ["'=1+1", 'A "B", ñ', "'007", "x;'@y"]
    assert [(line["Points"], line["Total"]) for line in lines[:2]] == [("0", "0"), ("1", "1")]


def test_a_pad_is_shared_round_by_round():
    tab = Keeper("scorepad=all-fives&target=30").tap("data-play=0 5", "data-play=1 10").add(0, "23")
    shared = tab.wait().tap("share-pad").text()
    assert "Won by Player 1 Player 1: 30 Player 2: 10 1) 30 \u2013 10" in shared


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("scorepad=chess", "“chess” is not a known preset"),
        ("scorepad=block&target=0", "“target” must be a number from 1 to 10000"),
        ("scorepad=dominican&players=3", "“3” is not a known players"),
        ("scorepad=block&taget=5", "“taget” is not a known field"),
    ],
)
def test_a_senseless_link_opens_no_pad(device, link, said):
    assert said in Keeper(link).said()
    assert device.names("pad") == []


def test_a_pad_that_was_damaged_is_set_aside(device):
    name = Keeper("scorepad=block").add(1, "5").wait().screen.name
    device.put(name, device.document(name) | {"names": ["Ana"]})
    tab = Keeper()
    assert "set aside" in tab.text() + tab.said()


@pytest.mark.parametrize("preset", PRESETS)
def test_the_pad_offers_what_the_engine_pays(preset):
    seats = min(max(PRESETS[preset]), 4)
    changes = [
        {name: value}
        for name, rule in HOUSE_RULES.items()
        for value in rule.words or {"switch": (True, False)}.get(rule.kind, (0, 25))
    ]
    for options in changes:
        try:
            rules = rules_for(preset, seats, options)
        except RulesError:
            continue
        terms = Terms({"preset": preset, "names": [""] * seats, "options": options})
        assert (terms.in_play, terms.last_tile) == (list(rules.in_play), list(rules.for_last_tile))
        assert (terms.sides, terms.rules["pays"]) == (rules.sides, rules.awarding.pays)
        assert terms.counts == sorted(
            set(map(rules.counting.points, range(21))) - {0} | set(terms.counts)
        )
        assert set(terms.counts) <= set(map(rules.counting.points, range(31)))


def test_a_penalty_is_no_score_at_six_love():
    tab = Keeper("scorepad=jamaican").tap("data-add=0", "confirm", "free", "data-add=1")
    assert tab.type(points="-1").tap("confirm").wait().totals() == [1, -1]


def test_a_correction_never_lands_on_a_row_that_another_tab_has_written_since():
    tab = Keeper("scorepad=federation").add(0, "10").add(0, "20").tap("row-2")
    Keeper().tap(f"data-pad={tab.screens[1].name}", "row-2", "remove").add(1, "40")
    assert tab.type(points="25").tap("confirm").wait().totals() == [35, 40]


def test_a_tap_on_a_figure_corrects_that_figure():
    tab = Keeper("scorepad=mexican-train&players=3").add(0, "12")
    tab.tap("confirm").type(points="34").tap("confirm").wait()
    markup.handlers[int(re.findall(r'<span[^>]* data-do="(\d+)"', tab.html())[-1])]()
    assert tab.type(points="5").tap("confirm").wait().totals() == [12, 0, 5]


def test_brazilian_is_played_to_points_and_partners_asks_who_leads():
    assert "to 6 points" in Keeper("scorepad=brazilian").text()
    assert "Who leads this round?" in Keeper("scorepad=partners").add(0, "9").wait().text()
