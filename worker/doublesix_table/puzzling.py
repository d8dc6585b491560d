"""Hosts a puzzle: judges each try, defends, and plays out the refutation of a wrong one."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from doublesix import IllegalMoveError, Match, RecordError, UnreadableMoveError
from doublesix.round import Round
from doublesix_ai.coach.appraisal import appraise
from doublesix_ai.inference.beliefs import Beliefs
from doublesix_ai.layouts import can_grade
from doublesix_ai.masks import bits_of, tile_of
from doublesix_ai.puzzles import series
from doublesix_ai.puzzles.proof import best_play, face_up, prove
from doublesix_ai.puzzles.setting import playable_proof

from . import english, study
from .messages.puzzles import AskPuzzle, Puzzled, PuzzleSource, WrongTry
from .messages.table import Refused
from .notation import parts_of, written
from .players import HUMAN, Player, shown_names
from .refusals import RefusalError
from .review import decision_on
from .state import state_for
from .table import Table

DEFENDER = Player("master")


def answer(message: AskPuzzle) -> Iterator[Puzzled | Refused | None]:
    match, difficulty = _position(message["source"])
    start, seat = match.round, match.turn
    assert start
    assert seat is not None
    players = [Player(HUMAN) if other == seat else DEFENDER for other in range(match.rules.seats)]
    # Only the round's margin is proved, so it is played as if the match had just begun.
    level = start._replace(opening_scores=(0,) * match.rules.sides, scores=start.gains)
    proof = playable_proof(level)
    table = Table(replace(match, round=level) if proof else match, tuple(players), one_round=True)
    start = table.round
    try:
        for move in message["moves"]:
            table.match = table.match.play(move)
    except (IllegalMoveError, UnreadableMoveError) as error:
        raise RecordError(error.phrase) from None
    table.revision = len(message["moves"])
    try:
        if "then" in message:
            table.receive(seat, message["then"])
    except RefusalError as refusal:
        yield refusal.message
        return
    puzzled: Puzzled = {
        "type": "puzzled",
        "state": state_for(table, seat),
        "moves": [str(step.move) for step in table.round.history[len(start.history) :]],
        "difficulty": difficulty,
        "deals": proof.deals if proof else 0,
        "aim": max(face_up(start).values()) if proof else 0,
        "may_hold": _may_hold(table.round, seat) if proof else [],
        "best": None,
        "reply": None,
        "wrong": None,
        "solved": False,
    }
    if proof:
        _play_on(puzzled, start, table.round)
    else:
        yield from _judge(puzzled, start, table)
    puzzled["state"]["seal"] = None  # no deal is made in front of the player
    yield puzzled


def _position(source: PuzzleSource) -> tuple[Match, int | None]:
    if source["kind"] == "series":
        lines = series.lines(series.SERIES)
        return series.read(lines[(source["number"] - 1) % len(lines)])
    if source["kind"] == "daily":
        return series.read(series.daily(source["preset"], source["difficulty"], source["day"]))
    table, made = Table.from_text(source["record"]), source["move"] - 1
    played = study.open_round(table, source["round"])
    if can_grade(played.rules) and made in range(len(played.history)):
        match = study.branch(table, played.number, made, played.history[made].seat).match
        if len(match.legal_moves()) > 1:
            return match, None
    raise RecordError(english.NO_PUZZLE())


def _may_hold(now: Round, seat: int) -> list[list[str]]:
    beliefs = Beliefs(now.view(seat))
    return [
        written(sorted(map(tile_of, bits_of(beliefs.possible(other))), reverse=True))
        for other in range(now.rules.seats)
    ]


def _play_on(puzzled: Puzzled, start: Round, now: Round) -> None:
    seat = start.turn
    assert seat is not None
    wrong = puzzled["wrong"] = _first_wrong(start, now)
    if now.turn is None:
        puzzled["solved"] = not wrong
    elif wrong or now.turn != seat:
        puzzled["reply"] = str(best_play(now))
    else:
        proof = prove(now.view(seat))
        puzzled["best"] = parts_of(proof.solution[0] if proof else best_play(now))


def _first_wrong(start: Round, now: Round) -> WrongTry | None:
    position = start
    for place, (seat, move, _) in enumerate(now.history[len(start.history) :]):
        if seat == start.turn and len(position.legal_moves()) > 1:
            margins = face_up(position)
            if loss := max(margins.values()) - margins[move]:
                return {"place": place, "played": parts_of(move), "loss": loss, "phrase": None}
        position = position.play(move)
    return None


def _judge(puzzled: Puzzled, start: Round, table: Table) -> Generator[None, None, None]:
    """With no proof there is one move to find, and it is graded as in a review."""
    seat = start.turn
    assert seat is not None
    if not puzzled["moves"]:
        appraisal = yield from appraise(start.view(seat), start.legal_moves()[0])
        puzzled["best"] = parts_of(appraisal.chosen)
        return
    move = table.round.history[len(start.history)].move
    found = yield from decision_on(start, seat, move, shown_names(table.players))
    puzzled["solved"] = not found.is_slip
    if found.is_slip:
        phrase = found.phrase.sent()
        puzzled["wrong"] = {
            "place": 0,
            "played": parts_of(move),
            "loss": found.loss,
            "phrase": phrase,
        }
