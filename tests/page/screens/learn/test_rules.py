import pytest

from doublesix import PRESETS, RulesError
from doublesix.layouts import Chain, layout_of
from doublesix.notation import parse_move
from doublesix.rules import HOUSE_RULES, rules_for
from doublesix.rules.bonuses import PREMIOS
from doublesix_page.screens.learn.rules import explained
from doublesix_table.state import describe_rules

LINE_GAMES = [name for name in PRESETS if layout_of(PRESETS[name][4]) is Chain]


def parts_of(*tables):
    sections = explained([describe_rules(rules) for rules in tables])
    return [part for _, parts in sections for part in parts]


def told(preset, seats=4, **options):
    parts = parts_of(rules_for(preset, seats, options))
    return " ".join(part for part in parts if isinstance(part, str))


@pytest.mark.parametrize("preset", LINE_GAMES)
def test_the_pictures_are_legal_and_their_sums_right(preset):
    rules = PRESETS[preset][4]
    figures = [part for part in parts_of(rules) if isinstance(part, tuple)]
    assert figures
    for plays, caption in figures:
        chain = Chain(rules)
        for move in (parse_move(play, rules) for play in plays.split(", ")):
            assert move in chain.plays([move.tile])
            chain = chain.lay(move)
        if " = " in caption:
            assert caption.startswith(" + ".join(map(str, chain.terms)) + f" = {sum(chain.terms)}")
            assert "scores" not in caption or caption.endswith(f"scores {chain.points}.")


def test_pips_are_defined_before_they_are_used():
    text = told("draw")
    assert text.index("pips") == text.index("The dots on a tile are its pips") + 27


def test_a_game_gives_its_hands_at_every_seat_count():
    parts = parts_of(*PRESETS["matador"].values())
    assert "2 players, with 7 tiles each. 14 are left in the boneyard." in parts
    assert "4 players, with 7 tiles each. That is the whole set." in parts


@pytest.mark.parametrize(
    ("preset", "options", "said", "unsaid"),
    [
        ("draw", {}, "With no double dealt", "any tile"),
        ("partners", {}, "In round one", "no double"),
        ("partners", {"hand": 5}, "With no double dealt", "whole set"),
        ("all-fives", {}, "It may be any tile", "highest double"),
        ("all-fives", {"spinner": False}, "There is no spinner", "two more arms"),
        ("all-fives", {"partners": True}, "partners opposite", "The hand with fewest"),
        ("matador", {}, "There is no drawing", "draw by choice"),
        ("matador", {"hand": 5}, "draw by choice", "highest double"),
        ("block", {}, "If two tie for fewest, nobody scores", "takes off"),
        ("block-61", {}, "takes off their own pips", "boneyard"),
        ("draw-61", {}, "last 2 tiles cannot be drawn", "highest double"),
        ("federation", {}, "in every hand", "opponents' hands"),
        ("dominican", {"corrido": 30, "salida": 0}, "Corrido, 30", "Salida"),
        ("dominican", {}, "counts pips against the next player", " tie"),
        ("puerto-rican", {}, "adds {}, {}, {} or {}.".format(*PREMIOS.values()), "for passes"),
        ("cuban", {}, "55 tiles, one for each pair of numbers from blank to 9", "boneyard"),
        ("cuban", {}, "their partner must lead", "two hands"),
        ("jamaican", {}, "all scores go back to 0", "scores the pips"),
        (
            "jamaican",
            {"tally": "rounds", "key": False},
            "after a tie is worth at least 2",
            "back to 0",
        ),
        ("cut-throat", {}, "Going out with the key", "partner"),
        ("mexican-train", {}, "30 are left in the boneyard", "double blank"),
        ("mexican-train-9", {"opening": "single", "blank": 50}, "counts 50", "first turn"),
        ("brazilian", {}, "4 for a double whose number is at both ends", "at least 2"),
        ("brazilian", {"blocked": "blocker"}, "five doubles", " tie"),
        ("jamaican", {"finishes": "both-ends", "key": False}, "Dekabès", "cruzada"),
        ("bones", {}, "need 10 at once to get in", "after a tie is"),
        ("bones", {"entry": 0}, "houses of 50", "get in"),
        ("chicken-foot", {"arms": 6}, "needs 6 tiles", "train"),
        ("mexican-train", {}, "waits until everyone has opened", "foot"),
        ("fives-and-threes", {}, "exactly 61", "wins the round"),
    ],
)
def test_the_rules_follow_the_table(preset, options, said, unsaid):
    text = told(preset, **options)
    assert said in text
    assert unsaid not in text


def played_by(rules):
    """All that decides play, so that a house rule which does nothing here need not show."""
    award = rules.awarding
    if award.pays != "pips":
        award = award._replace(counts_all=False, subtract=False)
    if not rules.partners and award.blocked == "hand":
        award = award._replace(blocked="side")
    parts = rules.drawing, rules.leading, rules.tallying, rules.bonuses
    ties = rules.ties if award.blocked != "blocker" else ""
    values = rules.hand, rules.spinner, rules.opening, rules.blank, rules.arms, rules.finishes
    return values, ties, award, parts


@pytest.mark.parametrize("preset", PRESETS)
def test_every_house_rule_that_changes_the_game_changes_its_words(preset):
    plain, tried = PRESETS[preset][4], 0
    for name, rule in HOUSE_RULES.items():
        values = {"switch": (True, False), "number": (0, 1, 5, 6), "choice": ()}[rule.kind]
        for value in (*values, *rule.words):
            try:
                rules = rules_for(preset, 4, {name: value})
            except RulesError:
                continue
            if played_by(rules) != played_by(plain):
                assert parts_of(rules) != parts_of(plain), (name, value)
                tried += 1
    assert tried
