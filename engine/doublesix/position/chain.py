"""Finds plays that lay a chain written from west to east."""

from collections.abc import Sequence

from ..errors import RecordError
from ..layouts import Chain
from ..moves import Move
from ..phrases import Phrase
from ..rules import Rules
from . import english

Plays = tuple[Move, ...]


def plays_for(rules: Rules, written: Sequence[Move]) -> Plays:
    """Each tile is written with its west half as `inner`, or the other way if only that fits.

    Any tile is tried as the lead, since a matador may follow a tile that could not follow it.
    """
    for turning in (False, True):
        by_ends: dict[tuple[int, ...], Plays] = {}
        for place, tile in enumerate(written):
            west = [other.turned for other in reversed(written[:place])]
            for lead in (tile, tile.turned) if turning else (tile,):
                chain = Chain.bare(rules, 1).lay(lead)
                for left, to_west in _arms(chain, "W", west, turning).items():
                    for right, to_east in _arms(chain, "E", written[place + 1 :], turning).items():
                        by_ends.setdefault((left, right), (lead, *to_west, *to_east))
            if by_ends and not turning:
                break
        if len(by_ends) > 1:
            raise RecordError(english.CHAIN_UNCLEAR())
        for plays in by_ends.values():
            return plays
    raise RecordError(_break_in(rules, written))


def _arms(chain: Chain, arm: str, tiles: Sequence[Move], turning: bool) -> dict[int, Plays]:
    """For each number on which an arm of these tiles can end, plays that lay it so."""
    laid: dict[int, tuple[Chain, Plays]]
    laid = {end.number: (chain, ()) for end in chain.ends if end.arm == arm}
    for tile in tiles:
        laid = {
            play.outer: (before.lay(play), (*plays, play))
            for before, plays in laid.values()
            for play in before.plays([tile.tile])
            if play.arm == arm and (turning or play.inner == tile.inner)
        }
    return {number: plays for number, (_, plays) in laid.items()}


def _break_in(rules: Rules, written: Sequence[Move]) -> Phrase:
    """Names the first tile that cannot be laid, going east from the first."""
    leads = [Chain.bare(rules, 1).lay(lead) for lead in (written[0], written[0].turned)]
    place = next(
        place
        for place in range(1, len(written))
        if not any(_arms(lead, "E", written[1 : place + 1], True) for lead in leads)
    )
    return english.CHAIN_BREAKS(tile=str(written[place]), other=str(written[place - 1]))
