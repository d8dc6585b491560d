"""What is said of a planned line."""

from doublesix_page.messages import Longest
from doublesix_page.words import _, ngettext
from doublesix_page.words.formats import listed

from .plan import Link


def planned(link: Link) -> str:
    tile = f"{link.inner}-{link.outer}"
    if link.joined:
        return _("{tile} in your line", tile=tile)
    return _("{tile} in your line, after a break", tile=tile)


def read_plan(links: list[Link]) -> str:
    if not links:
        return _("Your line is empty.")
    turned = [f"{link.inner}-{link.outer}" for link in links]
    lines = [_("Your line: {tiles}.", tiles=listed(turned, "unit"))]
    breaks = [tile for tile, link in zip(turned, links) if not link.joined]
    return " ".join(lines + [_("It breaks before {tile}.", tile=tile) for tile in breaks[:1]])


def found(longest: Longest) -> str:
    count = len(longest["tiles"])
    if not count:
        return _("None of your tiles fits your train.")
    if longest["sure"]:
        return ngettext(
            "Your longest train has {count} tile.", "Your longest train has {count} tiles.", count
        )
    return ngettext(
        "The longest train found has {count} tile.",
        "The longest train found has {count} tiles.",
        count,
    )
