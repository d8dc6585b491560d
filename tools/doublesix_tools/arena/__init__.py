"""`doublesix arena`: two players on paired deals, with 95% intervals."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from doublesix import PRESETS
from doublesix.rules import HOUSE_RULES, rules_for
from doublesix_ai import LEVELS

from . import figures
from .bots import BotError, is_bot, load_bot
from .games import Game, Pairing, play_deal
from .outside import OUTSIDE, check_outside

MOST_DEALS = 1_000_000
MOST_JOBS = 256
PLAYERS = f"{', '.join([*LEVELS, *OUTSIDE])} or MODULE:FUNCTION"


def _player(name: str) -> str:
    if not (name in LEVELS or name in OUTSIDE or is_bot(name)):
        raise argparse.ArgumentTypeError(f"invalid choice: {name!r} (choose from {PLAYERS})")
    return name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "first",
        nargs="?",
        default="steady",
        type=_player,
        metavar="FIRST",
        help=f"the player measured: {PLAYERS} (steady)",
    )
    add(
        "second",
        nargs="?",
        default="casual",
        type=_player,
        metavar="SECOND",
        help="the player of every other side (casual)",
    )
    add("--partner", type=_player, metavar="PLAYER", help="beside FIRST, in pairs (the same)")
    add("--preset", default="block", choices=list(PRESETS), help="the game (block)")
    add("--seats", type=int, help="the number of seats (the fewest that the game allows)")
    for name, rule in HOUSE_RULES.items():
        values = {"number": ["N"], "switch": ["true", "false"], "choice": []}[rule.kind]
        add(f"--{name}", metavar="|".join([*values, *rule.words]), help="a house rule")
    add("--deals", type=int, default=200, help="each is played from every side (200)")
    add("--matches", action="store_true", help="play each deal on as a whole match")
    add("--seed", default="arena", help="names the deals; the same seed gives the same figures")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="processes (one for each core)")
    add("--log", type=Path, metavar="FILE", help="keep each deal's result here, and resume from it")
    add("--json", action="store_true", help="print the figures as JSON")


def _pairing(args: argparse.Namespace) -> Pairing:
    if not 2 <= args.deals <= MOST_DEALS:
        raise ValueError(f"--deals must be 2 to {MOST_DEALS:,}")
    if not 1 <= args.jobs <= MOST_JOBS:
        raise ValueError(f"--jobs must be 1 to {MOST_JOBS}")
    if not args.seed.isprintable() or len(args.seed) > 50:
        raise ValueError("--seed must be at most 50 printable characters")
    seats = min(PRESETS[args.preset]) if args.seats is None else args.seats
    options = {rule: value for rule in HOUSE_RULES if (value := getattr(args, rule)) is not None}
    rules = rules_for(args.preset, seats, options)
    if args.partner and not rules.partners:
        raise ValueError("--partner needs a game in pairs")
    for player in (args.first, args.second, args.partner):
        if player in OUTSIDE:
            check_outside(player, rules)
        elif player and is_bot(player):
            load_bot(player)
    return Pairing(
        args.first, args.second, args.preset, seats, options, args.seed, args.matches, args.partner
    )


def _logged(path: Path | None, pairing: Pairing, deals: int) -> dict[int, list[Game]]:
    """The deals of this pairing that a log already holds. One log can serve many pairings."""
    if path is None or not path.exists():
        return {}
    try:
        entries = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        return {
            entry["deal"]: entry["games"]
            for entry in entries
            if Pairing(*entry["pairing"]) == pairing and entry["deal"] < deals
        }
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{path} is not an arena log") from None


def _play(pairing: Pairing, numbers: list[int], jobs: int) -> Iterator[tuple[int, list[Game]]]:
    if jobs == 1 or not numbers:
        yield from map(partial(play_deal, pairing), numbers)
        return
    # Not `multiprocessing.Pool`, which can hang as it ends after an error.
    # Ctrl-C ends the workers without a traceback, and the parent reports it.
    with ProcessPoolExecutor(jobs, None, signal.signal, (signal.SIGINT, signal.SIG_DFL)) as pool:
        yield from pool.map(partial(play_deal, pairing), numbers)


def summary(pairing: Pairing, deals: list[list[Game]]) -> dict[str, Any]:
    tally = pairing.rules.tallying
    wins = figures.match_wins if pairing.matches else figures.resampled_match_wins
    return {
        **pairing._asdict(),
        "deals": len(deals),
        "rounds": sum(len(game) for games in deals for game in games),
        "points_a_round": figures.points_a_round(deals)._asdict(),
        "rounds_won": figures.rounds_won(deals)._asdict(),
        "matches_won": wins(deals, tally)._asdict(),
    }


def _lines(result: dict[str, Any], of_rounds: bool) -> Iterator[str]:
    house = "".join(f", {rule} {value}" for rule, value in result["options"].items())
    first = result["first"] + (f" beside {result['partner']}" if result["partner"] else "")
    yield (
        f"{first} against {result['second']}: {result['preset']}, {result['seats']} seats"
        f"{house}; {result['deals']:,} deals from every side, {result['rounds']:,} rounds"
    )
    mean, error = result["points_a_round"].values()
    if of_rounds:
        yield f"  rounds ahead    {mean:+.3f} ± {error:.3f} a round"
    else:
        yield f"  points a round  {mean:+.2f} ± {error:.2f}"
    yield "  rounds won      {mean:.1%} ± {error:.1%}".format(**result["rounds_won"])
    source = "" if result["matches"] else "  (resampled from the rounds)"
    yield "  matches won     {mean:.1%} ± {error:.1%}".format(**result["matches_won"]) + source
    yield "  ± is half the width of a 95% interval"


def _play_the_rest(
    args: argparse.Namespace, pairing: Pairing, results: dict[int, list[Game]]
) -> None:
    left = [number for number in range(args.deals) if number not in results]
    with ExitStack() as stack:
        log = stack.enter_context(args.log.open("a", encoding="utf-8")) if args.log else None
        played = _play(pairing, left, args.jobs)
        for number, games in tqdm(
            played, total=args.deals, initial=len(results), unit="deal", disable=None
        ):
            results[number] = games
            if log:
                entry = {"pairing": pairing, "deal": number, "games": games}
                print(json.dumps(entry), file=log, flush=True)


def run(args: argparse.Namespace) -> int:
    try:
        pairing = _pairing(args)
        results = _logged(args.log, pairing, args.deals)
    except (ValueError, BotError) as error:
        print(f"doublesix arena: {error}", file=sys.stderr)
        return 2
    try:
        _play_the_rest(args, pairing, results)
    except BotError as error:
        print(f"doublesix arena: {error}", file=sys.stderr)
        print(error.record)
        return 1
    result = summary(pairing, [results[number] for number in range(args.deals)])
    lines = _lines(result, pairing.rules.tallying.of_rounds)
    print(json.dumps(result) if args.json else "\n".join(lines))
    return 0
