import json
from urllib.parse import parse_qsl, urlencode

import pytest

from doublesix_page.matches.link import rule_set_fields
from doublesix_page.storage import backup, rule_sets
from doublesix_page.ui import markup

NAME = "Abuela's <b> & co."
OPTIONS = {"target": 150, "count": "others", "capicua": 30}
KEPT = {"name": NAME, "preset": "dominican", "seats": 4, "options": OPTIONS}


def name_rules(tab, name):
    tab.use("keep-rules").markup()
    markup.handlers[0](name)


def follow(tab, fragment):
    tab.go("link:rules", parse_qsl(fragment))
    return tab


def test_rules_are_named_kept_and_chosen_again_in_one_tap(visit):
    tab = visit().use("game-draw")
    assert "keep-rules" not in tab.ids()
    name_rules(tab.use("Pairs").use("To 61").use("Classic").use("rule-hand", "6"), "  ")
    tab.press("Keep these rules")
    assert "a name first" in tab.said()
    name_rules(tab.use("Pairs"), " Sundays ")
    tab.press("Keep these rules")
    tab.close()
    assert "keep-rules" not in tab.ids()
    tab.use("2").use("To 61").use("rule-hand", "4").use("Sundays").use("play")
    levels = ["human", "gentle", "casual", "gentle"]
    assert tab.sat_with() == ("draw", levels, {"target": 40, "hand": 6, "partners": True})


def test_a_name_in_use_is_replaced_only_by_a_button_that_says_so(visit):
    tab = visit()
    rule_sets.keep(tab.store, KEPT)
    name_rules(tab.use("game-dominican").use("target", "90"), NAME)
    tab.press("Replace the rules of that name")
    assert rule_sets.all_kept(tab.store) == [KEPT | {"options": {"target": 90}}]
    tab.press("Delete")
    tab.press("Delete")
    assert "rule-sets" not in tab.ids()


def test_a_link_brings_the_set_once_agreed_to_and_replaces_none(visit):
    tab, fragment = visit(), urlencode(rule_set_fields(KEPT))
    own = KEPT | {"options": {"target": 90}}
    rule_sets.keep(tab.store, own)
    assert "Points for a capicúa: 30" in follow(tab, fragment).shown()
    assert rule_sets.all_kept(tab.store) == [own]
    for _ in range(2):
        follow(tab, fragment).press("Keep these rules")
    assert rule_sets.all_kept(tab.store) == [own, KEPT | {"name": NAME + " 2"}]
    assert "Abuela's &lt;b> &amp; co." in tab.page()
    assert tab.use("play").sat_with()[::2] == ("dominican", OPTIONS)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("rules=A&preset=draw", "no “players”"),
        ("rules=A&preset=draw&players=9", "“9” is not a known"),
        ("rules=A&preset=draw&players=2&hand=many", "“hand” is not a number"),
        ("rules=A&preset=draw&players=2&lead=me", "“me” is not a known lead"),
        ("rules=A&preset=draw&players=2&target=0", "needs a number from 1"),
        (f"rules={'A' * 31}&preset=draw&players=2", "1 to 30"),
    ],
)
def test_a_bad_link_says_why_and_keeps_nothing(visit, fragment, cause):
    tab = follow(visit(), fragment)
    assert cause in tab.said()
    assert (tab.dialog, tab.device.stored) == (None, {})


def test_sets_come_back_from_a_backup(visit):
    tab = visit()
    rule_sets.keep(tab.store, KEPT)
    texts = backup.read("".join(backup.export(tab.store)))[0]
    assert json.loads(texts["house-rules"])["sets"] == [KEPT]
