"""Reads the command line and hands over to a subcommand's module."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from doublesix import RecordError

# Each is a module here, with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "serve": "serve the game to a browser",
    "replay": "print a record's play and score",
    "review": "judge the moves in a record",
    "analyse": "value every move in a position",
    "puzzles": "print endings whose best move is proved",
    "arena": "measure computer players against each other",
    "lobby": "serve the game with online play",
}


def parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="doublesix", description="Dominoes in the browser.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if words[:1] == [name]:  # only the chosen command pays for its imports
            module = importlib.import_module(f"{__package__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)


def main(argv: Sequence[str] | None = None) -> int:
    args = parse(list(sys.argv[1:] if argv is None else argv))
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (RecordError, OSError) as error:
        print(f"doublesix {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
