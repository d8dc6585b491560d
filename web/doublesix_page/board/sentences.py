"""The board, for somebody who is listening."""

from doublesix_page.messages import MoveParts
from doublesix_page.words import _, ngettext
from doublesix_page.words.line import ends_told
from doublesix_page.words.moves import ARMS, move_name


def chain(length: int, ends: list[tuple[str, int]]) -> str:
    if not ends:
        return ngettext("{count} tile laid", "{count} tiles laid", length)
    return ngettext(
        "{count} tile laid. Ends: {ends}",
        "{count} tiles laid. Ends: {ends}",
        length,
        ends=ends_told(ends),
    )


def offer(made: MoveParts, ends: list[tuple[str, int]], points: int) -> str:
    told = _play(made, ends)
    return _("{play}. It scores {points}", play=told, points=points) if points else told


def _play(made: MoveParts, ends: list[tuple[str, int]]) -> str:
    numbers = [number for arm, number in ends if arm == made["arm"]]
    if not numbers:
        return _("Lead {tile}", tile=made["text"])
    return _(
        "Play {tile} on the {arm} {end}, leaving {number}",
        tile=move_name(made),
        arm=ARMS[made["arm"]],
        end=numbers[0],
        number=made["outer"],
    )
