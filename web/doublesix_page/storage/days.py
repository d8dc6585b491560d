"""Days, written as 2026-12-31. MicroPython has no `datetime`."""

_BEFORE_1970 = 719_469
_DATE_BEFORE = {f"{date + 1:02d}": f"{date:02d}" for date in range(1, 31)}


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
    year, month, date = text[:4], text[5:7], text[8:]
    digits = len(text) == 10 and text[4] + text[7] == "--" and (year + month + date).isdigit()
    return digits and "01" <= month <= "12" and "01" <= date <= "31"


def day_before(day: str) -> str:
    date = _DATE_BEFORE.get(day[8:])
    if date:
        return day[:8] + date
    month = month_after(day[:7], -1)
    return f"{month}-{count_of(day) - count_of(month + '-01')}"
