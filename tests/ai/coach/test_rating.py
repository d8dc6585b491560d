import pytest

from doublesix.rules import rules_for
from doublesix_ai import LEVELS
from doublesix_ai.coach.rating import Showing, rate, scale_for, scales

SCALE = {"seats": 2, "flawless": 2020, "slope": 1420, "spread": 2000}
SCALE |= {"levels": {"gentle": 600, "casual": 1300, "master": 2000}}


def test_accuracy_is_the_share_of_the_stake_that_was_kept():
    assert Showing.of([]).accuracy is None
    assert Showing.of([(0, 0)]) == (0, 0, 0)
    assert Showing.of([(0, 3), (0, 0)]).accuracy == 100
    assert Showing.of([(1, 1), (0, 3)]).accuracy == 75
    assert Showing.of([(0.1, 1), (0, 999)]).accuracy == 99
    assert Showing.of([(8, 4)]).accuracy == 0


def test_a_rating_follows_the_share_lost_and_firms_up():
    assert rate(Showing(100, 50, 50), SCALE) == (600, 200, "gentle")
    assert rate(Showing(400, 50, 50), SCALE) == (600, 100, "gentle")
    assert rate(Showing(50, 25, 50), SCALE) == (1310, 200, "casual")
    assert rate(Showing(5, 0, 9), SCALE) == (2020, 400, "master")
    assert rate(Showing(1, 9, 3), SCALE).rating == 100
    assert rate(Showing(), SCALE) is rate(Showing(5, 0, 9), None) is None


@pytest.mark.parametrize("preset", scales())
def test_every_scale_runs_from_gentle_to_master(preset):
    levels = scales()[preset]["levels"]
    ladder = [levels[level] for level in LEVELS if level in levels]
    assert ladder == sorted(set(levels.values()))
    assert (levels["gentle"], levels["master"]) == (600, 2000)
    assert 600 < levels["casual"] < levels["sharp"] < 2000


def test_only_the_table_that_was_measured_is_rated(monkeypatch):
    monkeypatch.setitem(scales(), "draw", SCALE)
    assert scale_for("draw", rules_for("draw", 2, {"target": 50})) is SCALE
    assert scale_for("draw", rules_for("draw", 3)) is None
    assert scale_for("draw", rules_for("draw", 2, {"hand": 5})) is None
    assert scale_for("mexican-train", rules_for("mexican-train", 2)) is None
