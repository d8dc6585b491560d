"""Whom the player has beaten, who is next, and the step that a match made."""

import re

from device import Device, Tab, plain
from doublesix_page.matches.ladder import Ladder, step_made
from doublesix_page.storage import tables
from doublesix_page.ui.markup import flatten


def count(tab, level, won, preset="draw", group="", **options):
    table = tables.new_table(preset, level) | {"options": options}
    players = [player | {"side": seat % 2} for seat, player in enumerate(table["players"])]
    summary = table | {"players": players, "scores": [1, 0]}
    tab.results.count(str(len(tab.results.load()["counted"])), summary, 0, won, group)
    return table


def test_the_next_level_is_the_one_above_the_highest_that_was_beaten():
    Device()
    tab, table = Tab(), tables.new_table("draw")
    assert (Ladder(tab, table).beaten, Ladder(tab, table).next) == ([], "gentle")
    count(tab, "casual", True)
    count(tab, "steady", False)
    count(tab, "sharp", None)
    count(tab, "master", True, "block")
    count(tab, "master", True, group="online")
    assert (Ladder(tab, table).beaten, Ladder(tab, table).next) == (["casual"], "steady")
    tab.go("past", "draw")
    tab.press(r"Next: play \w+ \(Steady\)")
    assert tables.levels(tab.wait().screen.state) == ["human", "steady"]


def test_only_a_first_win_is_a_step():
    Device()
    tab = Tab()
    table = count(tab, "gentle", True)
    first = plain(flatten(step_made(tab, table, [])))
    assert re.search(r"first win against \w+ \(Gentle\)!.* Next: play \w+ \(Eager\)", first)
    assert "first win" not in flatten(step_made(tab, table, ["gentle"]))
    top = flatten(step_made(tab, count(tab, "master", True), ["gentle"]))
    assert ("the strongest opponent" in top, "next-level" in top) == (True, False)


def test_the_way_round_the_table_is_no_part_of_its_results():
    Device()
    tab = Tab()
    count(tab, "casual", True, "partners")
    count(tab, "casual", True, "partners", clockwise=True)
    assert [(line["won"], line["streak"]) for line in tab.results.lines("partners")] == [(2, 2)]


def test_the_end_of_a_match_shows_the_step_that_it_made():
    Device()
    tab, firsts = Tab(), []
    while len(firsts) < 2:
        tab.begin(options={"target": 1}).finish()
        shown, won = flatten(tab.screen.connection.epilogue()), tab.screen.state["winner"] == 0
        assert 'id="ladder"' in shown or 'id="level-offer"' in shown
        firsts += ["Your first win" in shown] * won
    assert firsts == [True, False]
