"""The planned line, and what the table says at trains, below the browser."""

import re

import pytest

import doublesix
from device import Device, Tab, plain
from doublesix_page.board.trains.board import Row, TrainsBoard
from doublesix_page.matches import starting
from doublesix_page.screens.table import sentences
from doublesix_page.screens.table.parts.bottom import bottom
from doublesix_page.screens.table.play import Play
from doublesix_page.screens.table.trains.plan import Plan
from doublesix_page.screens.table.trains.rack import Rack
from doublesix_page.ui.markup import flatten
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table
from speaking import speak
from staging import save_of

HANDS = ["9-1 2-1 3-2 8-3 9-7", "9-4 6-6 5-5 7-7 8-8"]


def plan_of(start, tiles):
    held = {tile: tuple(map(int, tile.split("-"))) for tile in tiles.split()}
    return Plan(list(held), held, start, lambda: None)


@pytest.mark.parametrize(
    ("tiles", "laid", "unbroken"),
    [
        ("12-3 7-3 7-7", "12-3 3-7 7-7", 3),
        ("12-3 9-5 9-1 1-0", "12-3 /5-9 9-1 1-0", 1),
        ("8-4 12-3", "/8-4 /12-3", 0),
        ("", "", 0),
    ],
)
def test_tiles_turn_to_match_and_a_break_is_marked(tiles, laid, unbroken):
    plan = plan_of(12, tiles)
    links = [f"{'/' * (not link.joined)}{link.inner}-{link.outer}" for link in plan.links()]
    assert " ".join(links) == laid
    assert plan.unbroken() == tiles.split()[:unbroken]


def dealt(hands, moves=()):
    tiles = " ".join(hands).split()
    rest = [str(tile) for tile in doublesix.tiles.tile_set(9)[:-1] if str(tile) not in tiles]
    options = {"hand": len(hands[0].split())}
    record = {"format": 1, "preset": "mexican-train-9", "seats": len(hands), "options": options}
    entry = {"deal": tiles + rest, "leader": 0, "moves": list(moves)}
    return doublesix.replay(record | {"seed": "rack", "rounds": [entry]})


def resumed():
    """The real `Play` and `Rack`, in place of the stand-in screen's own ears."""
    tab = Tab()
    starting.resume(tab, "match")
    screen = tab.wait().screen
    play = Play(tab, screen.connection, screen.state)
    rack = Rack(play)

    def receive(message):
        if message["type"] == "longest":
            rack.take_longest(message)
        play.receive(message)
        if message["type"] == "state":
            rack.follow()

    screen.receive = receive
    return play, rack


def seated(levels=("human", "casual"), hands=HANDS):
    device = Device()
    device.put("save:match", save_of(dealt(hands), levels, rated=False))
    return device, *resumed()


def test_the_longest_train_is_an_assist_and_one_tap_plays_it():
    device, play, rack = seated()
    rack.find_longest()
    play.app.wait()
    assert device.document("save:match")["assisted"]
    assert plain(flatten(rack.action())) == "Play my line: 4 tiles"
    rack.play_line()
    play.app.wait()
    assert [entry["move"] for entry in play.state["log"][:4]] == [
        f"{tile} T0" for tile in ("9-1", "1-2", "2-3", "3-8")
    ]
    assert rack.plan().tiles == rack.opening() == []
    play.take_back()
    play.app.wait()
    assert rack.plan().tiles == ["8-3"]


def test_a_line_is_played_only_as_far_as_its_break_and_outlasts_a_restart():
    _, play, rack = seated()
    rack.switch()
    for tile in ("9-1", "9-7", "2-1", "8-3", "9-7"):
        rack.tap(tile)
    assert play.state["log"] == []
    play, rack = resumed()
    assert rack.plan().tiles == ["9-1", "2-1", "8-3"]
    rack.play_line()
    play.app.wait()
    assert len(play.state["log"]) == 2
    assert sentences.prompt(play.state) == "Lay another tile, or stop here."


def test_the_longest_train_warns_of_a_bare_double_and_a_refusal_leaves_its_button():
    _, play, rack = seated(hands=["9-1 2-1 2-2 8-3 7-6", HANDS[1]])
    rack.find_longest()
    play.app.wait()
    assert "It ends on a double that you cannot cover. Play my line" in below(play, rack)
    rack.tap("7-6")
    play.app.wait()
    assert play.status
    assert f"{play.status} Play my line: 3 tiles" in below(play, rack)


def test_what_is_said_of_the_longest_train_follows_the_language():
    _, play, rack = seated(hands=["8-1 2-1 2-2 8-3 7-6", HANDS[1]])
    rack.find_longest()
    play.app.wait()
    assert "None of your tiles fits your train." in below(play, rack)
    speak("es")
    assert "Ninguna" in below(play, rack)


def below(play, rack):
    return plain(flatten(bottom(play, rack)))


def test_a_line_is_hidden_with_its_hand():
    _, play, rack = seated(("human", "human"))

    def act(action, *arguments):
        action(*arguments)
        play.app.wait()

    act(play.uncover)
    rack.switch()
    rack.tap("8-3")
    act(play.move, "9-7 T0")
    assert (play.phase(), rack.planning, rack.plan().tiles) == ("covered", False, [])
    act(play.uncover)
    assert not re.search("8-3", flatten(rack.render()))
    act(play.move, "9-4 T1")
    act(play.uncover)
    assert rack.plan().tiles == ["8-3"]


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("9-1 T0, 9-4 T1", "played 9-4 on their own train, leaving 4."),
        ("9-1 T0, 9-4 T1, 4-4 T1", "has one tile left."),
        ("9-1 T0, 9-4 T1, 4-4 T1, draw, pass", "'s train is open to all. Open to you."),
        ("9-1 T0, 9-4 T1, 4-4 T1, draw, pass", "Cover the double 4-4."),
        ("9-1 T0, 9-4 T1, pass", "finished their opening."),
        ("9-1 T0", "You played 9-1 on your train, leaving 1."),
    ],
)
def test_what_is_announced(moves, said):
    Device()
    match = dealt(["9-1 4-2 9-3", "9-4 4-4 5-5"], moves.split(", "))
    state = state_for(Table(match, (Player("human"), Player("casual"))), 0)
    assert said in sentences.announcement(state, state, state["log"][-1])


def test_a_double_left_in_an_opening_is_said_to_wait():
    Device()
    match = dealt(["9-1 1-1 8-3", "9-4 4-1 5-5"], ["9-1 T0", "1-1 T0", "draw"])
    match = match.play(match.legal_moves()[-1])
    state = state_for(Table(match, (Player("casual"), Player("human"))), 1)
    assert sentences.news(state).endswith("passed. The double waits until everyone has opened.")
    board = TrainsBoard().render(state["hub"], state["log"], 1, 0, lambda _: Row("", ""))
    assert "Double waits" in board.text
    assert "Double to cover" not in board.text
