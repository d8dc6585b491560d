"""The review at the club tables, and the reasons for a partner's moves."""

import pytest

from doublesix import new_match
from doublesix_ai import choose
from doublesix_table.luck import weigh_luck
from doublesix_table.review import grade_round, motive_for
from doublesix_tools.finishing import finished


def played_by(level, preset, **options):
    match = new_match(preset, 4, "club", options)
    while match.turn is not None:
        match = match.play(choose(match.view(match.turn), level))
    return match.round


@pytest.mark.parametrize("preset", ["puerto-rican", "cuban", "jamaican", "fives-and-threes"])
def test_a_round_is_graded_in_what_its_table_pays(preset):
    played = played_by("gentle", preset, hand=3, lead="rotating")
    decisions = list(filter(None, grade_round(played, played.leader, "ABCD")))
    review = finished(weigh_luck(played, played.leader, decisions))
    own, *others = (
        played.gains[(side := played.rules.side_of(played.leader)) :] + played.gains[:side]
    )
    assert review.margin == round(own - sum(others) / len(others))
    assert decisions
    if played.rules.tallying.of_rounds:
        assert all(abs(expected) <= 2 for _, expected in review.swing)
        assert all(each.loss < 1 for each in decisions)


def test_a_partner_gives_the_reason_that_its_level_had():
    def keys(level):
        played = played_by(level, "partners")
        return {motive_for(played, n + 1, level).key for n in range(len(played.history))}

    forced = {"reason-forced-lead", "reason-must-pass", "reason-only-tile", "reason-goes-out"}
    assert keys("gentle") - forced == {"reason-at-random"}
    assert keys("eager") - forced == {"reason-greedy"}
    assert "reason-respects" in keys("casual")
