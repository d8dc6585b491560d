"""How often a level covers the only end that shows its partner's suit, when it need not.

python tools/benchmarks/conventions.py [LEVEL] [--preset NAME] [--deals N]
"""

import argparse

from doublesix import PRESETS
from doublesix.round import Round
from doublesix_ai import LEVELS
from doublesix_ai.inference.conventions import shown_by
from doublesix_tools.arena.figures import Estimate, ratio
from doublesix_tools.arena.games import Pairing, play_round


def coverings(played: Round, side: int) -> list[bool]:
    """For each of a side's turns with that choice, whether it covered."""
    found = []
    for before, (seat, made, _) in zip(played.positions(), played.history, strict=False):
        if played.rules.side_of(seat) != side or made.kind != "play":
            continue
        showing = {end.number for end in before.chain.ends}
        suit = shown_by(played.rules, before.history)[seat - 2].suit & showing
        covers = {
            move: not suit <= {end.number for end in before.chain.lay(move).ends}
            for move in before.chain.plays(before.hands[seat])
        }
        if len(set(covers.values())) > 1:
            found.append(covers[made])
    return found


def share_covered(level: str, preset: str, deals: int) -> Estimate:
    pairing = Pairing(level, "casual", preset, 4, {}, "conventions", False)
    rounds = [coverings(play_round(pairing, n, n % 2).rounds[0], n % 2) for n in range(deals)]
    return ratio(list(map(sum, rounds)), list(map(len, rounds)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="casual", choices=LEVELS)
    pairs = [name for name, tables in PRESETS.items() if tables[max(tables)].partners]
    parser.add_argument("--preset", default="partners", choices=pairs)
    parser.add_argument("--deals", type=int, default=500)
    args = parser.parse_args()
    print("{:.1%} ± {:.1%}".format(*share_covered(args.level, args.preset, args.deals)))
