import pytest

import doublesix
from doublesix.rules import rules_for
from doublesix.shuffle import round_key, seal_of
from doublesix.tiles import Tile, count_pips


def test_presets_are_as_released():
    table = {
        preset: (
            [rules.hand for rules in by_seats.values()],
            *{(r.lead, r.reserve, r.subtract, r.target) for r in by_seats.values()},
        )
        for preset, by_seats in doublesix.PRESETS.items()
    }
    assert table == {
        "block": ([7, 5, 5], ("highest", "all", False, 100)),
        "draw": ([7, 5, 5], ("highest", 0, False, 100)),
        "block-61": ([7, 5, 5], ("rotating", "all", True, 61)),
        "draw-61": ([7, 6, 6], ("rotating", 2, True, 61)),
        "all-fives": ([7, 5, 5], ("rotating", 0, False, 200)),
        "matador": ([7, 7, 7], ("rotating", 0, True, 100)),
        "partners": ([7], ("highest-then-rotating", "all", False, 100)),
        "federation": ([7], ("rotating", "all", False, 200)),
        "dominican": ([7], ("winner", "all", False, 200)),
        "puerto-rican": ([7], ("winner", "all", False, 500)),
        "cuban": ([10], ("winning-side", "all", False, 100)),
        "jamaican": ([7], ("winning-side", "all", False, 6)),
        "cut-throat": ([7], ("winner", "all", False, 6)),
        "fives-and-threes": ([7, 5, 5], ("rotating", "all", False, 61)),
        "mexican-train": ([15, 15, 15, 12, 12, 10, 10], ("rotating", 0, False, 0)),
        "mexican-train-9": ([12, 11, 10, 7, 7, 7, 6], ("rotating", 0, False, 0)),
        "brazilian": ([6], ("winner", "all", False, 6)),
        "bones": ([7, 7, 7], ("winner", 0, False, 150)),
        "chicken-foot": ([7, 7, 7, 7, 7, 6, 5], ("rotating", 0, False, 0)),
    }


@pytest.mark.parametrize(
    ("preset", "seats", "options", "reason"),
    [
        ("partners", 2, {}, "played at 4 seats"),
        ("block", 5, {}, "2 or 3 or 4 seats"),
        ("chess", 2, {}, "not a game"),
        ("draw", 3, {"hand": 10}, "more than the set's 28"),
        ("draw", 2, {"hand": 0}, "at least one tile"),
        ("draw", 2, {"reserve": 15}, "boneyard of 14"),
        ("draw-61", 4, {"hand": 7}, "boneyard of 0"),
        ("draw", 2, {"target": 0}, "1 to 10000"),
        ("draw", 2, {"target": 10_001}, "1 to 10000"),
        ("draw", 2, {"target": True}, "whole number"),
        ("draw", 2, {"target": 1.5}, "whole number"),
        ("draw", 2, {"lead": "loser"}, "highest, rotating"),
        ("draw", 2, {"subtract": "maybe"}, "true or false"),
        ("draw", 2, {"fives": True}, "not a house rule"),
        ("draw", 2, {"spinner": True}, "only All Fives has a spinner"),
        ("all-fives", 3, {"partners": True}, "partners need 4 seats"),
        ("draw", 2, {"blocked": "me"}, "one of side, hand, blocker"),
        ("dominican", 4, {"capicua": -1}, "capicua must be 0 to"),
        ("cut-throat", 4, {"lead": "winning-side"}, "needs partners"),
        ("dominican", 4, {"partners": False}, "salida .* needs partners"),
        ("block", 3, {"corrido": 25}, "needs 4 seats"),
        ("draw", 4, {"corrido": 25}, "does not go with drawing"),
        ("federation", 4, {"subtract": True}, "both counted and subtracted"),
        ("jamaican", 4, {"capicua": 25}, "does not go with a tally of rounds"),
        ("jamaican", 4, {"tally": "points"}, "key .* needs a tally of rounds"),
        ("all-fives", 2, {"capicua": 25}, "capicua cannot be changed"),
        ("matador", 2, {"tally": "rounds"}, "tally cannot be changed"),
        ("jamaican", 4, {"target": 7}, "at most 6"),
        ("fives-and-threes", 2, {"lead": "winner"}, "no winner to lead"),
        ("fives-and-threes", 2, {"count": "all"}, "takes no count"),
        ("cuban", 4, {"reserve": 2}, "takes no reserve"),
        (
            "mexican-train",
            4,
            {"target": 100},
            "takes hand, rounds, blank, opening, clockwise; not target",
        ),
        ("mexican-train", 4, {"rounds": 0}, "rounds must be 1 to"),
        ("mexican-train", 7, {"hand": 13}, "more than the set's 90"),
        ("mexican-train-9", 9, {}, "7 or 8 seats"),
        ("chicken-foot", 4, {"arms": 5}, "4 or 6 arms"),
        ("chicken-foot", 4, {"opening": "single"}, "arms, clockwise; not opening"),
        ("mexican-train", 4, {"arms": 6}, "not arms"),
        ("dominican", 4, {"finishes": "graded"}, "finishes .* needs a tally of rounds"),
        ("cuban", 4, {"ties": "ignore"}, "ties .* needs a tally of rounds"),
        ("brazilian", 4, {"key": True}, "only with plain finishes"),
        ("draw", 2, {"entry": 10}, "only All Fives"),
        ("bones", 2, {"entry": 101}, "0 to 100"),
        ("bones", 2, {"hand": 1, "entry": 15}, "nobody could get in"),
        ("draw", 2, {"blank": 50}, "takes target, hand, .*; not blank"),
        ("cuban", 4, {"hand": 14}, "more than the set's 55"),
    ],
)
def test_nonsense_is_refused_with_the_reason(preset, seats, options, reason):
    with pytest.raises(doublesix.RulesError, match=reason):
        rules_for(preset, seats, options)


def test_the_way_round_is_recorded_but_is_no_part_of_a_tables_identity():
    match = doublesix.new_match("dominican", 4, "a", {"clockwise": "yes"})
    assert doublesix.to_record(match)["options"] == {"clockwise": True}
    assert {match.rules} == {doublesix.PRESETS["dominican"][4]}


def test_house_rules_read_the_same_from_a_link():
    typed = {"target": " 50", "hand": "6", "lead": "Rotating", "reserve": "ALL", "subtract": "yes"}
    clean = {"target": 50, "hand": 6, "lead": "rotating", "reserve": "all", "subtract": True}
    assert rules_for("draw", 2, typed) == rules_for("draw", 2, clean) != rules_for("draw", 2)


@pytest.mark.parametrize(("preset", "points"), [("block", 42), ("block-61", 38), ("all-fives", 40)])
def test_a_blocked_round_subtracts_once_and_rounds_once(preset, points):
    hands = [[Tile(3, 1)], [Tile(6, 4)], [Tile(6, 6)], [Tile(5, 5), Tile(5, 4), Tile(1, 0)]]
    award = rules_for(preset, 4).awarding.settle_counts(list(map(count_pips, hands)), None, 0)
    assert (award.side, award.points) == (0, points)


def test_the_key_and_seal_are_fixed():
    key = round_key("example", 2)
    assert key == "1724ae4da7a95fbc4eef9d3c700386d71bfc3abd1a7891ba323897a00d842a7f"
    assert seal_of(key) == "ccc3369650d23c9ae39f7190209c997a199a30c4959ac754f9472ce7f9283c8f"


@pytest.mark.parametrize(
    "preset",
    [name for name, tables in doublesix.PRESETS.items() if tables[4].leading.then != "winner"],
)
def test_a_later_start_has_the_deal_and_leader_it_would_have_had(preset):
    options = {} if doublesix.PRESETS[preset][4].lowest_wins else {"target": 1000}
    match = doublesix.new_match(preset, 4, "later", options)
    while match.round.number < 4:
        match = match.play(match.legal_moves()[0]) if match.turn is not None else match.next_round()
    start = {"round": 4, "scores": match.scores}
    record = doublesix.to_record(match) | {"start": start, "rounds": [{"moves": []}]}
    assert doublesix.replay(record).round == match.round._replace(ties=0)
