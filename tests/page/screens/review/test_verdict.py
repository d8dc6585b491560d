"""The review opens on its verdict."""

import re
from unittest.mock import patch

import pytest

from device import Device, Tab, plain
from doublesix_ai import english
from doublesix_page.board.compared_moves import ComparedMoves
from doublesix_page.matches import starting
from doublesix_page.storage.form import choices_needed
from doublesix_page.ui import markup
from doublesix_page.words.formats import signed
from doublesix_page.words.phrases import phrased
from quick_grader import quick_grader  # noqa: F401 (a fixture)

pytestmark = pytest.mark.usefixtures("quick_grader")


@pytest.fixture(autouse=True)
def window():
    with patch("doublesix_page.platform.browser.window_size", return_value=(390, 844)):
        yield


@pytest.fixture(autouse=True)
def no_pauses():
    """A try is played at the pace of the settings."""
    with patch("doublesix_page.matches.local.LocalConnection.pause", return_value=0):
        yield


def opened(preset="block", levels=("human", "gentle"), **options):
    Device()
    tab = Tab().begin(preset, levels, options, seed="verdict").finish()
    tab.go("review", tab.past.load(tab.past.names()[0]), None)
    return tab


def drawn(tab):
    markup.handlers.clear()
    return tab.screen.render().text


def ghosts(tab):
    return dict(re.findall(r'id="ghost-(\w+)" data-ghost="(.*?)"', drawn(tab)))


def test_it_opens_on_the_costliest_move_and_a_button_goes_through_the_rest():
    tab = opened().wait()
    grading = tab.screen.study.grading
    lost = sum(each["loss"] for each in grading.decisions)
    assert re.search(
        rf"The tiles were \w+ \(\S+\), and your choices gave away {lost:.1f} points\.",
        plain(drawn(tab)),
    )
    slips = [each for each in grading.decisions if each["verdict"] not in ("best", "fine")]
    slips.sort(key=lambda each: -each["loss"])
    assert len({each["round"] for each in slips}) > 1
    for slip in [*slips, slips[0]]:
        assert ghosts(tab) == {"best": slip["best"], "played": slip["played"]}
        in_round = [each for each in slips if each["round"] == slip["round"]]
        assert drawn(tab).count('<g class="slip') == len(in_round)
        markup.handlers[int(re.search(r'data-do="(\d+)" id="next-mistake"', drawn(tab))[1])]()
        tab.wait()


def test_the_double_nine_keeps_its_colours():
    assert "large-set" in drawn(
        opened("cuban", ("human",) + ("gentle",) * 3, target=1, hand=2).wait()
    )
    assert "large-set" not in drawn(opened(target=1).wait())


def test_a_player_who_has_moved_on_is_left_there():
    tab = opened()
    tab.wait(lambda: tab.screen.study).screen.study.show_step(0)
    study = tab.wait().screen.study
    assert study.grading.slips()
    assert (study.frames["round"], study.step) == (1, 0)


def test_two_ghosts_never_hide_each_other():
    tab = opened("all-fives", target=60).wait()
    study, shared = tab.screen.study, 0
    for decision in study.grading.decisions:
        study.show_decision(decision)
        drawn(tab.wait())
        moves = {"best": decision["best_parts"], "played": decision["played_parts"]}
        (x, y, w, h), (u, v, p, q) = ComparedMoves(study.board.chain, moves).places
        shared += moves["best"]["arm"] == moves["played"]["arm"]
        assert min(min(x + w, u + p) - max(x, u), min(y + h, v + q) - max(y, v)) < 1.61  # margins
    assert shared


def test_rounds_are_the_currency_where_they_are_tallied():
    tab = opened("jamaican", ("human", "gentle", "gentle", "gentle"), target=4, tally="rounds")
    said = plain(drawn(tab.wait()))
    assert re.search(r"your choices gave away \d\.\d\d rounds\.", said)


@pytest.mark.parametrize(("options", "rated"), [({}, True), ({"hand": 6}, False)])
def test_a_table_with_house_rules_says_that_it_is_not_rated(options, rated):
    with patch("doublesix_page.storage.form.WIDEST_ERROR", 3000):
        said = plain(drawn(opened(**options).wait()))
    assert "Accuracy" in said
    assert ("You played like" in said, "This table is not rated yet." in said) == (rated, not rated)


def test_a_first_match_has_no_accuracy_rating_or_likeness_but_says_what_they_need():
    tab = opened("draw", target=40).wait()
    summary, said = tab.screen.study.grading.summary, plain(drawn(tab))
    assert summary["rating"][1] > 300
    assert not re.search("Accuracy|Rating|played like", said)
    needed = choices_needed("draw", summary["choices"], summary["share"])
    assert (
        f"{summary['choices']} choices counted. An accuracy or a rating needs about {needed}"
        in said
    )


def press(tab, hook):
    markup.handlers[int(re.search(rf'data-do="(\d+)"[^>]* id="{hook}"', drawn(tab))[1])]()
    return tab.wait()


def test_a_move_made_with_help_is_in_neither_accuracy_nor_what_was_given_away():
    tab = opened(target=40).wait()
    slip = tab.screen.study.grading.slips()[0]
    name = tab.past.names()[0]
    match = tab.past.load(name) | {"aided": [[slip["round"], slip["move"]]]}
    tab.store.save(name, match)
    tab.go("review", match, None)
    grading = tab.wait().screen.study.grading
    counted = [each["loss"] for each in grading.decisions if each["counted"]]
    assert len(counted) == len(grading.decisions) - 1
    assert sum(each["lost"] for each in grading.rounds.values()) == pytest.approx(sum(counted))
    assert "leaving out 1 made with help." in plain(drawn(tab))


def test_a_slip_that_was_the_choice_of_end_names_the_end():
    tab = opened("all-fives", target=150).wait()
    study = tab.screen.study
    slips = [
        each
        for each in study.grading.slips()
        if each["best_parts"]["tile"] == each["played_parts"]["tile"]
    ]
    assert slips
    for slip in slips:
        study.show_decision(slip)
        said = plain(drawn(tab.wait()))
        played, better = (
            re.search(rf"{word}: (\S+ on \D+\d?)", said)[1] for word in ("Played", "Better")
        )
        assert played != better
        assert re.search(r"Master prefers \S+ on ", said)


def test_each_candidate_shows_its_value():
    tab = opened(target=40).wait()
    listed = plain(re.search(r'id="candidates">(.*?)</ol>', drawn(tab))[1]).replace("\u2212", "-")
    for candidate in tab.screen.study.decision()["candidates"]:
        assert f"{candidate['value']:+.1f}" in listed
    assert listed.count("(played)") == 1


@pytest.mark.parametrize("preset", ["block", "draw"])
def test_there_is_no_luck_of_the_draw_without_a_draw(preset):
    tab = opened(preset, target=1).wait()
    drew = any(one["seat"] == 0 and one["move"] == "draw" for one in tab.screen.study.frames["log"])
    assert ("Draw luck" in drawn(tab)) == drew == (preset == "draw")


def test_the_only_person_is_called_you():
    Device()
    tab = Tab().begin("partners", ("human",) + ("casual",) * 3, {"target": 1}, seed="you").finish()
    suit = english.RESPECTS(numbers=[5], seat=0).sent()
    assert phrased(suit, tab.screen.state) == "leaves 5s open, your suit"
    suit = english.RESPECTS(numbers=[5], seat=2).sent()
    assert re.fullmatch(r"leaves 5s open, \w+'s suit", phrased(suit, tab.screen.state))


def test_a_try_is_compared_and_leads_back_to_its_move_even_after_a_reload():
    tab = opened().wait()
    study = tab.screen.study
    place, first = (study.frames["round"], study.step), study.frames["ending"]["gains"]
    press(tab, "try-again").move()
    tab = Tab()
    starting.resume(tab, "try")
    now = tab.wait().finish().screen.state["ending"]["gains"]
    markup.handlers.clear()
    line, _ = tab.screen.connection.epilogue()
    assert {signed(now[0] - now[1]), signed(first[0] - first[1])} == {*re.findall(r"\S?\d+", line)}
    markup.handlers[0]()
    study = tab.wait().screen.study
    assert ((study.frames["round"], study.step), study.grading.whole) == (place, True)


def test_chicken_foot_is_replayed_and_there_fewer_pips_make_a_better_try():
    tab = opened("chicken-foot", rounds=1).wait()
    study = tab.screen.study
    assert "not graded" in drawn(tab)
    assert not re.search("analyse-move|match-summary", drawn(tab))
    study.show_step(next(n for n, one in enumerate(study.frames["log"]) if one["seat"] == 0))
    own, other = study.frames["ending"]["gains"]
    assert own != other
    line, _ = press(tab, "try-again").finish().screen.connection.epilogue()
    assert line.endswith(signed(other - own) + ".")
