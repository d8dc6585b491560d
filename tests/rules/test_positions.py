"""A position is checked against the real round that it was written from."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from doublesix import PRESETS, RecordError, new_match, view_from
from doublesix.layouts import Chain, layout_of
from doublesix.moves import NOBODY
from doublesix.position.reading import read_position
from doublesix.position.writing import to_position
from doublesix.round import highest_holder
from doublesix_ai import choose
from doublesix_ai.inference.beliefs import odds

TABLES = [
    (preset, seats, {})
    for preset, tables in PRESETS.items()
    for seats, rules in tables.items()
    if layout_of(rules) is Chain
] + [("partners", 4, {"lead": "winning-side", "hand": 5, "reserve": 2})]
HEADING = {"format": 1, "preset": "partners", "seats": 4, "seat": 0}
NO_SIXES = ["0-0", "1-0", "1-1", "2-0", "2-1", "2-2", "3-0"]
BY_MOVES = HEADING | {"hand": ["6-6", *NO_SIXES[1:]], "leader": 0, "moves": ["6-6"]}
AS_IT_LIES = HEADING | {
    "hand": ["6-2", "4-1", "3-3", "0-0", "1-0", "2-0"],
    "chain": ["3-5", "5-5", "5-6"],
    "holds": [6, 7, 6, 6],
    "lacks": [[], [5], [], []],
}


def rounds(preset, seats, options, seed):
    """The match, and every position of a round played at random that has a move to make."""
    chance, match = Random(seed), new_match(preset, seats, str(seed), options)
    if seed % 2:
        match = replace(match, round=match.round._replace(forced_lead=False))
    while match.turn is not None:
        yield match
        match = match.play(chance.choice(match.legal_moves()))


def as_it_lies(match):
    played, seat, chain = match.round, match.turn, []
    lacks = [set() for _ in played.hands]
    for before, (by, move, _) in zip(played.positions(), played.history, strict=False):
        if move.kind == "play":
            west = move.arm == "W"
            halves = (move.outer, move.inner) if west else (move.inner, move.outer)
            chain.insert(0 if west else len(chain), "{}-{}".format(*halves))
        elif move.kind == "pass":
            wanted = (played.rules.joining.wanted(end.number) for end in before.chain.ends)
            lacks[by] |= {number for number in wanted if number <= played.rules.top}
    whole = to_position(match, match.view(seat))
    return {key: whole[key] for key in ("format", "preset", "seats", "options") if key in whole} | {
        "seat": seat,
        "hand": list(map(str, played.hands[seat])),
        "chain": chain,
        "holds": list(map(len, played.hands)),
        "lacks": [sorted(numbers) for numbers in lacks],
    }


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_position_by_its_moves_is_the_seats_own_view(table):
    for seed in (0, 1):
        for made, match in enumerate(rounds(*table, seed)):
            if made % 5 == seed or not match.round.boneyard:
                view = match.view(made % table[1])
                assert view_from(json.loads(json.dumps(to_position(match, view)))) == view


@pytest.mark.parametrize(
    "table", [one for one in TABLES if not PRESETS[one[0]][one[1]].spinner], ids=str
)
def test_a_position_as_it_lies_has_the_same_moves_and_every_level_can_play_it(table):
    for match in list(rounds(*table, 2))[1::6]:
        real, position = match.view(match.turn), as_it_lies(match)
        view = view_from(position)
        assert (view.hand, view.hand_sizes) == (real.hand, real.hand_sizes)
        assert (view.boneyard, view.legal_moves()) == (real.boneyard, real.legal_moves())
        assert {step.seat for step in view.history} == {NOBODY}
        assert view_from(to_position(match, view)) == view
        assert choose(view, "casual") in real.legal_moves()
        chances = odds(view)
        for seat, (size, numbers) in enumerate(
            zip(view.hand_sizes, position["lacks"], strict=True)
        ):
            if seat != view.seat:
                assert sum(row[seat] for row in chances.values()) == pytest.approx(size)
                assert not any(row[seat] for tile, row in chances.items() if {*tile} & {*numbers})


def test_master_plays_on_from_a_position_as_it_lies():
    view = view_from(AS_IT_LIES | {"then": ["3-3 W", "6-4 E", "pass", "4-4 E"]})
    assert view.hand_sizes == (5, 6, 6, 5)
    assert not any(row[2] for tile, row in odds(view).items() if {3, 4} & {*tile})
    assert choose(view, "master") == choose(view, "steady") in view.legal_moves()
    assert choose(view_from(AS_IT_LIES), "master") in view_from(AS_IT_LIES).legal_moves()


def test_the_moves_on_offer_are_those_of_some_deal():
    """Against every deal of the hidden tiles, late in rounds of two hands of three."""
    narrowed = 0
    for seed in range(12):
        for match in rounds("block", 2, {"hand": 3}, seed):
            played = match.round
            if played.turn != 1 or len(played.history) < 2:
                continue
            unseen, laid = (
                [*played.hands[1], *played.boneyard],
                {*played.deal[3:6]} - {*played.hands[1]},
            )
            possible = set()
            for hand in combinations(unseen, len(played.hands[1])):
                rest = [tile for tile in unseen if tile not in hand]
                twin = played.redealt((*played.deal[:3], *laid, *hand, *rest))
                if played.forced_lead and highest_holder(twin.rules, twin.deal) != twin.leader:
                    continue
                for step in played.history:
                    twin = (
                        twin.play(step.move) if twin and step.move in twin.legal_moves() else None
                    )
                possible |= {*twin.legal_moves()} if twin else set()
            offered = {*read_position(to_position(match, match.view(0))).possible_moves()}
            assert {move for move in offered if move.kind == "play"} <= possible <= offered
            narrowed += len(offered) <= len(played.chain.plays(unseen))
    assert narrowed


@pytest.mark.parametrize(
    "chain",
    [["5-3", "5-5", "6-5"], ["3-5", "5-5", "6-5"], [" 3|5", "5:5 ", "5\u20136"]],
)
def test_a_chain_may_be_written_with_its_tiles_either_way_round(chain):
    assert view_from(AS_IT_LIES | {"chain": chain}) == view_from(AS_IT_LIES)


def test_numbers_may_be_in_quotes_and_remarks_are_ignored():
    typed = {"seat": "0", "holds": ["6", "7", "6", "6"], "lacks": [[], ["5"], [], []], "note": "x"}
    assert view_from(AS_IT_LIES | typed | {"preset": " Partners"}) == view_from(AS_IT_LIES)


def test_the_leader_may_be_left_out_where_only_one_seat_fits():
    unled = {key: value for key, value in BY_MOVES.items() if key != "leader"}
    assert view_from(unled) == view_from(BY_MOVES)
    with pytest.raises(RecordError, match='"leader" is missing'):
        view_from(unled | {"hand": NO_SIXES})


def test_a_matador_chain_may_have_been_led_anywhere():
    position = {"format": 1, "preset": "matador", "seats": 2, "seat": 0, "holds": [6, 5]}
    position["hand"] = ["1-1", "2-2", "3-3", "4-4", "5-5", "6-6"]
    ends = view_from(position | {"chain": ["6-1", "3-2", "5-0"]}).chain.ends
    assert [end.number for end in ends] == [6, 0]
    with pytest.raises(RecordError, match="can be turned to leave different ends"):
        view_from(position | {"chain": ["6-1", "3-2", "0-5"]})


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (
            BY_MOVES | {"moves": ["6-6", "pass", "pass", "pass"]},
            "move 4 (pass): the others all lack 6s, but 6 such tiles are unseen and none is face",
        ),
        (BY_MOVES | {"moves": ["6-6", "pass", "6-3 W", "3-3 W", "pass"]}, "move 5 (pass): a seat"),
        (BY_MOVES | {"moves": ["6-6", "6-1 W", "1-1 W"]}, "1-1 is already on the table or in"),
        (BY_MOVES | {"moves": ["6-6", "5-4 W"]}, "move 2 (5-4 W): that end needs a 6"),
        (BY_MOVES | {"moves": ["6-6", "draw"]}, "move 2 (draw): nothing is left to draw"),
        (
            BY_MOVES | {"moves": ["6-6", "pass", "6-1 W", "6-2 E", "1-0 W", "2-6 E"]},
            "move 6 (2-6 E): 6-2 is already",
        ),
        (
            BY_MOVES | {"moves": ["6-6", "pass", "6-1 W", "1-3 W", "3-0 W", "6-4 E"]},
            "move 6 (6-4 E): seat 1 cannot have 6-4",
        ),
        (BY_MOVES | {"leader": 1, "moves": ["5-5"]}, "must be led, and your 6-6 is higher"),
        (BY_MOVES | {"leader": 1, "moves": []}, "must be led, and seat 1 cannot have it"),
        (BY_MOVES | {"hand": NO_SIXES, "leader": 1, "moves": ["5-5"]}, "dealt one above 5-5"),
        (BY_MOVES | {"hand": NO_SIXES[1:]}, "a hand is dealt 7 tiles, and this has 6"),
        (BY_MOVES | {"hand": ["0-1", *NO_SIXES[1:]]}, "1-0 is given twice"),
        (BY_MOVES | {"drawn": ["5-4"]}, '"drawn" has 5-4, but no move draws it'),
        (BY_MOVES | {"seat": 4}, '"seat" must be a seat from 0 to 3'),
        (BY_MOVES | {"holds": [7, 7, 7, 7]}, '"holds" goes only with "chain"'),
        (BY_MOVES | {"moves": ["pass"] * 2001}, "the limit is 2,000"),
        (BY_MOVES | {"target": 50}, "options"),
        (BY_MOVES | {"preset": "mexican-train"}, "only for games played in a line"),
        (AS_IT_LIES | {"moves": []}, '"moves" does not go with "chain"'),
        (BY_MOVES | {"draw": []}, "drawn"),
        (AS_IT_LIES | {"chain": ["3-5", "5-5", "4-6"]}, "4-6 cannot follow 5-5"),
        (AS_IT_LIES | {"chain": ["3-5", "5-2", "2-6"]}, "6-2 is given twice"),
        (AS_IT_LIES | {"holds": [6, 7, 7, 6]}, "come to 29 tiles, but at most 28"),
        (AS_IT_LIES | {"holds": [6, 6, 6, 6]}, "come to 27 tiles, but 28 were dealt"),
        (AS_IT_LIES | {"holds": [6, 8, 6, 5]}, "too few have been drawn for one to have 8"),
        (AS_IT_LIES | {"holds": [7, 6, 6, 6]}, '"holds" gives 7 for a hand of 6'),
        (AS_IT_LIES | {"holds": [6, 7]}, "an entry for each of 4 seats"),
        (AS_IT_LIES | {"lacks": [[6], [], [], []]}, "gives 6 for a hand that holds 6-2"),
        (AS_IT_LIES | {"lacks": [[], [7], [], []]}, "numbers from 0 to 6"),
        (AS_IT_LIES | {"lacks": [[], [5], [5], [5]]}, "the others all lack 5s, but 4 such tiles"),
        (AS_IT_LIES | {"lacks": [[], [3, 4, 5, 6], [], []]}, "seat 1 holds 7 tiles, but"),
        (AS_IT_LIES | {"preset": "all-fives"}, "more than two ends"),
        ([], "a position must be a JSON object"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(position, cause):
    with pytest.raises(RecordError) as refusal:
        view_from(position)
    assert cause in str(refusal.value)


def test_a_finished_round_has_no_view():
    with pytest.raises(RecordError, match="the round is over"):
        view_from(BY_MOVES | {"options": {"hand": 1}, "hand": ["6-6"]})


@pytest.mark.parametrize("position", [BY_MOVES, AS_IT_LIES])
def test_any_value_in_any_place_is_read_or_refused(position):
    odd = [None, True, -1, 10**30, 1.5, "", "x", [], [None], [[]], [[None]] * 4, {}, {"a": 1}]
    for key in [*position, "drawn", "then", "after_ties", "forced_lead", "start", "options"]:
        for value in odd:
            with suppress(RecordError):
                assert view_from(position | {key: value}).seat in range(4)
