"""What the record says of a table."""

from doublesix_page.kinds import Json
from doublesix_page.words import _, ngettext
from doublesix_page.words.formats import listed
from doublesix_page.words.names import LEVEL_NAMES


def scores(points: list[int]) -> str:
    return "\u2013".join([str(one) for one in points])


def streak(length: int) -> str:
    if length > 0:
        return ngettext("{count} won", "{count} won", length)
    return ngettext("{count} lost", "{count} lost", -length)


def table_line(line: Json) -> str:
    others = [
        LEVEL_NAMES[level] if level in LEVEL_NAMES else _("a person")
        for level in line["levels"][1:]
    ]
    rules = [f"{name}: {value}" for name, value in sorted(line["options"].items())]
    company = _("With {players}", players=listed(others))
    return " · ".join([_("Online")] * bool(line["group"]) + [company] + rules)
