import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import doublesix
from doublesix.record import MAX_BYTES, MAX_ROUNDS, ignored_keys
from doublesix.rules import HOUSE_RULES
from doublesix.tiles import TILES, tile_set

MOVES = ["3-2", "2-5 E", "3-0 W", "0-1 W", "5-4 E", "4-2 E", "1-5 W", "draw", "draw", "2-6 E"]
CLEAN = {
    "format": 1,
    "preset": "all-fives",
    "seats": 3,
    "seed": "example",
    "rounds": [{"moves": MOVES}],
}
DEAL = [str(tile) for tile in TILES]
DEAL_12 = [str(tile) for tile in tile_set(12)]
TRAINS = CLEAN | {"preset": "mexican-train", "seats": 2, "rounds": []}
ENDLESS = TRAINS | {"preset": "jamaican", "seats": 4, "options": {"hand": 1, "lead": "rotating"}}


def with_moves(*moves):
    return CLEAN | {"rounds": [{"moves": list(moves)}]}


def without(key):
    return {name: value for name, value in CLEAN.items() if name != key}


def test_typed_loosely_reads_the_same():
    typed = [
        "2|3",
        " 5:2  e ",
        "3 - 0 w",
        "1\u20130W",
        "5-4\tE",
        "4-2 e",
        "1-5 W",
        "DRAW",
        " Draw",
        "6-2 E",
    ]
    record = with_moves(*typed) | {"preset": " All-Fives", "seats": "3", "format": 1.0}
    assert doublesix.to_record(doublesix.replay(record)) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_saved_by_notepad_reads_the_same(encoding):
    record = CLEAN | {"note": "Zoë"}
    saved = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert doublesix.load_record(saved) == record


def test_a_matador_is_laid_the_way_round_it_is_written():
    deal = ["6-0", *DEAL[:6], "5-2"]
    deal += [tile for tile in DEAL if tile not in deal]
    for move, open_number in (("5-2 E", 2), ("2-5 E", 5)):
        rounds = [{"deal": deal, "leader": 0, "moves": ["6-0", move]}]
        match = doublesix.replay({"format": 1, "preset": "matador", "seats": 2, "rounds": rounds})
        assert match.round.chain.ends[1].number == open_number


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ([], "must be a JSON object"),
        (without("format"), '"format" is missing'),
        (CLEAN | {"format": 2}, "format 2 is newer"),
        (without("rounds"), '"rounds" is missing'),
        (without("seed"), 'round 1: without a "seed"'),
        (CLEAN | {"seed": "x" * 65}, "1 to 64 characters"),
        (CLEAN | {"seed": 7}, "text in quotes"),
        (CLEAN | {"seed": "\ud800"}, "half of a character"),
        (CLEAN | {"options": {"hand": 10}}, "28 tiles"),
        (CLEAN | {"start": {"scores": [0, 200, 0]}}, "below the target"),
        (CLEAN | {"start": {"scores": [0]}}, "list of 3"),
        (CLEAN | {"rounds": [{"moves": []}] * (MAX_ROUNDS + 1)}, "limit is 5,000"),
        (CLEAN | {"rounds": [{"moves": []}] * 2}, "round 2: the round before is unfinished"),
        (CLEAN | {"rounds": [{"moves": [], "leader": 3}]}, "round 1: the leader must be a seat"),
        (CLEAN | {"rounds": [{"moves": [], "deal": DEAL[1:] + DEAL[1:2]}]}, "lacks 0-0"),
        (CLEAN | {"rounds": [{"moves": [], "deal": ["draw"]}]}, "not a tile"),
        (with_moves(*["pass"] * 2001), "limit is 2,000"),
        (with_moves("3-2", "7-2 E"), "round 1, move 2: '7-2 E' is not a move"),
        (with_moves("3-2", None), "round 1, move 2: None is not a move"),
        (with_moves("draw"), r"round 1, move 1 \(draw\): the round opens with a lead"),
        (with_moves("3-2 W"), "the lead goes on no arm"),
        (with_moves("3-2", "5-2"), "needs an arm"),
        (with_moves("3-2", "5-2 W"), "that end needs a 3"),
        (with_moves("3-2", "5-2 N"), "only from the spinner"),
        (with_moves("3-2", "3-2 W"), "not in the hand of seat 0, which is to move"),
        (with_moves(*MOVES[:7], "2-6 E"), 'still to move, so its "draw" may have been left out'),
        (CLEAN | {"target": 50}, "the key 'target' belongs in \"options\""),
        (CLEAN | {"Blank": 50}, "the key 'Blank' belongs in \"options\""),
        (CLEAN | {"traget": 50}, 'write "target" in "options"'),
        (CLEAN | {"Options": {}}, 'write "options"'),
        (CLEAN | {"option": "target=50"}, 'write "options"'),
        (CLEAN | {"house_rules": {"target": 50}}, 'write "options"'),
        (CLEAN | {"settings": {"target": 50}}, 'write "options"'),
        (CLEAN | {"strat": {"round": 2}}, 'write "start"'),
        (CLEAN | {"scores": [5, 0, 0]}, 'belongs in "start"'),
        (CLEAN | {"leader": 1}, 'belongs in "rounds"'),
        (CLEAN | {"start": {"score": [5, 0, 0]}}, 'write "scores"'),
        (CLEAN | {"start": {"leader": 1}}, 'belongs in "rounds"'),
        (CLEAN | {"rounds": [{"moves": [], "leeder": 1}]}, 'round 1: .* write "leader"'),
        (CLEAN | {"rounds": [{"moves": [], "seed": "b"}]}, 'round 1: .* belongs beside "preset"'),
        (without("format") | {"Format": 1}, 'write "format"'),
        (CLEAN | dict.fromkeys(map(str, range(101))), "at most 100 keys"),
        (TRAINS | {"start": {"scores": [10**4299, 0]}}, "at most 1,000,000,000"),
        (TRAINS | {"rounds": [{"moves": ["12-12"]}]}, "12-12 starts this round on the table"),
        (TRAINS | {"rounds": [{"moves": [], "deal": DEAL_12}]}, "12-12 starts this round"),
        (ENDLESS, "nobody can win"),
        (with_moves("3-2", "pass"), "may not pass"),
        (with_moves("3-2", "draw"), "may not draw"),
        (with_moves(*MOVES[:7], "pass"), "must draw"),
        (with_moves("3-2", "2-5 E") | {"options": {"target": 5}}, "move 2 .*the match is over"),
    ],
)
def test_a_bad_record_names_the_place_and_the_cause(record, message):
    with pytest.raises(doublesix.RecordError, match=message):
        doublesix.replay(record)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file is empty"),
        (b'{"moves": ["3-2", ]}', "column .*: take out the comma"),
        (b'{"seats": 2,\n}', "take out the comma"),
        (b'{"seats": 2 // two\n}', "no comments"),
        ("{\u201cseats\u201d: 2}".encode(), "straight double quotes"),
        (b"```json\n{}\n```", "backticks"),
        (b'{"format": 1,\n oops}', "line 2"),
        (b'{"seed": "\xe9"}', "save the file as UTF-8"),
        (b'{"seed": "a\nb"}', "Invalid control character$"),
        (b"[]", "JSON object"),
        (b'{"format": ' + b"9" * 5000 + b"}", "too long"),
        (b" " * (MAX_BYTES + 1), "at most 2,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_cause(data, message):
    with pytest.raises(doublesix.RecordError, match=message):
        doublesix.load_record(data)


def test_a_file_cut_short_anywhere_says_so():
    text = json.dumps(CLEAN | {"practice": True}, indent=1)
    for length in range(1, len(text)):
        with pytest.raises(doublesix.RecordError, match="before the end of the record"):
            doublesix.load_record(text[:length])


def test_remarks_are_ignored_and_named():
    remarks = {"comment": "", "site": "", "started": "9 pm", "played": "2026", "country": "Cuba"}
    record = CLEAN | remarks | {"speed": "fast", "rounds": [{"moves": MOVES, "note": 1}]}
    assert doublesix.replay(record) == doublesix.replay(CLEAN)
    assert ignored_keys(record) == sorted([*remarks, "speed", "note"])


def test_a_saved_match_that_nobody_can_win_still_opens():
    assert doublesix.replay(ENDLESS | {"ai_seed": 1, "rounds": [{"moves": []}]}).turn is not None
    with pytest.raises(doublesix.RulesError, match="nobody can win"):
        doublesix.new_match("cut-throat", 4, "a", ENDLESS["options"])


def test_a_pass_left_out_at_trains_is_named_with_its_seat():
    match = doublesix.new_match("mexican-train", 4, "example")
    while match.turn is not None:
        match = match.play(match.legal_moves()[-1])
    record, steps = doublesix.to_record(match), match.round.history
    moves = record["rounds"][0]["moves"]
    passes = [at for at in range(len(moves) - 1) if moves[at] == "pass" != moves[at + 1]]
    assert len(passes) > 5
    for at in passes:
        with pytest.raises(doublesix.RecordError, match=f'seat {steps[at].seat} .* its "pass"'):
            doublesix.replay(record | {"rounds": [{"moves": moves[:at] + moves[at + 1 :]}]})


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)
PLACES = [(key,) for key in (*CLEAN, "options", "start")]
PLACES += [("options", key) for key in HOUSE_RULES]
PLACES += [("start", "round"), ("start", "scores"), ("rounds", 0), ("rounds", 0, "moves", 1)]
PLACES += [("rounds", 0, key) for key in ("moves", "deal", "leader")]


@pytest.mark.parametrize("place", PLACES, ids=str)
@settings(max_examples=20)
@given(value=ANY_JSON)
def test_any_value_anywhere_is_replayed_or_refused_briefly(place, value):
    record = holder = json.loads(json.dumps(CLEAN | {"options": {}, "start": {}}))
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    try:
        outcome = doublesix.replay(record).preset
    except doublesix.RecordError as error:
        outcome = str(error)
    assert 0 < len(outcome) < 300


@pytest.mark.parametrize(
    ("text", "key"),
    [('{"seed": "a", "seed": "b"}', "seed"), ('{"rounds": [{"moves": [], "moves": []}]}', "moves")],
)
def test_a_repeated_key_is_refused_by_name(text, key):
    with pytest.raises(doublesix.RecordError, match=f"^the key '{key}' is given twice$"):
        doublesix.load_record(text)


@pytest.mark.parametrize("key", ["format", "preset", "seats", "seed", "options", "rounds", "start"])
def test_a_huge_value_makes_one_short_line(key):
    huge = "line\n" * 10
    for _ in range(5):
        huge = [huge] * 6
    with pytest.raises(doublesix.RecordError) as raised:
        doublesix.replay(CLEAN | {key: huge})
    assert len(str(raised.value)) < 160
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize(("played", "saved"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_a_seed_saved_in_another_normal_form_is_named_as_the_cause(played, saved):
    match = doublesix.new_match("draw", 2, unicodedata.normalize(played, "café"))
    for _ in range(6):
        match = match.play(match.legal_moves()[0])
    record = doublesix.to_record(match) | {"seed": unicodedata.normalize(saved, "café")}
    with pytest.raises(doublesix.RecordError, match=f"^round 1, move .* Unicode form {played}"):
        doublesix.replay(record)
    record["rounds"][0]["moves"].append("nonsense")
    with pytest.raises(doublesix.RecordError) as raised:
        doublesix.replay(record)
    assert "Unicode" not in str(raised.value)
