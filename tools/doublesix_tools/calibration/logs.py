"""Plays and grades deals, and logs every loss once, so that all figures follow from the log."""

import json
import time
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, TypedDict

from doublesix import PRESETS, Move, View
from doublesix.round import Round
from doublesix_ai.coach.appraisal import appraise
from doublesix_ai.kernel.playouts import HABITS
from doublesix_ai.levels.search import distinct_options
from doublesix_ai.masks import mask_of

from ..arena.games import Pairing, move_of, play_round
from ..finishing import finished

OUTSIDER = "habit"  # no level: the rule of thumb of Steady's playouts, with no search


class Bout(NamedTuple):
    first: str
    second: str
    graded: tuple[str, ...]
    deals: int  # in each lap of the plan


CHECK = Bout("casual", "gentle", ("casual", "gentle"), 4)
CHECK_ARENA = Bout("casual", "gentle", (), 60)
OUTSIDER_ARENA = Bout("casual", OUTSIDER, (), 60)
PLAN = (
    CHECK,
    Bout("master", "sharp", ("master", "sharp"), 2),
    Bout("steady", "eager", ("steady", "eager"), 1),
    Bout("casual", OUTSIDER, (OUTSIDER,), 1),
    CHECK_ARENA,
    OUTSIDER_ARENA,
)


class Choice(TypedDict):
    played: int  # its place among the losses
    losses: list[float]  # of every legal move


class Entry(TypedDict):
    """One deal, played from every side."""

    bout: str
    deal: int
    margin: float  # the first player's, a round
    rounds: dict[str, list[list[Choice]]]  # by player, for each seat that it took
    seconds: float


def name_of(bout: Bout) -> str:
    return f"{bout.first}-{bout.second}" + ("" if bout.graded else "-arena")


def read_log(path: Path) -> list[Entry]:
    """A last line that was cut short is left out."""
    *lines, _ = (path.read_text() if path.exists() else "").split("\n")
    return [json.loads(line) for line in lines]


def extend_log(path: Path, preset: str, seconds: float, plan: Sequence[Bout] = PLAN) -> None:
    """Carries on until the log holds that much CPU time."""
    entries = read_log(path)
    done, spent = {(e["bout"], e["deal"]) for e in entries}, sum(e["seconds"] for e in entries)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b", buffering=0) as log:
        log.truncate(path.read_bytes().rfind(b"\n") + 1)
        for bout, deal in _schedule(plan):
            if spent >= seconds:
                return
            if (name_of(bout), deal) not in done:
                entry = _entry(preset, bout, deal)
                spent += entry["seconds"]
                log.write(json.dumps(entry, separators=(",", ":")).encode() + b"\n")


def _schedule(plan: Sequence[Bout]) -> Iterator[tuple[Bout, int]]:
    for lap in count():
        for bout in plan:
            for deal in range(lap * bout.deals, (lap + 1) * bout.deals):
                yield bout, deal


def _entry(preset: str, bout: Bout, deal: int) -> Entry:
    began, seats, seed = time.process_time(), min(PRESETS[preset]), f"grades/{name_of(bout)}"
    pairing = Pairing(bout.first, bout.second, preset, seats, {}, seed, False)
    rounds: dict[str, list[list[Choice]]] = {player: [] for player in bout.graded}
    margins = []
    for side in range(pairing.rules.sides):
        played = play_round(pairing, deal, side, mover=_move).rounds[0]
        gains = list(played.gains)
        margins.append(gains.pop(side) - fmean(gains))
        for seat in range(seats):
            player = bout.first if pairing.rules.side_of(seat) == side else bout.second
            if player in rounds:
                rounds[player].append(list(_choices(played, seat)))
    seconds = round(time.process_time() - began, 4)
    return Entry(
        bout=name_of(bout), deal=deal, margin=fmean(margins), rounds=rounds, seconds=seconds
    )


def _move(player: str, view: View, seed: int) -> Move:
    if player != OUTSIDER or len(view.legal_moves()) == 1:
        return move_of(player, view, seed)
    position, options = distinct_options(view)
    scores = HABITS.scores(position, mask_of(view.hand), list(options.values()))
    return list(options)[scores.index(max(scores))]


def _choices(played: Round, seat: int) -> Iterator[Choice]:
    for position, step in zip(played.positions(), played.history, strict=False):
        if step.seat == seat and len(position.legal_moves()) > 1:
            prices = finished(appraise(position.view(seat), step.move)).prices
            losses = [round(price.loss, 3) for price in prices.values()]
            yield {"played": list(prices).index(step.move), "losses": losses}
