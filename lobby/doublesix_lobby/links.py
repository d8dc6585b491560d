"""A table's link and its QR code. Made here, so that the page downloads no library for it."""

from urllib.parse import urlsplit

import segno

from doublesix_table.refusals import RefusalError

from . import english
from .messages import Link
from .transport.admission import is_loopback

MAX_PAGE = 200
MASK = 3  # any can be read; trying all eight would hold up the event loop


def link_to(code: str, page: object, home: str) -> Link:
    """A page opened at the lobby's own machine has an address that no phone can use."""
    try:
        if not isinstance(page, str) or len(page) > MAX_PAGE or not page.isascii():
            raise ValueError(page)
        parts = urlsplit(page)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError(page)
        if home and is_loopback(parts.hostname):
            parts = parts._replace(netloc=f"{home}:{parts.port}" if parts.port else home)
    except ValueError:
        raise RefusalError("unreadable", english.NOT_A_PAGE(limit=MAX_PAGE)) from None
    link = parts._replace(query="", fragment=f"table={code}").geturl()
    rows = segno.make_qr(link, error="m", mask=MASK).matrix
    return {"type": "link", "link": link, "qr": ["".join(map(str, row)) for row in rows]}
