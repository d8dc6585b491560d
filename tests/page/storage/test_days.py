from calendar import monthcalendar
from datetime import date, timedelta

import pytest

import device  # noqa: F401 (the page's stand-in browser)
from doublesix_page.storage import days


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
    done = set(done.split())
    assert (days.streak(done, "2027-01-02"), days.longest_streak(done, "2027-01-02")) == expected
