"""Do the grades mean something? Checks them against the arena, and sets the rating's scale.

python tools/benchmarks/grades.py PRESET... [--minutes N] [--logs FOLDER] [--check] [--write]

Each game's log is carried on until it holds that many minutes of CPU, and every figure comes from
the log. Start new logs after changing a level or the grader.
"""

import argparse
import json
from pathlib import Path
from random import Random
from statistics import fmean

from doublesix import PRESETS
from doublesix_ai import LEVELS
from doublesix_ai.coach.rating import CALIBRATION, rate, scales
from doublesix_ai.layouts import can_grade
from doublesix_tools.calibration.figures import ORDERED, ROUNDS, Figures
from doublesix_tools.calibration.logs import CHECK, CHECK_ARENA, PLAN, extend_log, read_log

GUESSER_UNDER, MASTER_OVER = 35, 85


def report(figures: Figures) -> None:
    scale, chance = figures.scale(), Random(0)
    for label, bout, (mean, error) in (
        ("that the losses predict", CHECK, figures.predicted()),
        ("in the arena", CHECK_ARENA, figures.arena()),
    ):
        print(f"  margin {label}: {mean:+.2f} ± {error:.2f} ({figures.deals_in(bout):,} deals)")
    print(f"  the check {figures.check()}")
    for level in LEVELS:
        share, rounds = figures.share(level), sum(map(len, figures.deals(level)))
        rating, doubt = (
            scale["flawless"] - scale["slope"] * share.mean,
            scale["slope"] * share.error,
        )
        print(
            f"  {level:7}{rounds:5} rounds, accuracy {100 - 100 * share.mean:3.0f} "
            f"± {100 * share.error:2.0f}, rating {rating:4.0f} ± {doubt:.0f}"
        )
    stints = {level: figures.stints(level, chance) for level in ORDERED}
    under = fmean((each.accuracy or 0) < GUESSER_UNDER for each in stints["gentle"])
    over = fmean((each.accuracy or 0) > MASTER_OVER for each in stints["master"])
    covered = fmean(
        abs(rating.rating - scale["levels"][level]) <= rating.error
        for level in ORDERED
        for rating in filter(None, (rate(each, scale) for each in stints[level]))
    )
    print(f"  in {ROUNDS} rounds of unseen deals:")
    print(f"    a guesser is under {GUESSER_UNDER}: {under:.0%}")
    print(f"    Master is over {MASTER_OVER}: {over:.0%}")
    print("    four players are in order: {:.0%} ({:.0%} to {:.0%})".format(*figures.in_order()))
    print(f"    the interval shown holds the level's rating: {covered:.0%}")
    rated, placed = figures.outsider()
    print(
        "  an outsider is rated {:.0f} ± {:.0f}; the arena says {:.0f} ± {:.0f}".format(
            *rated, *placed
        )
    )
    print("  it can be rated" if figures.rated() else "  it cannot be rated")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    graded = [name for name, tables in PRESETS.items() if all(map(can_grade, tables.values()))]
    parser.add_argument("presets", nargs="+", choices=graded, metavar="PRESET")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--logs", type=Path, default=Path(".build/grades"))
    parser.add_argument("--check", action="store_true", help="spend the time on the check alone")
    parser.add_argument("--write", action="store_true", help="rate these games if they pass")
    args = parser.parse_args()
    for preset in args.presets:
        path = args.logs / f"{preset}.jsonl"
        extend_log(path, preset, 60 * args.minutes, (CHECK, CHECK_ARENA) if args.check else PLAN)
        entries = read_log(path)
        print(f"{preset}: {sum(entry['seconds'] for entry in entries) / 60:.1f} minutes of CPU")
        figures = Figures(preset, entries)
        if any(figures.deals_in(bout) < 4 for bout in PLAN):
            print("  too few deals to tell anything")
            continue
        report(figures)
        if args.write:
            scales().pop(preset, None)
            if figures.rated():
                scales()[preset] = figures.scale()
            CALIBRATION.write_text(json.dumps(scales(), indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
