import re
from unittest.mock import patch

import pytest

from catalogue import PRESETS, QUICK, SHELF, VARIES
from doublesix_page.matches import starting
from doublesix_page.storage.tables import new_table, usual
from doublesix_page.ui import house_rules

OPTIONS = {"hand": 4, "reserve": 2, "target": 35}
CARDS = [card for _, cards in SHELF for card in cards]


@pytest.mark.parametrize(
    ("hook", "kept"),
    [
        ("Classic", OPTIONS),
        ("2", OPTIONS),
        ("against-gentle", OPTIONS),
        ("3", {"target": 35}),
        ("length-full", {"hand": 4, "reserve": 2}),
        ("To 61", {}),
    ],
)
def test_tapping_what_is_already_chosen_keeps_the_house_rules(visit, hook, kept):
    tab = visit()
    tab.settings.set("table", new_table("draw") | {"options": OPTIONS})
    assert tab.use("game-draw").use(hook).settings.table["options"] == kept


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
def test_each_card_offers_its_own_rules_and_starts_a_quick_match(visit, game):
    tab = visit().use("game-" + game)
    offered = {hook.removeprefix("rule-") for hook in tab.ids() if re.match("rule-|target", hook)}
    assert offered == set(VARIES[game]) - {"partners"}
    assert re.search(r"about [3-7] min", tab.text("length-quick")) or "rounds" in QUICK[game]
    preset, _, options = tab.use("play").sat_with()
    assert (preset, options) == (game, QUICK[game])


def test_looking_at_another_game_leaves_the_large_button_and_each_card_remembers(visit):
    tab = visit().use("open-setup").use("against-steady").use("back")
    tab.use("game-matador").use("rule-hand", "5").use("back")
    assert re.search("Play Draw.* hard", tab.text("play"))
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
    tab.use("game-jamaican").use("rule-tally", "points")
    save, table = tab.device.document("save:match"), tab.settings.table
    assert re.search("cannot be played: .*key.* rounds", tab.text("refusal"))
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
    tab.press("Replace it")
    assert re.search("cannot be played: .*6.*7", tab.wait().said())
    assert tab.device.stored == before


def test_the_target_is_judged_only_when_the_player_is_done(visit):
    tab = visit().use("open-setup")
    with patch("doublesix_page.platform.browser.typing_in", lambda: "target"):
        assert "20" in tab.use("rule-reserve", "20").text("refusal")  # the focus may stay behind
        assert tab.use("rule-reserve", "0").text("refusal") == ""
        assert tab.use("target", "00").text("refusal") == ""
    tab.screen.placed()
    assert "target" in tab.wait().text("refusal")
