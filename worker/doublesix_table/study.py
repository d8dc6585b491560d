"""Messages about finished play: stepping through it, grading it, and playing it again."""

from collections.abc import Iterator
from dataclasses import replace

from doublesix import RecordError
from doublesix.round import Round
from doublesix.shuffle import seal_of
from doublesix_ai.levels import think

from .players import HUMAN, Player, shown_names
from .review import Decision, RoundReview, accuracy, count_decisions, review_round
from .state import describe_chain, describe_ending, describe_log, describe_table, written
from .table import Message, Table

COSTLIEST = 3
REMEMBERED_ROUNDS = 64
STAND_IN = "sharp"  # takes the other seats when a round between people is played again


def open_rounds(table: Table) -> list[Round]:
    """The rounds that may be shown face up."""
    return [played for played in table.match.rounds if played.turn is None or table.over]


def _round(table: Table, number: int) -> Round:
    for played in open_rounds(table):
        if played.number == number:
            return played
    raise RecordError(f"round {number} is not a finished round of this match")


def frames(table: Table, number: int) -> Message:
    """A finished round, position by position."""
    played = _round(table, number)
    drawn = {seat: played.view(seat).drawn for seat in range(played.rules.seats)}
    key = table.match.key(number)
    return {
        "type": "frames",
        **describe_table(table),
        "round": number,
        "rounds": [other.number for other in open_rounds(table)],
        "seal": key and seal_of(key),
        "ending": describe_ending(table.match, played),
        "log": describe_log(played.history, drawn),
        "frames": [
            {
                "hands": [written(hand) for hand in position.hands],
                "boneyard": len(position.boneyard),
                "scores": position.scores,
                **describe_chain(position.chain),
            }
            for position in played.positions()
        ],
    }


class Grader:
    """Grades rounds, and remembers the latest so that a match's review reuses its rounds'."""

    def __init__(self) -> None:
        self._done: dict[tuple[Round, int, tuple[str, ...]], RoundReview] = {}

    def grade(self, table: Table, seat: int, number: int | None) -> Iterator[Message | None]:
        """One round, or with no number the whole match. Yields None between slices."""
        rounds = open_rounds(table) if number is None else [_round(table, number)]
        names = tuple(shown_names(table.players))
        yield {"type": "grading", "total": sum(count_decisions(played, seat) for played in rounds)}
        reviews = []
        for played in rounds:
            key = (played, seat, names)
            known = self._done.pop(key, None)
            for part in (*known.decisions, known) if known else review_round(played, seat, names):
                if isinstance(part, RoundReview):
                    reviews.append(part)
                    self._done[key] = part
                else:
                    yield part and {"type": "grade", **part._asdict()}
            if len(self._done) > REMEMBERED_ROUNDS:
                del self._done[next(iter(self._done))]
        decisions = [decision for review in reviews for decision in review.decisions]
        yield {
            "type": "graded",
            "accuracy": accuracy(decisions),
            "costliest": [decision._asdict() for decision in _costliest(decisions)],
            "rounds": [review._replace(decisions=())._asdict() for review in reviews],
        }


def _costliest(decisions: list[Decision]) -> list[Decision]:
    slips = [decision for decision in decisions if decision.verdict not in ("best", "fine")]
    return sorted(slips, key=lambda decision: -decision.loss)[:COSTLIEST]


def branch(table: Table, number: int, moves: int, seat: int) -> Table:
    """A one-round game from part-way through a finished round, with the player at `seat`."""
    played = _round(table, number)
    if table.match.key(number) is None:
        raise RecordError("this round's deal was set up, not shuffled, so it cannot be saved")
    # The computer that loses its seat to the player takes the player's.
    displaced = table.players[seat]
    stand_in = Player(STAND_IN) if displaced.is_human else displaced
    players = [stand_in if player.is_human else player for player in table.players]
    players[seat] = Player(HUMAN)
    match = replace(
        table.match,
        first_round=number,
        opening_scores=played.opening_scores,
        earlier=(),
        round=list(played.positions())[moves],
        set_up=frozenset(),
    )
    return Table(match, tuple(players), table.ai_seed, one_round=True)


def par(table: Table, seat: int, level: str) -> Iterator[Message | None]:
    """What a level makes of a seat in a one-round game. Unhurried, so the same on any device."""
    match = replace(table.match, round=next(table.round.positions()))
    rerun = Table(match, table.players, table.ai_seed, one_round=True)
    while rerun.turn is not None:
        for thought in think(*(rerun.request() or rerun.request_for(seat, level))):
            move = thought.move
            yield None
        rerun.play(move)
    gains = [now - then for now, then in zip(rerun.match.scores, match.opening_scores, strict=True)]
    yield {"type": "par", "points": gains}
