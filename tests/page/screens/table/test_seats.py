"""Who sits where, what they call, and what the felt shows, from the host's real states."""

import re
from xml.etree import ElementTree

import pytest

import doublesix
from device import Device, Tab, js, plain
from doublesix_ai import LEVELS
from doublesix_page.layouts import class_for
from doublesix_page.screens.table import effects
from doublesix_page.screens.table.parts.calls import call
from doublesix_page.screens.table.parts.seats import round_the_table
from doublesix_page.storage.results import summary_of
from doublesix_page.ui import markup
from doublesix_page.ui.faces import portrait
from doublesix_page.words.characters import Character, character
from doublesix_page.words.names import player_name
from doublesix_table.players import Player
from doublesix_table.state import state_for
from doublesix_table.table import Table
from staging import choices, find


def state_of(match, level="casual"):
    players = (Player("human"), *[Player(level)] * (match.rules.seats - 1))
    return state_for(Table(match, players), 0)


@pytest.fixture
def dealt(monkeypatch):
    """Sits the real table at a match."""
    Device()
    monkeypatch.setattr("doublesix_page.platform.browser.window_size", lambda: (360, 640))
    tab = Tab().begin()

    def view(match):
        state = state_of(match)
        return class_for(state, "view")(tab, tab.screen.connection, state)

    return view


@pytest.mark.parametrize("level", LEVELS)
def test_a_full_table_of_one_level_has_a_name_and_a_marked_face_for_each(level):
    state = state_of(doublesix.new_match("mexican-train", 8, "abc"), level)
    cast = [character(state, seat) for seat in range(1, 8)]
    assert [player_name(state, seat) for seat in range(1, 8)] == [who.name for who in cast]
    assert len({who.name for who in cast}) == len({portrait(who).text for who in cast}) == 7
    for who in cast:
        face = ElementTree.fromstring(portrait(who).text)
        assert face.get("aria-label") == f"Computer, {level.capitalize()}"
    assert character(state, 0) is None


def test_no_two_levels_share_an_animal():
    regulars = [Character(level, place) for level in LEVELS for place in range(3)]
    assert len({who.animal for who in regulars}) == 3 * len(LEVELS)


def test_the_same_character_comes_back():
    first, second = (state_of(doublesix.new_match("draw", 2, seed)) for seed in "ab")
    plan = {"preset": "draw", "players": [{"level": "human"}, {"level": "casual"}]}
    assert player_name(first, 1) == player_name(second, 1) == character(plan, 1).name == "Lola"
    assert player_name(summary_of(first), 1) == "Lola"


@pytest.mark.parametrize(("preset", "seats"), [("draw", [2, 3, 0]), ("partners", [0, 3, 2])])
def test_the_next_seat_is_on_the_left_unless_the_turn_goes_anticlockwise(preset, seats):
    assert round_the_table(state_of(doublesix.new_match(preset, 4, "abc")), 1) == seats


def after(preset, wanted):
    """The state once seat 1 has made a move that leaves the round as `wanted`."""

    def moved(match):
        return match.play(match.legal_moves()[0])

    return state_of(moved(find(preset, 2, lambda m: m.turn == 1 and wanted(moved(m).round))))


def test_calls_can_be_turned_off_but_points_are_still_shown():
    passed = after("block", lambda played: played.history[-1].move.kind == "pass")
    assert call(passed, 1, True) in ("Pass", "I pass", "Knock, knock")
    assert call(passed, 1, False) == call(passed, 0, True) == ""
    assert call(after("block", lambda played: not played.hands[1]), 1, True) == "Domino!"
    scored = after("all-fives", lambda played: played.history[-1].points == 10)
    assert call(scored, 1, False) == "+10"


def test_the_ends_wear_their_numbers_until_ghosts_with_points_take_their_place(dealt):
    def scores(match, tile):
        moves = [move for move in match.legal_moves() if str(move) in choices(match)[tile]]
        return [match.play(move).round.history[-1].points for move in moves]

    match = find(
        "all-fives", 2, lambda m: m.turn == 0 and any(15 in scores(m, one) for one in choices(m))
    )
    table = dealt(match)
    tips = re.findall(r'id="tip-(.)"[^>]*>(\d+)<', table.felt.render().text)
    assert tips == [(end.arm, str(end.number)) for end in match.round.chain.ends]
    tile = next(one for one in choices(match) if 15 in scores(match, one))
    table.play.tap(tile)
    board = table.felt.render().text
    assert board.count('class="ghost"') == len(choices(match)[tile])
    assert board.count("data-tile") == match.round.chain.length
    assert re.findall(r'"worth">\+(\d+)', board) == [str(n) for n in scores(match, tile) if n]
    assert "It scores 15" in board


def test_the_strip_counts_what_is_neither_laid_nor_held_and_is_off_at_first(dealt):
    match = find("draw", 3, lambda m: m.turn == 0 and m.round.chain.length > 8)
    view, table = match.view(0), dealt(match)
    assert 'id="unseen"' not in table.render().text
    table.play.app.settings.set("unseen", True)
    seen = [*view.hand, *(step.move.tile for step in view.history if step.move.kind == "play")]
    strip = re.search('<div id="unseen".*?</div>', table.render().text)[0]
    assert plain(strip).split() == [str(7 - sum(n in tile for tile in seen)) for n in range(7)]


def test_the_seal_is_a_mark_that_opens_it(dealt):
    table = dealt(doublesix.new_match("draw", 2, "abc"))
    seal, shown = table.play.state["seal"], table.render().text
    assert seal not in plain(shown)
    markup.handlers[int(re.search(r'data-do="(\d+)" id="seal"', shown)[1])]()
    assert seal in table.play.app.shown()


@pytest.mark.parametrize("sound", [True, False])
@pytest.mark.parametrize("motion", [True, False])
def test_a_knock_is_heard_and_felt_only_as_the_settings_allow(dealt, monkeypatch, sound, motion):
    monkeypatch.setattr("doublesix_page.platform.browser.moving", lambda: motion)
    play = dealt(
        find("block", 2, lambda m: m.round.history and m.round.history[-1].move.kind == "pass")
    ).play
    play.app.settings.set("sound", sound)
    effects.hear(play, play.state, play.state["log"][-1])
    assert (js.glue.tone.called, js.glue.vibrate.called) == (sound, sound and motion)


@pytest.mark.parametrize("instant", [True, False])
def test_there_is_no_shuffle_at_the_instant_pace(dealt, instant):
    match = doublesix.new_match("draw", 2, "abc")
    dealt(match).play.connection.instant = instant
    assert ('id="shuffle"' in dealt(match).render().text) != instant
    assert js.glue.tone.called != instant


@pytest.mark.parametrize(
    ("preset", "seats"), [("draw", 4), ("mexican-train", 8), ("chicken-foot", 8)]
)
def test_a_laid_tile_wears_its_players_tint_and_shape_only_when_asked(dealt, preset, seats):
    match = find(preset, seats, lambda m: m.turn == 0 and m.round.layout.length > 12)
    table = dealt(match)
    assert "seat-shape" not in table.render().text
    table.play.app.settings.set("tints", True)
    shown = table.render().text
    played = {
        str(one.move.tile): one.seat for one in match.round.history if one.move.kind == "play"
    }
    worn = re.findall(r'data-tile="([\d-]+)"[^>]*>(?:<g t[^>]*>)?<g class="tinted by-(\d)', shown)
    assert len(worn) >= seats - 1
    assert all(played[tile] == int(seat) for tile, seat in worn)
    keys = dict(re.findall(r'seat-key by-(\d).*? d="M0 0(.*?)"', shown))
    assert len(set(keys.values())) == seats
    for seat, shape in re.findall(r'tinted by-(\d).*?"seat-shape" d="M[\d. ]+(.*?)"', shown):
        assert shape == keys[seat]
