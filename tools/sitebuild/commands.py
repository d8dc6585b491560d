"""The commands of build.py."""

import argparse
import os
import sys
from pathlib import Path

from doublesix_tools import link_preview

from .checks import install_browsers, names_a_test, run_checks
from .common import ROOT, BuildError, node_program, say
from .environment import ensure_packages, hand_over, requirements, source_folders
from .output import write_site


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="python build.py",
        description="Builds the site into dist/site, and the lobby's into dist/lobby-site.",
        epilog="Further options go to `doublesix serve` (--port, --host) or to pytest.",
        allow_abbrev=False,
    )
    top.add_argument(
        "command",
        nargs="?",
        choices=("serve", "test", "words"),
        help="serve: build, then serve the site; test: run the linters and all tests; "
        "words: bring the translations up to date",
    )
    top.add_argument("--out", type=Path, metavar="DIR", help="build one site, into DIR")
    top.add_argument("--online", action="store_true", help="with --out: build the lobby's site")
    link_preview.add_argument(top)
    top.add_argument("--quick", action="store_true", help="skip tests that need a build or browser")
    top.add_argument("--browsers", action="store_true", help="test in Firefox and WebKitGTK too")
    return top


def build(out: Path | None, online: bool, address: str | None = None) -> Path:
    """Returns the folder to serve."""
    from .release import build_release  # not before its packages are there

    site = out or ROOT / "dist/site"
    sites = {site: online} if out else {site: False, ROOT / "dist/lobby-site": True}
    for folder, with_lobby in sites.items():
        files = build_release(online=with_lobby)
        write_site(files | link_preview.addressed(files, address) if address else files, folder)
        say(f"Built {folder}")
    return site


def words(options: list[str]) -> int:
    ensure_packages("build", requirements("build"))
    from .words.command import main

    return main(options)


def test(args: argparse.Namespace, options: list[str]) -> int:
    if not args.quick:
        install_browsers(args.browsers)
        if not names_a_test(options):
            build(args.out, args.online)
    return run_checks(["--quick"] * args.quick + ["--browsers"] * args.browsers + options)


def build_and_run() -> int:
    arguments = parser()
    args, options = arguments.parse_known_args()
    if options and not args.command:
        arguments.error(f"unrecognized arguments: {' '.join(options)}")
    if args.online and not args.out:
        arguments.error("--online needs --out")
    if args.command == "words":
        arguments.error("words must come first")
    if not args.quick:
        node_program()
    command = args.command or "build"
    ensure_packages(command, requirements(command, args.browsers))
    os.environ["PYTHONPATH"] = os.pathsep.join(source_folders())
    if command == "test":
        return test(args, options)
    site = build(args.out, args.online, args.address)
    if command == "serve":
        hand_over(sys.executable, "-m", "doublesix_tools", "serve", "--site", site, *options)
    return 0


def main() -> int:
    try:
        return words(sys.argv[2:]) if sys.argv[1:2] == ["words"] else build_and_run()
    except (BuildError, OSError) as error:
        say(f"build.py: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
