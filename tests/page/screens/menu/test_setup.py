import re

import pytest

from catalogue import PRESETS, VARIES
from device import Device, Tab
from doublesix_page.screens.menu import house_rules
from doublesix_page.screens.menu.setup import Setup
from doublesix_page.ui import markup

OPTIONS = {"hand": 4, "reserve": 2, "target": 50}


def table_of(preset, seats, options):
    players = [{"level": level, "name": ""} for level in ["human"] + ["casual"] * (seats - 1)]
    return {"preset": preset, "players": players, "options": options}


@pytest.mark.parametrize(
    ("label", "kept"), [("Classic", OPTIONS), ("2", OPTIONS), ("3", {"target": 50}), ("To 61", {})]
)
def test_tapping_what_is_already_chosen_keeps_the_house_rules(label, kept):
    Device()
    tab = Tab()
    tab.settings.set("table", table_of("draw", 2, OPTIONS))
    markup.handlers.clear()
    (number,) = re.findall(f'data-do="(\\d+)"[^>]*>{label}<', Setup(tab).render(True).text)
    markup.handlers[int(number)]()
    assert tab.settings["table"]["options"] == kept


@pytest.mark.parametrize("preset", PRESETS)
def test_every_rule_that_a_game_offers_has_a_control_that_shows_its_value(preset):
    table = table_of(preset, min(PRESETS[preset]), {})
    for name in VARIES[preset]:
        value, text = house_rules.usual(table)[name], house_rules.control(table, name, print).text
        if isinstance(value, bool):
            assert ("checked" in text) == value
        else:
            assert re.search(f'value="{value}" (selected|id)', text)
