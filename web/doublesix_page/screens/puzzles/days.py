"""Days, written as 2026-12-31, and runs of them. MicroPython has no `datetime`."""

_BEFORE_1970 = 719_469


def count_of(day: str) -> int:
    """The days since 1970-01-01."""
    year, month, date = [int(part) for part in day.split("-")]
    year, month = (year, month - 3) if month > 2 else (year - 1, month + 9)  # a leap day is last
    leaps = year // 4 - year // 100 + year // 400
    return 365 * year + leaps + (153 * month + 2) // 5 + date - _BEFORE_1970


def month_after(month: str, months: int) -> str:
    """A month is written as 2026-12."""
    year, number = divmod(int(month[:4]) * 12 + int(month[5:7]) - 1 + months, 12)
    return f"{year:04d}-{number + 1:02d}"


def weeks_of(month: str) -> list[list[str]]:
    """From Monday to Sunday. The days of other months are empty."""
    first = count_of(month + "-01")
    length = count_of(month_after(month, 1) + "-01") - first
    days = [""] * ((first + 3) % 7) + [f"{month}-{date + 1:02d}" for date in range(length)]
    days += [""] * (-len(days) % 7)
    return [days[start : start + 7] for start in range(0, len(days), 7)]


def is_day(text: str) -> bool:
    """A stored key may be anything."""
    return [len(part) for part in text.split("-") if part.isdigit()] == [4, 2, 2] and len(
        text
    ) == 10


def streaks(days: list[str], today: str) -> tuple[int, int]:
    """The present run and the longest. A run lasts until a whole day has been missed."""
    now, run, longest, last = count_of(today), 0, 0, -2
    for count in sorted({count_of(day) for day in days if is_day(day)}):
        if count <= now:
            run, last = run + 1 if count == last + 1 else 1, count
            longest = max(longest, run)
    return run if last >= now - 1 else 0, longest
