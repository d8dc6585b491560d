from urllib.parse import parse_qsl

import pytest

from doublesix_page.matches.link import read_link, share_fields


def read(fragment):
    return read_link(parse_qsl(fragment, keep_blank_values=True))


def test_a_link_typed_loosely_reads_the_same():
    clean = read("preset=all-fives&seats=human,casual&seed=Abc&target=50&pace=instant")
    assert read("Preset=All-Fives&seats=Human, Casual&seed=Abc&target=50 &pace=INSTANT") == clean
    assert (clean["seed"], clean["options"], clean["slot"]) == ("Abc", {"target": "50"}, "match")


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("preset=chess&seats=human,casual", "“chess” is not a known preset"),
        ("preset=draw", "no “seats”"),
        ("preset=draw&seats=human,wizard", "“wizard” is not a known player"),
        ("preset=draw&seats=human", "needs 2, 3 or 4 seats"),
        ("preset=partners&seats=human,casual", "needs 4 seats"),
        ("preset=draw&seats=casual,casual", "must be human"),
        ("preset=draw&seats=human,casual&seed=", "1 to 64"),
        ("preset=draw&seats=human,casual&pace=warp", "not a known pace"),
        ("preset=draw&seats=human,casual&targt=5", "“targt” is not a known field"),
        ("preset=draw&preset=block&seats=human,casual", "twice"),
        ("seed=" + "x" * 3000, "longer than 2000"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_link_says_what_is_wrong(fragment, cause):
    with pytest.raises(ValueError, match=cause):
        read(fragment)


def test_a_shared_link_gives_the_same_seat_and_rules_apart_from_the_match():
    players = [{"level": level} for level in ("human", "casual", "human")]
    table = {"preset": "draw", "players": players, "seed": "a&b", "options": {"subtract": True}}
    plan = read_link(share_fields(table, 2))
    assert [player["level"] for player in plan["players"]] == ["sharp", "casual", "human"]
    assert (plan["seed"], plan["options"], plan["slot"]) == ("a&b", {"subtract": "true"}, "apart")


def test_a_shared_link_seats_a_level_that_the_game_offers():
    players = [{"level": "human"}] * 2
    table = {"preset": "mexican-train", "players": players, "seed": "a", "options": {}}
    assert dict(share_fields(table, 0))["seats"] == "human,master"
