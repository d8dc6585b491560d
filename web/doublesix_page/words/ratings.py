"""What stands in for a rating that would not mean anything yet."""

from . import ngettext


def more_choices(count: int, rated: bool = True) -> str:
    if rated:
        return ngettext(
            "About {count} more choice until you have a rating.",
            "About {count} more choices until you have a rating.",
            count,
        )
    return ngettext(
        "About {count} more choice until you have an accuracy.",
        "About {count} more choices until you have an accuracy.",
        count,
    )
