"""`doublesix lobby`: the site with online play, and the server behind it."""

import argparse
import asyncio
import gc
import signal
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from doublesix_lobby.limits import Limits
from doublesix_lobby.server import serving
from doublesix_lobby.transport.admission import is_loopback, origin_of

from .serve import add_site, add_site_arguments, addresses, announce, show_to_phones, site_folder

DEFAULT_PORT = 8067
SPARE_FILES = 1_000  # for the database, and browsers fetching the site
# A collection halts every match. So the young ones are kept small, and the full ones rare.
COLLECTIONS = (200, 2, 2_000)


def _origin(text: str) -> str:
    try:
        return origin_of(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _positive(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1_000_000:
        raise argparse.ArgumentTypeError(f"expected a number from 1 to 1000000, not {text!r}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_site_arguments(parser, DEFAULT_PORT)
    parser.add_argument(
        "--database",
        type=Path,
        metavar="FILE",
        help="where matches are kept; default doublesix-lobby-PORT.sqlite3 in this folder",
    )
    parser.add_argument(
        "--origin",
        type=_origin,
        action="append",
        default=[],
        metavar="URL",
        help="the address that players use, behind a proxy; may be repeated",
    )
    for flag, default, meaning in (
        ("--per-address", Limits.connections_an_address, "connections from one address"),
        ("--tables", Limits.tables, "friends' tables in all"),
        ("--tables-per-address", Limits.tables_an_address, "friends' tables from one address"),
        ("--away", Limits.away, "seconds that a player may be disconnected, one on one"),
        ("--idle", Limits.idle, "seconds that a player may keep the other waiting, one on one"),
    ):
        parser.add_argument(
            flag, type=_positive, default=default, metavar="N", help=f"{meaning}; default {default}"
        )


def allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and the usual allowance is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def home_address(host: str) -> str:
    """This machine as other devices know it, with no port; empty if they cannot reach the lobby."""
    first = urlsplit(addresses(host, 0)[0])
    return "" if is_loopback(first.hostname or "") else first.netloc.removesuffix(":0")


async def _serve(app: web.Application, args: argparse.Namespace, limits: Limits) -> None:
    database = args.database or Path(f"doublesix-lobby-{args.port}.sqlite3")
    loop = asyncio.get_running_loop()
    stopped = loop.create_future()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C
        loop.add_signal_handler(signal.SIGTERM, stopped.cancel)
    home = "" if args.origin else home_address(args.host)
    async with serving(app, database, args.host, args.port, limits, args.origin, home) as server:
        announce("Double Six, with online play,", args.host, server.port)
        if home:
            show_to_phones(f"http://{home}:{server.port}/")
        print(f"Matches in progress are kept in {database.resolve()}", flush=True)
        await asyncio.wait([stopped, server.writing], return_when=asyncio.FIRST_COMPLETED)


def run(args: argparse.Namespace) -> int:
    folder = args.site or site_folder(online=True)
    if not (folder / "index.html").is_file():
        raise FileNotFoundError(f"there is no site in {folder}")
    app = web.Application()
    add_site(app, folder, args.address or next((f"{one}/" for one in args.origin), None))
    limits = replace(
        Limits(),
        connections_an_address=args.per_address,
        tables=args.tables,
        tables_an_address=args.tables_per_address,
        away=args.away,
        idle=args.idle,
    )
    allow_open_files(limits.connections + SPARE_FILES)
    gc.set_threshold(*COLLECTIONS)
    asyncio.run(_serve(app, args, limits))
    return 0
