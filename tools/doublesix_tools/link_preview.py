"""Gives a site's Open Graph tags its address. Most chat apps show no picture without one."""

import argparse
import base64
import hashlib
import html
import re
from collections.abc import Mapping
from urllib.parse import urlsplit

FILES = ("index.html", "sw.js")  # the service worker holds the page's hash
# There is no og:url: an app may open that in place of the link, which would lose its fragment.
_PICTURE = re.compile(rb'(?<=<meta property="og:image" content=")[^"]*')


def site_address(text: str) -> str:
    """The folder that the site is published in.

    >>> site_address("https://dominoes.example/play")
    'https://dominoes.example/play/'
    """
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address such as https://dominoes.example/play/"
        )
    return text.removesuffix("/index.html").rstrip("/") + "/"


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--address",
        type=site_address,
        metavar="URL",
        help="where players find the site, so that a link to it shows a picture in chats",
    )


def addressed(site: Mapping[str, bytes], address: str) -> dict[str, bytes]:
    """The site's `FILES`, as they are when it is published at this address."""
    picture = html.escape(address + "preview.png").encode()
    page = _PICTURE.sub(lambda _: picture, site["index.html"])
    worker = site["sw.js"].replace(integrity(site["index.html"]).encode(), integrity(page).encode())
    return {"index.html": page, "sw.js": worker}


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
