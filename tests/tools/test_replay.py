import json

import pytest

import doublesix
from doublesix.record import MAX_BYTES
from doublesix_table.scoring import unwritten
from doublesix_tools.cli import main
from doublesix_tools.replay import award_lines, read_record
from endings import earned, first

RECORD = {
    "format": 1,
    "preset": "all-fives",
    "seats": 3,
    "seed": "example",
    "rounds": [{"moves": ["3-2"]}],
}
PRINTED = """all-fives, 3 seats, to 200

Round 1
   1. seat 2  3-2    +5
  Score: seat 0: 0, seat 1: 0, seat 2: 5

Unfinished: seat 0 is to move
"""


@pytest.fixture
def replayed(tmp_path, capsys):
    def replayed(contents):
        path = tmp_path / "match.json"
        path.write_bytes(contents if isinstance(contents, bytes) else json.dumps(contents).encode())
        return main(["replay", str(path)]), *capsys.readouterr()

    return replayed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_prints_the_same_however_notepad_saved_it(replayed, encoding):
    text = json.dumps(RECORD, indent=2).replace("\n", "\r\n")
    assert replayed(text.encode(encoding)) == (0, PRINTED, "")


def test_a_loosely_typed_record_prints_as_a_clean_one(replayed):
    loose = RECORD | {"preset": " All-Fives", "seats": "3", "rounds": [{"moves": [" 2|3 "]}]}
    assert replayed(loose) == (0, PRINTED, "")


@pytest.mark.parametrize("preset", doublesix.PRESETS)
def test_a_whole_match_prints_every_move_and_its_winner(replayed, preset):
    usual = doublesix.PRESETS[preset][4]
    short = (
        {"rounds": 2} if usual.lowest_wins else {"target": 2 if usual.tallying.of_rounds else 40}
    )
    match = doublesix.new_match(preset, 4, "whole", short)
    while match.winner is None:
        match = match.next_round() if match.turn is None else match.play(match.legal_moves()[0])
    status, printed, _ = replayed(doublesix.to_record(match))
    winner = f"seats {match.winner} and {match.winner + 2}"
    assert status == 0
    assert printed.count(". seat ") == sum(len(played.history) for played in match.rounds)
    assert printed.endswith(f"Won by {winner if usual.partners else f'seat {match.winner}'}\n")


@pytest.mark.parametrize(
    ("preset", "hands", "out", "expected"),
    [
        ("draw", [[], [(6, 5)]], 0, "11 to seat 0"),
        ("all-fives", [[(6, 5)], [], [(2, 0)]], 1, "15 to seat 1 (11 + 2, to the nearest five)"),
        ("block-61", [[(6, 5)], [(2, 1)]], None, "8 to seat 1 (11 - 3)"),
        ("block", [[(3, 0)], [(2, 1)]], None, "The lowest count is shared, so nobody scores"),
    ],
)
def test_an_award_shows_its_sum(preset, hands, out, expected):
    rules = doublesix.PRESETS[preset][len(hands)]
    tiles = [[doublesix.Tile.of(*halves) for halves in hand] for hand in hands]
    assert (
        list(
            award_lines(
                rules, rules.awarding.settle_counts(list(map(rules.awarding.held, tiles)), out, 0)
            )
        )[-1]
        == expected
    )


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "the file is empty"),
        (b"[]", "must be a JSON object"),
        (b'{"seed": "\xe9"}', "save the file as UTF-8"),
        (RECORD | {"format": 2}, "newer than this release"),
        (RECORD | {"rounds": [{"moves": ["3-2", "3-2 W"]}]}, "round 1, move 2 (3-2 W)"),
    ],
)
def test_a_bad_record_prints_its_cause_and_nothing_else(replayed, contents, cause):
    status, printed, complaint = replayed(contents)
    assert (status, printed) == (1, "")
    assert cause in complaint
    assert complaint.count("\n") == 1


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "padded.json"
    path.write_bytes(json.dumps(RECORD).encode().ljust(MAX_BYTES))
    assert read_record(path) == RECORD
    path.write_bytes(json.dumps(RECORD).encode().ljust(MAX_BYTES + 1))
    with pytest.raises(doublesix.RecordError, match="at most 2,000,000 bytes"):
        read_record(path)


@pytest.mark.parametrize(
    ("seat", "line"), [(0, "Seat 0 resigned. Won by seat 2"), (2, "Seat 2 resigned. Tied")]
)
def test_a_resigned_match_says_who_resigned(replayed, seat, line):
    assert replayed(RECORD | {"resigned": seat})[1].splitlines()[-1] == line


def test_a_game_of_one_round_is_finished_with_it(replayed):
    match = doublesix.new_match("block", 2, "example")
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
    winner = match.scores.index(max(match.scores))
    printed = replayed(doublesix.to_record(match) | {"one_round": True})[1]
    assert printed.endswith(f"\nWon by seat {winner}\n")


@pytest.mark.parametrize(
    ("preset", "wanted", "lines"),
    [
        (
            "dominican",
            lambda played: played.award.out is None and earned(played) == ["corrido"],
            ["blocked it with", "(corrido)\n", "({pips[0]} + {pips[1]})"],
        ),
        (
            "jamaican",
            lambda played: played.wiped and played.history[0].move.kind == "pass",
            ["pass   (the lead)", "so all go back to 0\n  Score: seats 0 and 2: 0, seats 1"],
        ),
        ("cuban", lambda played: played.award.out is None, ["has the lightest hand"]),
        ("fives-and-threes", unwritten, ["would pass the target)"]),
    ],
)
def test_bonuses_resets_and_overshoots_are_printed(replayed, preset, wanted, lines):
    match = first(preset, 4, wanted)
    _, printed, _ = replayed(doublesix.to_record(match))
    pips = match.round.award and match.round.award.pips
    assert [line for line in lines if line.format(pips=pips) not in printed] == []
