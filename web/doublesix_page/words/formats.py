"""Lists, numbers and dates, as the language in use writes them."""

import json

from doublesix_page.type_names import Iterable

from . import language


def listed(parts: Iterable[object], kind: str = "conjunction") -> str:
    """`a, b and c`. A "disjunction" ends `or c`, and a "unit" is `a, b, c` in English."""
    texts = [str(part) for part in parts]
    if len(texts) < 2:
        return "".join(texts)
    return language.intl.list(json.dumps(texts), kind)


def number(value: float, decimals: int = 0) -> str:
    return language.intl.number(float(value), decimals)


def signed(value: float | None, decimals: int = 0) -> str:
    if value is None:
        return "…"
    steps = round(value * 10**decimals)
    sign = "+" if steps > 0 else "\u2212" if steps else ""
    return sign + number(abs(steps) / 10**decimals, decimals)


def percent(share: float | None) -> str:
    """Never rounds a chance into a certainty."""
    if share is None:
        return "\u2013"
    whole = round(share * 100) if share in (0, 1) else max(1, min(round(share * 100), 99))
    return language.intl.percent(whole / 100)


def date(day: str) -> str:
    """A day given as 2026-12-31."""
    return language.intl.date(day)


def month(month: str) -> str:
    """A month given as 2026-12."""
    return language.intl.month(month + "-01")


def weekday(day: str) -> str:
    return language.intl.weekday(day)


def capitalised(text: str) -> str:
    """MicroPython's own `upper` knows no accents."""
    return f"{language.intl.upper(text[:1])}{text[1:]}"


def sentence(clause: str) -> str:
    return capitalised(clause) + "."
