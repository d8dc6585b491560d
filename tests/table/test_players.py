import pytest

from doublesix import RecordError
from doublesix_table.players import Player, checked_name, read_players, shown_names


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (["human", "casual", "casual", "casual"], ["Player 1", "Casual 1", "Casual 2", "Casual 3"]),
        (["human Ann", "human Ann", "human Ann 1"], ["Ann 2", "Ann 3", "Ann 1"]),
        (["human Sharp", "sharp", "master"], ["Sharp 1", "Sharp 2", "Master"]),
        (["eager"] * 8, [f"Eager {number}" for number in range(1, 9)]),
    ],
)
def test_namesakes_are_numbered_since_sides_are_lettered(players, names):
    assert shown_names([Player(*player.split(" ", 1)) for player in players]) == names


@pytest.mark.parametrize(
    "name", ["\u200b", "\u200d \u2060", "\ufeff\u00ad", "\u3164", "\u2800", "\ufe0f\u034f"]
)
def test_a_name_that_cannot_be_seen_gives_way_to_the_seats_own(name):
    assert shown_names(read_players([{"level": "human", "name": name}], 1)) == ["Player 1"]


@pytest.mark.parametrize(
    "name", ["👩\u200d👩\u200d👧", "\u0645\u06cc\u200c\u0631", "Zoe\u0308", "."]
)
def test_joiners_and_marks_stay_in_a_name(name):
    assert checked_name(name) == name


def test_a_nul_is_refused():
    with pytest.raises(RecordError, match="control characters"):
        checked_name("Ann\0")
