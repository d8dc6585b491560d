from calendar import monthcalendar
from datetime import date, timedelta
from random import Random

import pytest

from device import Device, Tab
from doublesix_page.storage import days
from doublesix_page.storage.daily_log import DailyLog
from doublesix_page.storage.results import Results

SOLVED = {"solved": True}


def test_days_and_weeks_agree_with_the_standard_library():
    for year in (2026, 2028, 2100):
        for month in range(1, 13):
            day = date(year, month, 28)
            assert days.count_of(str(day)) == (day - date(1970, 1, 1)).days
            first = day.replace(day=1)
            assert days.day_before(str(first)) == str(first - timedelta(days=1))
            weeks = [[int(one[8:] or 0) for one in week] for week in days.weeks_of(str(day)[:7])]
            assert weeks == monthcalendar(year, month)


@pytest.mark.parametrize(
    ("done", "expected"),
    [
        ("", (0, 0)),
        ("2026-12-31 2027-01-01 2027-01-02 2027-01-02", (3, 3)),
        ("2026-12-31 2027-01-01", (2, 2)),  # today is not over
        ("2026-12-30 2026-12-31", (0, 2)),
        ("2026-12-29 2026-12-30 2027-01-02 2027-01-03 soon 1-2-3", (1, 2)),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(done, expected):
    Device().put("puzzles", {"format": 1, "daily": dict.fromkeys(done.split(), SOLVED)})
    log = DailyLog(Tab().store)
    assert (log.streak("2027-01-02"), log.longest_streak("2027-01-02")) == expected


@pytest.mark.parametrize("seed", range(3))
def test_moving_the_earlier_days_changes_no_streak_and_no_mark(seed):
    device, chance, store = Device(), Random(seed), Tab().store
    year = [str(date(2026, 1, 1) + timedelta(days=number)) for number in range(300)]
    deals, puzzles, run, longest = {}, {}, 0, 0
    for day in year:
        if chance.random() < 0.9:
            deals[day] = {"margin": 1}
            Results(store).note_day(day, "draw", deals[day])
        if chance.random() < 0.9:
            puzzles[day] = SOLVED
            kept = (device.document("puzzles") or {}).get("daily", {})
            store.save("puzzles", {"daily": kept | {day: SOLVED}})
        done, before = day in deals or day in puzzles, run
        run = (run + 1) * done
        longest = max(longest, run)
        if day.endswith("5"):
            DailyLog(store).move_earlier_days()
            assert DailyLog(store).streak(day) == (run if done else before)
    log = DailyLog(store)
    assert len(device.document("results")["days"]) < 100
    assert log.longest_streak(year[-1]) == longest
    assert ([*filter(log.deal_finished, year)], [*filter(log.puzzle_solved, year)]) == (
        [*deals],
        [*puzzles],
    )
