import re

from catalogue import SHELF
from device import Device, Tab
from doublesix_page.storage.tables import new_table


def test_learn_has_your_game_first_then_the_shelf_with_forms_inside_their_game():
    Device()
    tab = Tab()
    tab.settings.set("table", new_table("block-61"))
    games = re.findall('id="learn-(.*?)"', tab.go("learn").render().text)
    shelved = [card[0] for _, cards in SHELF for card in cards]
    assert games == ["block"] + [game for game in shelved if game != "block"]
    tab.go("how-to-play", "block")
    assert "first to 100" in tab.shown()
    tab.press("To 61")
    assert "first to 61" in tab.shown()
