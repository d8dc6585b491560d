import json
import re
import sys
from functools import cache
from types import ModuleType

import pytest

from device import Device, Seat, Tab, js, plain
from doublesix import PRESETS
from doublesix.notation import parse_move
from doublesix_page.matches import connection as connections
from doublesix_page.screens.learn import course
from doublesix_page.screens.table.play import Play
from doublesix_page.storage.tables import new_table
from doublesix_page.ui import markup
from doublesix_table.state import state_for
from sitebuild.common import ROOT
from sitebuild.lessons import compile_lessons
from sitebuild.lessons.frames import seated
from sitebuild.lessons.scripts import SCRIPTS
from sitebuild.words import compile_words
from speaking import speak


@cache
def built():
    return compile_lessons(compile_words(ROOT, online=False).lessons)


class Playing(Seat):
    play = None

    def __init__(self, app, connection):
        super().__init__(app, connection)
        self.app, self.bookmark = app, connection.bookmark

    def receive(self, message):
        if self.play:
            self.play.receive(message)
        else:
            self.play = Play(self.app, self.connection, message)


class Learner(Tab):
    """At the table, less its markup, with a worker that never comes up."""

    def __init__(self, name="first", place=0):
        super().__init__()
        self._routes["table"] = Playing
        self.timers = []
        self.go("lesson", name, place)

    def later(self, milliseconds, action):
        self.timers.append(action)

    @property
    def play(self):
        return self.screen.play

    @property
    def playback(self):
        return self.play.connection._playback

    def coach(self):
        return plain(markup.flatten(self.play.connection.banner()))

    def press_continue(self):
        markup.handlers.clear()
        self.play.connection.epilogue()
        markup.handlers[0]()

    def obey(self):
        frame = self.playback.frame
        if frame["wait"] == "pause":
            self.timers.pop()()
        elif frame["wait"] == "next":
            self.press_continue()
        else:
            self.play.move(frame["move"])

    def until(self, move):
        while self.play.hinted_move() != move:
            self.obey()
        return self


@pytest.fixture
def device(monkeypatch):
    device = Device()
    module = ModuleType("first_lesson")
    exec(built().module, vars(module))
    monkeypatch.setitem(sys.modules, "first_lesson", module)
    js.glue.fetchText = lambda name, done: done(built().files.get(name, b"").decode())
    return device


def test_every_preset_has_a_lesson_on_that_game():
    assert set(SCRIPTS) == {"first", *course.LESSONS, *PRESETS}
    assert all(SCRIPTS[name].preset == name for name in PRESETS)


@pytest.mark.parametrize("name", ["first", *PRESETS])
def test_a_lesson_shows_what_the_host_would_and_leads_into_its_game(device, name):
    learner, table = Learner(name), seated(SCRIPTS[name])
    while not learner.playback.finished:
        state = learner.play.state
        for entry in state["log"][len(table.round.history) :]:
            table.play(parse_move(entry["move"], table.match.rules))
        assert state == json.loads(json.dumps(state_for(table, 0)))
        assert Learner(*learner.screen.bookmark()[1:]).play.state == state
        for language in ("es", "en"):
            speak(language)
            assert "{" not in learner.coach()
        learner.obey()
    assert (device.stored, learner._outbox) == ({}, [])
    taught = learner.play.state["rules"]
    learner.press_continue()
    learner.wait()
    for rule in ("target", "rounds", "tally"):
        assert learner.play.state["rules"][rule] == taught[rule]
    summary = device.document("save:match")["summary"]
    assert summary["preset"] == SCRIPTS[name].preset
    assert {player["level"] for player in summary["players"] if player["side"]} == {"gentle"}


def test_the_course_runs_from_lesson_to_lesson_into_a_match_and_is_ticked_off(device):
    learner = Learner(course.LESSONS[0])
    for place, name in enumerate(course.LESSONS):
        assert learner.screen.bookmark() == ["lesson", name, 0]
        assert course.done(learner.store) == list(course.LESSONS[:place])
        while not learner.playback.finished:
            learner.obey()
        learner.press_continue()
    assert course.done(learner.store) == list(course.LESSONS)
    state = learner.wait().play.state
    assert (state["preset"], state["players"][1]["level"]) == ("partners", "casual")


def test_a_question_has_no_arrow_until_a_wrong_try_brings_its_hint(device):
    learner = Learner("pairs-lead")
    learner.obey()
    assert not learner.play.hinted_move()
    learner.play.tap("6-2")
    assert "a better move" in learner.play.status
    assert "You hold four fives" in learner.coach()
    assert (learner.play.hinted_move(), learner.play.state["log"]) == ("5-5", [])
    learner.play.tap("5-5")
    assert "rid of a tile" in learner.coach()


def test_the_lesson_on_locking_counts_right():
    script = SCRIPTS["pairs-lock"]
    table = seated(script)
    for move in [*script.steps[0].moves.split(","), "6-0 W"]:
        table.play(parse_move(move, table.match.rules))
    held = [sum(tile.pips for tile in hand) for hand in table.round.hands]
    figures = [int(n) for n in re.findall(r" (\d\d+)", " ".join(script.sentences))]
    half = sum(held) // 2
    assert figures == [168, 168 - sum(held), sum(held), half, held[0], half - held[0]]
    assert held[0] + held[2] < half


def test_the_first_lesson_opens_on_a_move_and_never_offers_two_tiles(device):
    learner = Learner()
    assert learner.play.phase() == "your-turn"
    while not learner.playback.finished:
        assert len([held for held in learner.play.state["hand"] if held["moves"]]) <= 1
        learner.obey()
    assert learner.play.state["scores"] == [6, 0]


def test_a_wrong_tap_gets_a_true_answer_and_changes_nothing(device):
    learner = Learner()
    play, before = learner.play, learner.play.state
    play.tap("2-1")
    assert play.status == "Not that one. 2-1 does not fit: you need a 6."
    play.draw_or_pass()
    assert play.status == "No need: you have a tile that fits."
    assert (play.state, play.phase()) == (before, "your-turn")
    learner.until("5-5 E").play.ask_why("5-5", "W")
    assert play.status.startswith("That tile cannot go there.")
    learner.until("draw").play.ask_why("3-0", "W")
    assert play.status == "Not that one. 3-0 does not fit: you need a 4 or 5."


@pytest.mark.parametrize("move", ["6-1 W", "draw"])
def test_a_legal_move_off_the_script_is_not_called_wrong(device, move):
    play = Learner("matador").play
    play.move(move)
    assert play.status.startswith("That is allowed too")
    assert (len(play.state["log"]), play.phase()) == (1, "your-turn")


def test_a_tile_tapped_before_next_says_what_is_awaited(device):
    learner = Learner()
    learner.obey()
    learner.play.tap("5-5")
    assert learner.play.status == "Tap Next to go on."


def test_an_end_that_is_as_good_will_do(device):
    learner = Learner()
    learner.play.move("6-3 W")
    assert len(learner.play.state["log"]) == 2
    play = learner.until("3-0 W").play
    play.tap("3-0")
    play.pick(next(offer for offer in play.offers() if offer["arm"] == "E"))
    assert (play.state["log"][-1]["move"], play.state["over"]) == ("0-3 E", True)
    assert device.stored == {}


def test_the_right_tile_need_not_wait_for_next(device):
    learner = Learner("dominican")
    assert learner.playback.frame["wait"] == "next"
    learner.play.tap("6-6")
    assert len(learner.play.state["log"]) == 1


def test_leaving_during_a_pause_ends_the_lesson(device):
    learner = Learner("block")
    learner.obey()
    playback, place = learner.playback, learner.playback.place
    learner.up()
    learner.timers.pop()()
    assert playback.place == place


def test_the_last_button_starts_a_short_easy_match_whatever_the_card_says(device):
    learner = Learner()
    learner.settings.set("table", new_table("draw", "master") | {"options": {}})
    while not learner.playback.finished:
        learner.obey()
    assert "(Gentle) · about 5 min" in plain(learner.play.connection.epilogue()[1].text)
    learner.press_continue()
    state = learner.wait().play.state
    assert (state["players"][1]["level"], state["rules"]["target"]) == ("gentle", 40)


def test_a_match_in_progress_is_kept_unless_the_player_agrees(device):
    Tab().begin().move()
    stored = dict(device.stored)
    learner = Learner()
    while not learner.playback.finished:
        learner.obey()
    learner.press_continue()
    assert learner.dialog
    assert device.stored == stored


def test_a_stale_bookmark_starts_again_and_a_missing_lesson_says_so(device):
    assert Learner("first", 999).playback.place == 0
    assert "could not be loaded" in Learner("gone").said()


def test_a_slow_lesson_says_so_and_does_not_open_once_the_player_has_moved_on(device):
    asked = []
    js.glue.fetchText = lambda name, done: asked.append(done)
    learner = Learner("block")
    learner.timers.pop()()
    assert "on its way" in learner.said()
    learner.show_menu()
    asked[0](built().files["lesson-block.json"].decode())
    assert not isinstance(learner.screen, Playing)


def test_how_to_play_offers_the_lesson_anywhere_but_at_a_table(device):
    tab = Tab()
    tab.go("how-to-play", "cuban")
    assert "Play the lesson" in tab.shown()
    tab.show(connections.MatchScreen())
    tab.go("how-to-play", "cuban")
    assert "Play the lesson" not in tab.shown()
    assert "10 tiles each" in tab.shown()
