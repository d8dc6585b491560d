"""Puzzles as a player meets them, with the real host."""

import json
import re
from datetime import timedelta

import pytest

from device import Device, Tab, plain
from doublesix import to_record
from doublesix_ai.puzzles import series
from doublesix_page.matches import coaching
from doublesix_page.platform import browser
from doublesix_page.screens.puzzles.attempts import Attempts
from doublesix_page.storage import backup
from doublesix_page.storage.days import count_of
from doublesix_page.ui import markup
from doublesix_page.words.formats import signed
from doublesix_table.puzzling import answer
from minimax import margins
from quick_grader import quick_grader  # noqa: F401 (a fixture)

pytestmark = pytest.mark.usefixtures("quick_grader")
LINES = series.lines(series.SERIES)


class Solver(Tab):
    """Its pauses pass at once."""

    def __init__(self):
        self.paused = []
        super().__init__()

    def later(self, milliseconds, action):
        self.paused.append(action)

    def settle(self):
        while self.wait().paused:
            self.paused.pop()()
        return self

    def markup(self):
        markup.handlers.clear()
        if self.dialog:
            return super().markup()
        connection = getattr(self.screen, "connection", None)
        if not connection:
            return self.screen.render().text
        return markup.flatten(
            [connection.banner(), self.screen.state["over"] and connection.epilogue()]
        )

    def tap(self, hook):
        return self.press_id(hook).settle()

    def press_id(self, hook):
        (number,) = re.findall(f'data-do="(\\d+)"[^>]* id="{hook}"', self.markup())
        markup.handlers[int(number)]()
        return self

    def visit(self, *route):
        self.go(*route)
        return self.settle()

    def deal(self):
        """Starts today's, if nothing is asked first."""
        if not self.visit("puzzles").press_id("daily-deal").dialog:
            self.screen.connection.send({"type": "pace", "pause": 0})
        return self.wait()

    def play(self, move):
        return self.send("move", move=move).settle()

    def solve(self, match):
        """By plain minimax, and so with no help from the host."""
        while not self.screen.state["over"]:
            played = match
            for entry in self.screen.state["log"][len(match.round.history) :]:
                played = played.play(entry["move"])
            values = margins(played.round)
            self.play(max(values, key=values.get))
        return self


def todays(day="2027-01-02", difficulty=1):
    return series.read(series.daily("draw", difficulty, count_of(day)))[0]


@pytest.mark.parametrize("preset", ["draw", "all-fives", "partners"])
def test_a_wrong_try_is_refuted_and_the_right_one_is_played_out(preset):
    number = next(at for at, line in enumerate(LINES, 1) if line.startswith(f"2 {preset} "))
    device, match = Device(), series.read(LINES[number - 1])[0]
    tab, side = Solver().visit("puzzle", "series", str(number)), match.turn % 2
    values = margins(match.round)
    worst, aim = min(values, key=values.get), max(values.values())

    def gained():
        now, then = tab.screen.state["ending"]["gains"], match.round.gains
        return now[side] - then[side] - now[1 - side] + then[1 - side]

    assert "Difficulty 2 of 5" in tab.shown()
    tab.play("9-9 W")
    assert device.document("puzzles") is None
    tab.play(worst)
    assert gained() == values[worst]
    assert f"comes to {signed(values[worst])}, not +{aim}" in tab.shown()
    tab = Solver().visit(*tab.screen.connection.bookmark()).tap("continue").solve(match)
    assert gained() == aim
    assert "Solved!" in tab.shown()
    assert tab.screen.connection.headline() == f"Your line gained {aim} points"
    tried = {str(number): {"wrong": 1, "shown": False, "solved": True}}
    assert device.document("puzzles")["series"] == tried
    assert f"Puzzle {number + 1}" in tab.tap("continue").shown()
    tab.visit("puzzle", "series", str(number)).play(worst)
    assert device.document("puzzles")["series"] == tried
    assert device.names() == ["puzzles"]


def test_try_again_stops_a_refutation_half_way():
    Device()
    match, tab = series.read(LINES[199])[0], Solver().visit("puzzle", "series", "200")
    values = margins(match.round)
    tab.send("move", move=min(values, key=values.get))
    assert tab.paused
    assert len(tab.tap("continue").screen.state["log"]) == len(match.round.history)


def test_a_move_that_was_shown_counts_as_help_and_progress_goes_into_backups():
    Device()
    match, tab = series.read(LINES[0])[0], Solver().visit("puzzles").tap("next-puzzle")
    values, connection = margins(match.round), tab.screen.connection
    assert not connection.pointed_move()
    assert values[tab.tap("show-move").screen.connection.pointed_move()] == max(values.values())
    exported = "".join(backup.export(tab.solve(match).store))
    Device()
    tab = Solver()
    tab.store.replace_all(backup.read(exported)[0])
    tab.visit("puzzles").press("1")
    assert "Solve puzzle 2 1 of 324 solved" in tab.shown()
    assert "1 Solved with help 2 3" in tab.shown()


def test_the_daily_puzzle_and_deal_make_a_streak_and_lines_that_name_no_tile(monkeypatch):
    monkeypatch.setattr("doublesix_table.session.STRONGEST", "casual")  # for a quick par
    device = Device()
    tab = Solver().visit("puzzles")
    assert "Start a streak" in tab.shown()
    assert 'id="share"' not in tab.markup()
    tab.tap("daily-puzzle").solve(todays()).tap("continue")
    device.now += timedelta(days=1)
    tab.deal().finish().visit("puzzles")
    assert "2 days in a row" in tab.shown()
    assert re.search("January 2027 .* 1 2 Puzzle solved 3 Deal played 4 ", tab.shown())
    assert "January 2027" in tab.tap("later").shown()
    assert "December 2026" in tab.tap("earlier").shown()
    tab.tap("daily-puzzle").solve(todays("2027-01-03", 2)).tap("continue").tap("share")
    lines = re.search('id="share-lines">(.*?)</p>', tab.markup(), re.DOTALL)[1].splitlines()
    assert lines[:2] == [
        "Double Six, 3 Jan 2027",
        "Daily puzzle (Draw, 2 of 5): Solved at the first try",
    ]
    assert re.fullmatch(r"Daily deal \(Draw\): \D?\d+, to Master's \D?\d+", lines[2])
    assert lines[3] == "2 days in a row"
    tab.close()
    device.now += timedelta(days=2)
    assert re.search("Start a streak.* Longest streak: 2", tab.shown())


def test_a_page_left_open_overnight_shows_the_new_day():
    device = Device()
    device.now -= timedelta(days=2)
    tab = Solver().visit("puzzles").tap("daily-puzzle").solve(todays("2026-12-31")).tap("continue")
    card = tab.go("today")
    assert re.search("Solved at the first try Share December 2026", tab.shown())
    assert "Done" in card.render().text
    device.now += timedelta(days=1)
    assert re.search("1 day in a row .* Difficulty 2 of 5 January 2027", tab.shown())
    assert "Done" not in card.render().text


def test_the_daily_puzzle_follows_the_results_and_stays_the_same_all_day():
    device, tab, difficulties = Device(), Solver(), []
    for events in ("solved", "solved", "wrong solved", "", "wrong wrong solved", "shown", "shown"):
        attempts, day = Attempts(tab), browser.today()
        source = attempts.open("daily", day)
        for event in events.split():
            attempts.note("daily", day, event)
        assert Attempts(tab).open("daily", day) == source
        difficulties.append(source["difficulty"])
        device.now += timedelta(days=1)
    assert difficulties == [1, 2, 3, 3, 3, 2, 1]


@pytest.mark.parametrize(
    ("game", "puzzle"),
    [("block", "Draw"), ("fives-and-threes", "All Fives"), ("cuban", "Partners")],
)
def test_today_is_in_the_game_that_is_played_most(game, puzzle):
    records = []
    for other in ("matador", "draw-61"):
        lines = {
            one: {"preset": one, "levels": [], "played": 1 + (one == game)} for one in (other, game)
        }
        Device().put("results", {"format": 1, "tables": lines})
        tab = Solver().visit("puzzles")
        assert f"Puzzle {puzzle} Difficulty 1" in tab.shown()
        records.append(tab.deal().screen.state["record"])
    assert records[0] == records[1]
    assert json.loads(records[0])["preset"] == game


@pytest.mark.parametrize(("answer", "finished"), [("finish-earlier", True), ("confirm", False)])
def test_last_nights_deal_can_be_finished_and_giving_it_up_names_the_cost(answer, finished):
    device = Device()
    tab = Solver().deal().move()
    assert "In progress" in tab.go("today").render().text
    device.now += timedelta(days=1)
    assert "2 Jan 2027 has no score and is lost to your streak" in tab.deal().shown()
    tab.press_id(answer).screen.connection.send({"type": "pace", "pause": 0})
    assert ("2027-01-02" in tab.wait().screen.state["record"]) == finished
    days = tab.finish().results.load()["days"]
    assert days["2027-01-02"]["finished"] == finished


def test_a_mistake_comes_back_three_days_later_as_masters_judgement():
    device = Device()
    tab = Solver().begin("block", options={"target": 30}).finish().wait()
    coaching.catch_up(tab)
    assert re.search("on (its|their) way", tab.wait().visit("puzzles").shown())
    assert "own-mistakes" not in tab.markup()
    ((name, *slips),) = [line.split() for line in device.document("mistakes")["matches"]]
    number, move = map(int, slips[0].split(":"))
    device.now += timedelta(days=3)
    tab.visit("puzzles").tap("own-mistakes")
    assert "Master's judgement, not a proof" in tab.shown()
    record = backup.parsed(tab.past.load(name)["record"])
    tab.play(record["rounds"][number - 1]["moves"][move - 1])
    assert "Master prefers another move" in tab.shown()
    place = tab.screen.connection.bookmark()
    best = tab.tap("continue").tap("show-move").screen.connection.pointed_move()
    assert "Solved!" in tab.play(best).shown()
    left = re.findall(r"Put (\d)", tab.visit("puzzles").shown()) or ["0"]
    assert int(left[0]) == len(slips) - 1
    tab.store.remove(name)
    assert plain(tab.visit(*place).said()) == "That match is no longer in History."


def asked(match, move):
    record = json.dumps(to_record(match))
    source = {"kind": "mistake", "record": record, "round": 1, "move": move}
    return [*answer({"type": "puzzle", "source": source, "moves": []})][-1]


def test_a_mistake_in_a_certain_ending_is_proved():
    match = series.read(next(line for line in LINES if " draw " in line))[0]
    move, aim = len(match.round.history) + 1, max(margins(match.round).values())
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
    reply = asked(match, move)
    assert (reply["deals"], reply["aim"], reply["difficulty"]) == (1, aim, None)


def test_a_bookmark_that_no_longer_fits_leads_back_to_the_puzzles():
    Device()
    tab = Solver().visit("puzzle", "series", "1", ["draw"])
    assert tab.said().startswith("That puzzle could not be set: ")
    assert "The series" in tab.shown()
