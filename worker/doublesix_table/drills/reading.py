"""Read: what the passes and draws have shown. The exact odds mark each answer."""

from collections.abc import Iterator
from typing import NamedTuple

from doublesix import Tile, View
from doublesix.layouts import Chain
from doublesix_ai.inference.beliefs import odds

from ..messages.drills import Miss, Question
from .asking import HARDEST, SEAT, Asking, Found, Search

Odds = dict[Tile, tuple[float, ...]]
_MOVES_SINCE = (0, 2, 4, 6, 8)  # from the miss that tells to the question, by level
_LEAD_IN = 3  # moves that are watched before it
_SUITS_OFFERED = 4


class _Missed(NamedTuple):
    miss: Miss
    place: int  # in the history
    end: Tile  # the tile that the seat could not follow


def read(asking: Asking) -> Search:
    missed = list(_misses(asking.view(-1)))
    wants_tile = asking.level >= 3 and asking.chance.below(2) == 0
    # A seat that draws shows what it lacks only once it has played what it drew.
    settled = [
        place
        for place, position in enumerate(asking.positions)
        if position.history and position.history[-1].move.kind != "draw"
    ]
    since = _MOVES_SINCE[asking.level - 1]
    places = {next((at for at in settled if at > one.place + since), settled[-1]) for one in missed}
    found = []
    for place in sorted(places):
        view = asking.view(place)
        seen, chances = [one for one in missed if one.place < place], odds(view)
        if view.rules.seats == 2:
            questions = list(_missing(view, chances, seen, asking))
        else:
            questions = list(_lacks(view, chances, seen))
            if wants_tile:
                questions += _holds(view, chances, seen, asking.level == HARDEST)
        found += [
            Found(question, place, max(0, telling[0].place - _LEAD_IN))
            for question, telling in questions
        ]
        yield None
    about_tiles = [one for one in found if one.question["form"] == "holds"]
    return min(
        asking.chance.shuffled(about_tiles or found),
        key=lambda one: abs(one.place - one.watch_from - _LEAD_IN - since),
        default=None,
    )


def _misses(view: View) -> Iterator[_Missed]:
    chain, tips = Chain(view.rules), dict[str, Tile]()
    for place, (seat, move, _) in enumerate(view.history):
        if move.kind == "play":
            chain = chain.lay(move)
            for end in chain.ends:
                if end.arm == move.arm or end.arm not in tips:
                    sideways = end.arm != move.arm and not end.halves
                    tips[end.arm] = Tile(end.number, end.number) if sideways else move.tile
        elif seat != SEAT:
            lacking = chain.lacking(seat, move, False)
            for end in chain.ends:
                if (suit := view.rules.joining.wanted(end.number)) in lacking:
                    miss: Miss = {"seat": seat, "suit": suit, "drew": move.kind == "draw"}
                    yield _Missed(miss, place, tips[end.arm])


def _latest(missed: list[_Missed], seat: int, suits: tuple[int, ...]) -> list[_Missed]:
    return [one for one in missed if one.miss["seat"] == seat and one.miss["suit"] in suits][-1:]


def _cannot_hold(chances: Odds, seat: int, suit: int) -> bool:
    return not any(row[seat] for tile, row in chances.items() if suit in tile)


def _with(question: Question, telling: list[_Missed]) -> tuple[Question, list[_Missed]]:
    telling = sorted(telling, key=lambda one: one.place)
    question["misses"] = [one.miss for one in telling]
    question["marked"] = [str(one.end) for one in telling]
    return question, telling


def _lacks(
    view: View, chances: Odds, missed: list[_Missed]
) -> Iterator[tuple[Question, list[_Missed]]]:
    others = [seat for seat in range(view.rules.seats) if seat != SEAT]
    for suit in range(view.rules.top + 1):
        void = [seat for seat in others if _cannot_hold(chances, seat, suit)]
        if len(void) == 1 and (telling := _latest(missed, void[0], (suit,))):
            yield _with(
                {"form": "lacks", "suit": suit, "answers": others, "right": void[0], "marked": []},
                telling,
            )


def _missing(
    view: View, chances: Odds, missed: list[_Missed], asking: Asking
) -> Iterator[tuple[Question, list[_Missed]]]:
    """With one opponent "who?" answers itself, so the question is which suit."""
    other, suits = 1 - SEAT, range(view.rules.top + 1)
    possible = [suit for suit in suits if not _cannot_hold(chances, other, suit)]
    for suit in suits:
        telling = _latest(missed, other, (suit,))
        still_out = any(suit in tile for tile in chances)
        if telling and still_out and suit not in possible and len(possible) >= _SUITS_OFFERED - 1:
            answers = sorted([suit, *asking.chance.shuffled(possible)[: _SUITS_OFFERED - 1]])
            yield _with(
                {"form": "missing", "answers": answers, "right": suit, "marked": []}, telling
            )


def _holds(
    view: View, chances: Odds, missed: list[_Missed], by_counting: bool
) -> Iterator[tuple[Question, list[_Missed]]]:
    others = [seat for seat in range(view.rules.seats) if seat != SEAT]
    for tile, row in chances.items():
        if 1 not in row:
            continue
        holder = row.index(1)
        ruled_out = [_latest(missed, seat, tile) for seat in others if seat != holder]
        telling = [one for misses in ruled_out for one in misses]
        counted = bool(view.boneyard) or not all(ruled_out)
        if telling and (by_counting or not counted):
            question: Question = {
                "form": "holds",
                "tile": str(tile),
                "answers": others,
                "right": holder,
                "marked": [],
                "counted": counted,
            }
            yield _with(question, missed if counted else telling)
