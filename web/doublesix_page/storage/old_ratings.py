"""Splits the document `rating`, in which 51ae63e kept every game's grades and slips together."""

from catalogue import SCALES
from doublesix_page.type_names import Json

from .ratings import Ratings, to_scale
from .store import PAST, Store

# The `flawless` and `slope` that its sums were made on.
_SCALES = {
    "all-fives": (2035, 1435),
    "block": (2037, 1437),
    "block-61": (2016, 1416),
    "cut-throat": (2099, 1499),
    "dominican": (2073, 1473),
    "draw": (2081, 1481),
    "draw-61": (2042, 1442),
    "federation": (2273, 1673),
    "fives-and-threes": (2011, 1411),
    "jamaican": (2208, 1608),
    "matador": (2056, 1456),
    "partners": (2124, 1524),
}


def split_old_ratings(store: Store) -> None:
    document = store.load("rating")
    if not document:
        return
    ratings, matches = Ratings(store), document["matches"]
    order = sorted([(match["kept"], match_id) for match_id, match in matches.items()])
    games: Json = {}
    mistakes = []
    for kept, match_id in order:
        match = matches[match_id]
        slips = [(slip["round"], slip["move"]) for slip in match.pop("slips")]
        mistakes.append((f"{PAST}{kept}:{match_id}", slips))
        games.setdefault(match.pop("preset"), []).append(match)
    for preset, grades in games.items():
        # An earlier split may have been cut short.
        latest = max([""] + [match["kept"] for match in ratings.grades(preset)["matches"]])
        if preset in SCALES and preset in _SCALES:
            to_scale(preset, grades, *_SCALES[preset])
        ratings.add(preset, [match for match in grades if match["kept"] > latest])
    ratings.add_mistakes(mistakes)
    store.retire("rating")
