"""`doublesix serve`: the built site over HTTP."""

import argparse
import asyncio
import errno
import gzip
import hashlib
import re
import socket
import sys
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

import psutil
import segno
from aiohttp import web

from . import link_preview

DEFAULT_PORT = 8066
# Browsers refuse modules and WebAssembly of the wrong type, and systems' own tables vary.
TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".whl": "application/zip",
    ".zip": "application/zip",
}
COMPRESSED = (".png", ".whl", ".zip")
# A file at the top of the site, or in a folder that is named after its contents.
SITE_PATH = re.compile(r"(?P<part>[a-z]{1,20}-[0-9a-f]{12}/)?\w[\w.-]{0,99}", re.ASCII)
EVERYWHERE = {
    "": (socket.AF_INET, "127.0.0.1"),
    "0.0.0.0": (socket.AF_INET, "127.0.0.1"),
    "::": (socket.AF_INET6, "::1"),
}
# Reserved for documentation, so no network has them and only the default route leads there.
NOWHERE = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}
BLACK, WHITE, PLAIN = "\033[40m  ", "\033[107m  ", "\033[0m"


class Content(NamedTuple):
    plain: bytes
    gzipped: bytes | None
    tag: str


def site_folder(online: bool = False) -> Path:
    """The site inside the installed package, or else the checkout's last build."""
    package = Path(__file__).resolve().parent
    name = "lobby-site" if online else "site"
    for folder in (package / name, package.parents[1] / "dist" / name):
        if (folder / "index.html").is_file():
            return folder
    raise FileNotFoundError("the site is not built; run `python build.py`")


@lru_cache(maxsize=128)
def _read(path: Path, _modified: int, address: str | None) -> Content:
    plain = path.read_bytes()
    if address and path.name in link_preview.FILES:
        files = {name: path.with_name(name).read_bytes() for name in link_preview.FILES}
        plain = link_preview.addressed(files, address)[path.name]
    gzipped = None if path.suffix in COMPRESSED else gzip.compress(plain, 6, mtime=0)
    return Content(plain, gzipped, hashlib.sha256(plain).hexdigest()[:16])


def _find(folder: Path, name: str, address: str | None) -> Content | None:
    # An installed lobby site borrows the folders that it shares with the default site.
    for place in (folder, folder.parent / "site") if "/" in name else (folder,):
        if (path := place / name).is_file():
            return _read(path, path.stat().st_mtime_ns, address)
    return None


def add_site(app: web.Application, folder: Path, address: str | None = None) -> None:
    """Serves a built site from the application's root. Other routes come first."""

    async def respond(request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        shape, kind = SITE_PATH.fullmatch(name), TYPES.get(Path(name).suffix)
        if not (shape and kind):
            raise web.HTTPNotFound
        if not (content := await asyncio.to_thread(_find, folder, name, address)):
            raise web.HTTPNotFound
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if shape["part"] else "no-cache",
            "Content-Type": kind,
            "ETag": f'W/"{content.tag}"',
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if any(tag.value == content.tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if content.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return web.Response(body=content.gzipped, headers=headers)
        return web.Response(body=content.plain, headers=headers)

    app.router.add_get("/{name:.*}", respond)


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_site_arguments(parser, DEFAULT_PORT)


def add_site_arguments(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument(
        "--port",
        type=port_number,
        default=port,
        metavar="N",
        help="default %(default)s; 0 takes any free port",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; default %(default)s; 0.0.0.0 lets in your whole network",
    )
    parser.add_argument("--site", type=Path, metavar="DIR", help="serve the site built in DIR")
    link_preview.add_argument(parser)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"port {port} is in use; choose another with --port") from None
        raise


def _default_route_address(family: socket.AddressFamily) -> str | None:
    """Connecting a datagram socket only consults the routing table. It sends nothing."""
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as unused:
        unused.connect((NOWHERE[family], 9))
        return str(unused.getsockname()[0])
    return None


def addresses(host: str, port: int) -> list[str]:
    """What to type in a browser. Listening everywhere, the likeliest for a phone comes first."""
    hosts = [host]
    if host in EVERYWHERE:
        family, loopback = EVERYWHERE[host]
        running = {name for name, state in psutil.net_if_stats().items() if state.isup}
        own = [
            ip_address(one.address)
            for name, assigned in psutil.net_if_addrs().items()
            for one in assigned
            if name in running and one.family == family
        ]
        routed = _default_route_address(family)  # another adapter may be Docker's or WSL's
        own.sort(key=lambda one: str(one) != routed)
        hosts = [*(str(one) for one in own if not (one.is_loopback or one.is_link_local)), loopback]
    return [f"http://[{one}]:{port}/" if ":" in one else f"http://{one}:{port}/" for one in hosts]


def announce(what: str, host: str, port: int) -> None:
    print(what, "is at", "\n  and at ".join(addresses(host, port)), flush=True)


def show_to_phones(address: str) -> None:
    """Prints the address and, on a terminal, its QR code."""
    if not sys.stdout.isatty():
        print(f"On a phone, open {address}")
        return
    print(f"On a phone, open {address} or point its camera here:")
    code = segno.make_qr(address)
    if sys.platform == "win32":
        code.terminal(border=3)  # through the console's own calls
    else:
        # segno's `terminal` uses reverse video, which is a negative on a light background.
        for row in code.matrix_iter(border=3):
            print("".join(BLACK if dark else WHITE for dark in row) + PLAIN)


def run(args: argparse.Namespace) -> int:
    folder = args.site or site_folder()
    if not (folder / "index.html").is_file():
        raise FileNotFoundError(f"there is no site in {folder}")
    app = web.Application()
    add_site(app, folder, args.address)
    with _listen(args.host, args.port) as listener:
        announce("Double Six", args.host, listener.getsockname()[1])
        web.run_app(app, sock=listener, print=None, access_log=None, shutdown_timeout=1)
    return 0
