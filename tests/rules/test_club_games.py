"""Points of the partnership games that the worked cases leave open."""

import pytest

import doublesix
from doublesix.layouts import Chain
from doublesix.notation import parse_move
from doublesix.rules import rules_for


def later(preset, entry, scores=(0, 0)):
    start = {"round": 3, "scores": list(scores)}
    record = {"format": 1, "preset": preset, "seats": 4, "seed": "later", "start": start}
    return doublesix.replay(record | {"rounds": [{"moves": []} | entry]})


@pytest.mark.parametrize(
    ("blocked", "counts", "blocker", "winner"),
    [
        ("side", [9, 2, 1, 9], 0, 2),
        ("side", [5, 9, 5, 9], 1, 2),
        ("side", [5, 9, 5, 9], 0, 0),
        ("side", [1, 5, 9, 5], 0, None),
        ("hand", [1, 3, 40, 3], 1, 0),
        ("hand", [3, 9, 3, 9], 2, 2),
        ("hand", [3, 3, 9, 20], 0, None),
        ("blocker", [9, 8, 1, 30], 0, 1),
        ("blocker", [8, 1, 1, 8], 3, 3),
    ],
)
def test_who_wins_a_block(blocked, counts, blocker, winner):
    awarding = rules_for("partners", 4, {"blocked": blocked}).awarding
    assert awarding.settle_counts(counts, None, blocker).winner == winner


def test_an_award_is_never_below_nothing():
    awarding = rules_for("partners", 4, {"blocked": "hand", "subtract": True}).awarding
    assert awarding.settle_counts([1, 3, 40, 3], None, 0).points == 0


def test_a_later_start_opens_with_the_highest_tile_unless_it_names_a_leader():
    forced = later("jamaican", {})
    assert list(map(str, forced.legal_moves())) == ["6-6"]
    free = later("jamaican", {"leader": forced.turn})
    assert len(free.legal_moves()) == 8
    for match in (forced, free):
        assert doublesix.replay(doublesix.to_record(match)) == match


def test_a_start_that_would_have_been_reset_is_refused():
    with pytest.raises(doublesix.RecordError, match="gone back to 0"):
        later("jamaican", {}, scores=(3, 1))


def test_a_salida_follows_a_lead_that_was_passed_to_the_partner():
    def bonuses(seed):
        options = {"lead": "winning-side"}
        rounds = [{"leader": 0, "moves": ["pass"]}]
        record = {"format": 1, "preset": "dominican", "seats": 4, "seed": str(seed)}
        match = doublesix.replay(
            record | {"options": options, "start": {"round": 2}, "rounds": rounds}
        )
        for _ in range(3):
            match = match.play(match.legal_moves()[0])
        kinds = [step.move.kind for step in match.round.history]
        return kinds == ["pass", "play", "pass", "play"], match.round.bonuses

    assert set(map(bonuses, range(150))) == {(False, ()), (True, (("salida", 0, 25, 4),))}


def test_in_muggins_a_double_counts_twice_and_opens_nothing():
    chain, counts = Chain(rules_for("all-fives", 2, {"spinner": False})), []
    for play in ("5-5", "5-0 W", "5-3 E", "3-3 E"):
        chain = chain.lay(parse_move(play, chain.rules))
        counts.append(sum(chain.terms))
    assert (counts, len(chain.ends)) == ([10, 10, 3, 6], 2)
