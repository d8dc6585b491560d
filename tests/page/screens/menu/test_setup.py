import re
from random import Random
from unittest.mock import patch

import pytest

from catalogue import FIRST_LENGTH, PRESETS, QUICK, SHELF, USUAL_SEATS, VARIES
from doublesix.rules import rules_for
from doublesix_page.matches import starting
from doublesix_page.storage.choices import choices, is_typed
from doublesix_page.storage.tables import new_table, playable, rules_of, usual
from doublesix_page.ui import house_rules

OPTIONS = {"hand": 4, "reserve": 2, "target": 35}
CARDS = [card for _, cards in SHELF for card in cards]


@pytest.mark.parametrize(
    ("hook", "kept"),
    [
        ("Classic", OPTIONS),
        ("2", OPTIONS),
        ("against-gentle", OPTIONS),
        ("3", OPTIONS),
        ("length-full", {"hand": 4, "reserve": 2}),
        ("To 61", OPTIONS),
    ],
)
def test_a_tap_elsewhere_in_the_set_up_keeps_the_house_rules(visit, hook, kept):
    tab = visit()
    tab.settings.set("table", new_table("draw") | {"options": OPTIONS})
    assert tab.use("game-draw").use(hook).settings.table["options"] == kept


def test_a_form_keeps_the_quick_length_and_the_house_rules_there_and_back(visit):
    tab = visit().use("game-draw").use("rule-hand", "5").use("To 61")
    assert tab.settings.table["options"] == {"hand": 5, "target": 31}
    assert tab.use("Classic").use("play").sat_with()[2] == {"hand": 5, "target": 40}


def test_a_hand_too_large_for_four_waits_for_two(visit):
    tab = visit().use("game-draw").use("rule-hand", "10").use("4")
    assert (tab.text("open-house-rules"), tab.text("refusal")) == ("House rules", "")
    assert tab.use("2").use("play").sat_with()[2] == {"hand": 10, "target": 40}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_rule_that_a_game_offers_has_a_control_that_shows_its_value(preset):
    table = new_table(preset) | {"options": {}}
    for name in VARIES[preset]:
        value, text = usual(table)[name], house_rules.control(table, name, print).text
        if isinstance(value, bool):
            assert ("checked" in text) == value
        else:
            assert re.search(f'value="{value}" (selected|id)', text)


@pytest.mark.parametrize("game", [card[0] for card in CARDS])
def test_each_card_offers_its_own_rules_and_starts_at_its_first_length(visit, game):
    tab = visit().use("game-" + game)
    all_dealt = not rules_for(game, USUAL_SEATS[game]).boneyard
    offered = {hook.removeprefix("rule-") for hook in tab.ids() if re.match("rule-|target", hook)}
    assert offered == set(VARIES[game]) - {"partners"} - ({"reserve"} if all_dealt else set())
    assert re.search(r"about [3-7] min", tab.text("length-quick")) or "rounds" in QUICK[game]
    preset, _, options = tab.use("play").sat_with()
    assert (preset, options) == (game, FIRST_LENGTH[game])


def test_looking_at_another_game_leaves_the_large_button_and_each_card_remembers(visit):
    tab = visit().use("open-setup").use("against-steady").use("back")
    tab.use("game-matador").use("rule-hand", "5").use("back")
    assert re.search("Play Draw.*Steady", tab.text("play"))
    tab.use("game-matador").use("against-eager").use("play")
    assert tab.sat_with() == ("matador", ["human", "eager"], QUICK["matador"] | {"hand": 5})
    tab.show_menu()
    assert tab.use("game-draw").use("play").sat_with()[:2] == ("draw", ["human", "steady"])


def test_muggins_in_pairs_and_back_to_two_seats(visit):
    tab = visit().use("game-all-fives").use("Pairs").use("rule-spinner", False).use("length-full")
    levels = ["human", "gentle", "casual", "gentle"]
    assert tab.use("play").sat_with() == ("all-fives", levels, {"partners": True, "spinner": False})
    tab.show_menu()
    tab.use("open-setup").use("3").use("play")
    assert tab.sat_with() == ("all-fives", ["human", "gentle", "gentle"], {"spinner": False})


def test_a_partner_chosen_apart_stays_and_friends_give_way_to_the_computer(visit):
    tab = visit().use("game-cuban").use("level-2", "human").use("name-2", "Ana")
    tab.use("against-sharp").use("play")
    assert tab.sat_with()[1] == ["human", "sharp", "human", "sharp"]
    tab.show_menu()
    tab.use("open-setup").use("against-human")
    assert [one["name"] for one in tab.settings.table["players"]] == ["", "", "Ana", ""]
    assert tab.use("against-eager").use("play").sat_with()[1][1:] == ["eager", "casual", "eager"]


def test_a_senseless_mixture_is_refused_before_a_match_is_put_at_stake(visit):
    tab = visit().begin().move()
    tab.show_menu()
    tab.use("game-jamaican").use("target", "7")
    save, table = tab.device.document("save:match"), tab.settings.table
    assert re.search("cannot be played: .*at most 6", tab.text("refusal"))
    tab.use("play")
    assert (tab.dialog, tab.device.document("save:match"), tab.settings.table) == (
        None,
        save,
        table,
    )
    assert tab.use("usual").text("refusal") == ""


def test_a_senseless_link_says_why_and_loses_nothing(visit):
    tab = visit().begin().move()
    before = dict(tab.device.stored)
    fields = {"preset": "jamaican", "seats": "human,eager,eager,eager", "target": "7"}
    starting.follow_link(tab, list(fields.items()))
    assert re.search("cannot be played: .*6.*7", tab.wait().said())
    assert not tab.dialog
    assert tab.device.stored == before


def test_a_sound_link_with_house_rules_still_asks_before_replacing(visit):
    tab = visit().begin().move()
    starting.follow_link(tab, [["preset", "draw"], ["seats", "human,eager"], ["target", "7"]])
    tab.wait().press("Replace it")
    assert tab.wait().sat_with() == ("draw", ["human", "eager"], {"target": 7})


@pytest.mark.parametrize("typed", ["", "0", "x", "99999"])
def test_a_bad_number_is_named_once_the_player_is_done_and_on_the_menu(visit, typed):
    tab = visit().begin().move()
    tab.show_menu()
    tab.use("open-setup")
    with patch("doublesix_page.platform.browser.typing_in", lambda: "target"):
        assert tab.use("target", typed).text("refusal") == ""
    mistake = "“Play to” needs a number from 1 to 10,000."
    assert tab.use("play").text("refusal").startswith(mistake)
    assert mistake in tab.use("back").text("play")
    assert mistake in tab.use("play").text("refusal")
    assert not tab.dialog


def test_the_menus_button_refuses_a_mixture_before_it_asks_to_replace(visit):
    tab = visit().begin().move()
    tab.settings.set("table", new_table("jamaican") | {"options": {"target": 7}})
    tab.show_menu()
    tab.use("play").screen.placed()
    assert "at most 6" in tab.wait().text("refusal")
    assert (tab.dialog, tab.said()) == (None, "")


def test_a_table_of_computers_is_refused_in_place(visit):
    tab = visit().use("open-setup").use("level-0", "eager")
    assert "Every seat is a computer" in tab.text("refusal")
    assert "setup" in tab.use("play").ids()


@pytest.mark.parametrize("game", ["jamaican", "cut-throat"])
def test_six_love_comes_first_and_quick_says_that_it_is_another_game(visit, game):
    tab = visit().use("game-" + game)
    assert "not six-love" in tab.text("length-quick")
    assert tab.use("play").sat_with()[2] == {}
    tab.show_menu()
    assert "not six-love" in tab.use("open-setup").use("length-quick").use("back").text("play")


def test_how_to_play_gives_the_tables_own_figures(visit):
    shown = visit().use("game-mexican-train").use("rule-hand", "9").use("how-to-play").shown()
    assert "after 3 rounds" in shown
    assert "4 players, with 9 tiles each. 54 are left" in shown


def test_a_rule_leaves_the_form_while_it_cannot_matter(visit):
    tab = visit().use("game-draw").use("rule-reserve", "2").use("4").use("rule-hand", "7")
    assert "rule-reserve" not in tab.ids()
    assert tab.use("play").sat_with()[2] == {"hand": 7, "target": 40}
    tab.show_menu()
    assert "rule-key" not in tab.use("game-jamaican").use("rule-tally", "points").ids()
    assert tab.text("refusal") == ""


@pytest.mark.parametrize("preset", PRESETS)
def test_whatever_is_picked_from_the_forms_lists_is_a_table_that_the_host_takes(preset):
    chance = Random(preset)
    for _ in range(40):
        seats = chance.choice(list(PRESETS[preset]))
        table = {"preset": preset, "players": [{"level": "human"}] * seats, "options": {}}
        for name in chance.choices([name for name in VARIES[preset] if not is_typed(name)], k=4):
            values = choices(name, rules_of(playable(table)), usual(table))
            table["options"][name] = value = chance.choice(values)
            assert rules_of(playable(table))[name] == value
        host = rules_for(preset, seats, playable(table)["options"])
        page = rules_of(playable(table))
        assert (page["boneyard"], page["never_drawn"]) == (host.boneyard, host.never_drawn)
