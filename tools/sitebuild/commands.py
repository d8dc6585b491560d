"""The commands of build.py."""

import argparse
import os
import sys
from pathlib import Path

from .checks import run_checks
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
    top.add_argument("--browsers", action="store_true", help="test in Firefox and WebKitGTK too")
    return top


def build(out: Path | None, online: bool) -> Path:
    """Returns the folder to serve."""
    from .release import build_release  # not before its packages are there

    site = out or ROOT / "dist/site"
    sites = {site: online} if out else {site: False, ROOT / "dist/lobby-site": True}
    for folder, with_lobby in sites.items():
        write_site(build_release(online=with_lobby), folder)
        say(f"Built {folder}")
    return site


def words(options: list[str]) -> int:
    ensure_packages("build", requirements("build"))
    from .words.command import main

    return main(options)


def build_and_run() -> int:
    arguments = parser()
    args, options = arguments.parse_known_args()
    if options and not args.command:
        arguments.error(f"unrecognized arguments: {' '.join(options)}")
    if args.online and not args.out:
        arguments.error("--online needs --out")
    if args.command == "words":
        arguments.error("words must come first")
    node_program()
    command = args.command or "build"
    ensure_packages(command, requirements(command, args.browsers))
    site = build(args.out, args.online)
    os.environ["PYTHONPATH"] = os.pathsep.join(source_folders())
    if command == "serve":
        hand_over(sys.executable, "-m", "doublesix_tools", "serve", "--site", site, *options)
    return run_checks(args.browsers, options) if command == "test" else 0


def main() -> int:
    try:
        return words(sys.argv[2:]) if sys.argv[1:2] == ["words"] else build_and_run()
    except (BuildError, OSError) as error:
        say(f"build.py: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
