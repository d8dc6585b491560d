"""The table's behaviour, below the browser."""

import re

import pytest

from device import Device, Tab
from doublesix_page.board import tiles
from doublesix_page.matches import starting
from doublesix_page.screens.table import sentences
from doublesix_page.screens.table.keys import shortcut
from doublesix_page.screens.table.order import HandOrder
from doublesix_page.screens.table.parts import dialogs
from doublesix_page.screens.table.play import Play
from staging import choices, find, moves_by_tile, save_of


def seated(tab):
    """The real `Play`, in place of the stand-in screen's own ears."""
    screen = tab.wait().screen
    play = Play(tab, screen.connection, screen.state)
    screen.receive = play.receive
    return play


@pytest.fixture
def play():
    Device()
    return seated(Tab().begin(seed="abc", options={"hand": 14}))


def lay(play, tile):
    play.move(play.entry(tile)["best"])
    play.app.wait()


def test_a_tile_taken_back_returns_to_its_place(play):
    tile = next(entry["tile"] for entry in play.state["hand"] if entry["moves"])
    play.order.move_to(tile, 3)
    arranged = list(play.order.tiles)
    assert arranged[3] == tile
    lay(play, tile)
    assert tile not in play.order.tiles
    play.take_back()
    play.app.wait()
    assert play.order.tiles == arranged


def test_the_order_of_a_hand_outlasts_a_restart(play):
    play.order.move_to(play.order.tiles[-1], 0)
    again = Tab()
    starting.resume(again, "match")
    assert seated(again).order.tiles == play.order.tiles
    assert play.order.tiles != sorted(play.order.tiles, reverse=True)


def test_the_odds_close_as_the_match_ends(play):
    dialogs.open_odds(play)
    play.app.wait()
    assert len(play.odds) == 28 - 14 - len(play.state["log"])
    play.resign()
    play.app.wait()
    assert (play.phase(), play.app.dialog) == ("match-over", None)


def test_a_drawn_tile_joins_at_the_right_and_a_new_deal_is_sorted():
    order = HandOrder({"old:1:0": [0]}, lambda orders: None)
    dealt = ["1-0", "12-7", "9-9"]
    order.follow("new:1", 0, dealt, dealt, "numbers")
    order.follow("new:1", 0, [*dealt, "12-12"], [*dealt, "12-12"], "numbers")
    assert order.tiles == ["12-7", "9-9", "1-0", "12-12"]
    order.follow("new:2", 0, ["1-0", "12-12"], ["1-0", "12-12"], "numbers")
    assert order.tiles == ["12-12", "1-0"]


def test_an_order_names_no_tile_and_outlasts_draws_and_plays():
    device = Device()
    play = seated(Tab().begin("draw", seed="abc", options={"hand": 3}))
    while not play.state["ending"]:
        play.order.move_to(play.order.tiles[-1], 0)
        assert not re.search(r"\d-\d", str(device.document("save:match")["places"].values()))
        arranged = list(play.order.tiles)
        best = [entry["best"] for entry in play.state["hand"] if entry["moves"]]
        play.move((best + play.state["actions"])[0])
        play.app.wait()
        again = Tab()
        starting.resume(again, "match")
        play = seated(again)
        kept = [tile for tile in arranged if tile in play.order.tiles]
        assert play.order.tiles[: len(kept)] == kept
    assert any("tile" in entry for entry in play.state["log"])


def test_a_hinted_tile_that_fits_both_ends_is_played_where_it_was_hinted():
    match = find("draw", 2, lambda m: m.turn == 0 and len(choices(m)) == len(moves_by_tile(m)) == 1)
    Device().put("save:match", save_of(match, ("human", "eager")))
    tab = Tab()
    starting.resume(tab, "match")
    play = seated(tab)
    play.toggle_hint()
    tab.wait()
    hinted, made = play.hint["parts"], len(play.state["log"])
    told = sentences.hint(play.state, play.hint)
    assert told.startswith(f"{hinted['tile']}, leaving {hinted['outer']}. It ")
    play.tap(hinted["tile"])
    tab.wait()
    assert play.state["log"][made]["move"] == hinted["text"]


@pytest.mark.parametrize(
    ("key", "code", "letter"),
    [("\u0440", "KeyH", "h"), ("H", "KeyJ", "h"), ("à", "Digit0", "0"), ("+", "Equal", "+")],
)
def test_a_shortcut_is_the_latin_letter_typed_or_else_the_keys_place(key, code, letter):
    assert shortcut(key, code) == letter


def test_every_number_to_twelve_has_that_many_pips():
    assert [tiles.half(number).text.count("h.001") for number in range(13)] == list(range(13))
