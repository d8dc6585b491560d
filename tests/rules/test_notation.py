import pytest

import doublesix
from doublesix import Move
from doublesix.notation import read_move

TRAINS = ("T0", "T1", "M")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("12-7 T0", Move("play", 12, 7, "T0")),
        (" 7 | 12t1", Move("play", 7, 12, "T1")),
        ("10:0 m", Move("play", 10, 0, "M")),
        ("13-7 T0", None),
        ("12-7 T2", None),
        ("12-7 W", None),
        ("06-3 M", None),
    ],
)
def test_a_move_is_read_for_its_set_and_its_places(text, move):
    assert read_move(text, 12, TRAINS) == move


@pytest.mark.parametrize("text", ["7-2 E", "12-7 T0", "6-3 M", "6-3 T0", "6-3 X", "\u0666-3"])
def test_what_the_double_six_line_lacks_is_unreadable(text):
    with pytest.raises(doublesix.UnreadableMoveError, match="write 6-4, 6-3 W, draw or pass"):
        doublesix.new_match("block", 2, "example").play(text)


def test_an_error_carries_its_key_beside_its_english():
    record = {"format": 1, "preset": "all-fives", "seats": 3, "seed": "example"}
    with pytest.raises(doublesix.RecordError) as raised:
        doublesix.replay(record | {"rounds": [{"moves": ["3-2", "5-2 W"]}]})
    assert raised.value.args == ("round 1, move 2 (5-2 W): that end needs a 3, and 5-2 has none",)
    cause = {"key": "needs-number", "args": {"number": 3, "tile": "5-2"}}
    assert raised.value.phrase.sent() == {
        "key": "at-named-move",
        "args": {"round": 1, "move": 2, "written": "5-2 W", "cause": cause},
    }
