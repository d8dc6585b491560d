"""The analysis board, from its markup's own buttons."""

import html
import re
from unittest.mock import patch

import pytest

from catalogue import GRADED
from device import Device, Tab, plain
from doublesix import replay, view_from
from doublesix.record import load_record
from doublesix_page.screens.analysis import screen
from doublesix_page.screens.analysis.link import write_fields
from doublesix_page.ui import markup
from quick_grader import quick_grader  # noqa: F401 (a fixture)

pytestmark = pytest.mark.usefixtures("quick_grader")
CHAIN = "3-3 3-6 6-6 6-5 5-5 5-4 4-4 4-0 0-0 0-5 5-2 2-2 2-3 3-1"


@pytest.fixture(autouse=True)
def fresh_page():
    Device()
    screen._left_at.clear()
    with patch("doublesix_page.platform.browser.window_size", return_value=(390, 844)):
        yield


def drawn(tab):
    markup.handlers.clear()
    return tab.screen.render().text


def hooks(tab, start):
    return re.findall(rf'<button(?![^>]* disabled)[^>]* id="({start}[^"]*)"', drawn(tab))


def press(tab, *ids):
    for hook in ids:
        (number,) = re.findall(rf'data-do="(\d+)"(?![^>]* disabled)[^>]* id="{hook}"', drawn(tab))
        markup.handlers[int(number)]()
        tab.wait()
    return tab


def fault(tab):
    return html.unescape(re.search(r'id="analysis-fault">(.*?)</p>', drawn(tab))[1])


def board(preset):
    tab = Tab()
    tab.go("analysis")
    markup.handlers[int(re.search(r'data-set="(\d+)" id="analysis-game"', drawn(tab))[1])](preset)
    return tab


def laid():
    tab = press(
        board("partners"), "as-it-lies", "pick-6-2", "pick-4-1", "pick-5-1", "analysis-next"
    )
    return press(tab, "enter-5-3", *(f"enter-{tile}E" for tile in CHAIN.split()), "analysis-next")


def follow(fields):
    tab = Tab()
    tab.go("link:position", [list(field) for field in fields])
    return tab.wait()


def test_a_position_is_laid_as_it_lies_and_every_move_is_valued():
    tab = press(laid(), "lacks-1-6", "analysis-next")
    assert hooks(tab, "value-").count("value-1-4E") == 1
    assert len(hooks(tab, "value-")) == 3
    said = plain(drawn(tab))
    assert re.search(r"5-1 on the 1 .*? ± .*? locks the ends.*? You win the count \d+%", said)
    assert "Pips to expect at the count: You 13 ·" in said
    assert 'id="odds-grid"' in drawn(tab)
    before = tab.screen.entry.analysis
    after = press(tab, "think-longer").screen.entry.analysis
    assert after["deals"] > 2 * before["deals"]
    assert after["candidates"][0]["error"] < before["candidates"][0]["error"]


def test_what_cannot_be_is_refused_at_its_step_and_undone():
    tab = press(laid(), "lacks-1-6", "lacks-2-6")
    assert not fault(tab)
    assert fault(press(tab, "lacks-3-6")).startswith("The others all lack 6s, but 3 such tiles")
    assert not hooks(tab, "analysis-next")
    assert not fault(press(tab, "undo"))
    assert "come to 29 tiles" in fault(press(tab, "more-2"))
    assert not fault(press(tab, "fewer-1"))


def test_only_possible_moves_are_offered():
    hand = ["6-6", "1-0", "1-1", "2-0", "2-1", "2-2", "3-0"]
    tab = press(board("partners"), "by-moves", *("pick-" + tile for tile in hand), "analysis-next")
    assert hooks(tab, "leader-") == ["leader-0"]
    press(tab, "leader-0", "own-6-6", "enter-pass", "enter-pass")
    assert hooks(tab, "enter-") == [f"enter-6-{low}E" for low in range(5, -1, -1)]


@pytest.mark.parametrize("preset", GRADED)
def test_a_round_is_entered_for_every_seat_and_every_step_is_undone(preset):
    tab = board(preset)
    with patch.object(screen.Entry, "_analyse"):
        press(tab, "by-moves")
        while not hooks(tab, "analysis-next"):
            picks = hooks(tab, "pick-")
            press(tab, picks[3 * len(tab.screen.entry.position["hand"])])
        press(tab, "analysis-next")
        seen = [tab.screen.entry.position]
        for count in range(14):
            ends = re.findall(r'id="(end-[^"]*)" data-move', drawn(tab))
            offered = ends or hooks(tab, "(?:leader|drew|enter|own)-")
            press(tab, *offered[count % 2 :][:1] or offered[:1])
            seen += [tab.screen.entry.position] * (tab.screen.entry.position != seen[-1])
        assert len(seen) > 6
        for position in reversed(seen[:-1]):
            assert press(tab, "undo").screen.entry.position == position


def test_a_link_can_be_a_question_and_is_undone_to_its_beginning():
    position = press(laid(), "lacks-1-6", "analysis-next").screen.entry.position
    tab = follow(write_fields(position, question=True))
    assert tab.screen.entry.position == position
    assert "What would you play?" in drawn(tab)
    assert not re.search("ghost-best|analysis-values", drawn(tab))
    assert re.search(r"4-1 [^A-Z]*(Level [^A-Z]*)?Your answer", plain(drawn(press(tab, "own-4-1"))))
    while hooks(tab, "undo"):
        press(tab, "undo")
    assert tab.screen.entry.stage == "table"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("position=block&seats=2&seat=0&tiles=6-6&leader=0", "dealt 7 tiles, and this has 1"),
        ("position=<b>&seats=2", "is not a game"),
        ("position=block&seats=2&colour=red", "colour"),
        ("position=block&seats=2&seats=3", "twice"),
        ("position=block&seats=2&moves=" + "pass," * 500, "longer than 2000"),
    ],
)
def test_a_link_that_is_no_position_says_why(link, cause):
    tab = follow(field.split("=") for field in link.split("&"))
    assert cause in tab.said()
    assert not isinstance(tab.screen, screen.AnalysisScreen)


def test_back_and_a_reload_lose_nothing():
    tab = laid()
    position, bookmark = tab.screen.entry.position, tab.screen.bookmark()
    tab.up()
    tab.go("analysis")
    assert tab.wait().screen.entry.position == position
    screen._left_at.clear()
    tab = Tab()
    tab.go(*bookmark)
    assert hooks(tab.wait(), "lacks-1-")


@pytest.mark.parametrize(("preset", "seats"), [("draw", 2), ("dominican", 4)])
def test_any_move_of_a_review_opens_as_its_seat_saw_it(preset, seats):
    levels = ("human",) + ("gentle",) * (seats - 1)
    tab = Tab().begin(preset, levels, {"target": 100}, seed="open").finish()
    match = tab.past.load(tab.past.names()[0])
    played = replay(load_record(match["record"])).rounds[1]
    with patch.object(screen.Entry, "_analyse"):
        review = tab.go("review", match, 2)
        tab.wait()
        for made, position in list(enumerate(played.positions()))[:-1:5]:
            review.study.show_step(made)
            opened = press(tab, "analyse-move").screen.entry.position
            assert view_from(opened) == position.view(position.turn)
            assert follow(write_fields(opened, False)).screen.entry.position == opened
            tab.up()
            assert tab.screen is review


def test_a_round_in_play_cannot_be_opened():
    tab, replies = Tab().begin(seed="open").move(), []
    asked = {"type": "position", "record": tab.screen.state["record"], "round": 1, "moves": 0}
    tab.engine.ask_once(asked, replies.append)
    tab.wait()
    assert [reply["type"] for reply in replies] == ["refused"]
