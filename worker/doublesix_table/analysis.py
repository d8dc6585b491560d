"""The analysis board: what can be entered next, and what each move is worth."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from doublesix import Move, RecordError, Tile, View, view_from
from doublesix.errors import PhrasedError
from doublesix.layouts import Chain
from doublesix.moves import DRAW, NOBODY, PASS, Step
from doublesix.position.reading import (
    possible_leaders,
    read_chain,
    read_position,
    read_table,
    read_tiles,
)
from doublesix.position.writing import to_position
from doublesix_ai.coach import HINT_SEED
from doublesix_ai.coach.analysis import evaluations
from doublesix_ai.coach.evaluation import Candidate
from doublesix_ai.coach.locks import pips_after
from doublesix_ai.coach.naming import end_name, name_among
from doublesix_ai.coach.reasons import explain
from doublesix_ai.inference.beliefs import notes, odds

from .messages.analysis import Analysed, AskOfBoard, Known, Offered, Position, Weighed
from .messages.parts import Ends, LogEntry
from .messages.table import Ticketed
from .notation import parts_of, written
from .state import describe_rules
from .study import open_round
from .table import Table


def answer(message: AskOfBoard) -> Iterator[Known | Analysed | None]:
    try:
        if message["type"] == "analyse":
            yield from _analysed(view_from(message["position"]), message["effort"])
        elif message["type"] == "position":
            yield _whole(_reviewed(message["record"], message["round"], message["moves"]))
        else:
            yield _STAGES.get(message["stage"], _whole)(message["position"])
    except PhrasedError as error:
        raise RecordError(error.phrase) from None


def _reviewed(record: str, number: int, moves: int) -> Position:
    table = Table.from_text(record)
    played = open_round(table, number)
    match = replace(table.match, first_round=number, opening_scores=played.opening_scores)
    return to_position(match, list(played.positions())[moves].view(played.history[moves].seat))


def _bare(position: Position) -> Known:
    match = read_table(position)
    rules = match.rules
    return {
        "type": "board",
        **Ticketed(),
        **_ends(Chain.bare(rules, 1)),
        "position": position,
        "rules": describe_rules(rules),
        "sides": [rules.side_of(seat) for seat in range(rules.seats)],
        "log": [],
        "hand": position["hand"],
        "holds": [rules.hand] * rules.seats,
        "lacks": [[]] * rules.seats,
        "boneyard": rules.boneyard,
        "turn": None,
        "leaders": [],
        "offers": [],
        "draws": [],
    }


def _before_lead(position: Position) -> Known:
    """It says whether the lead is forced, if the position does not."""
    board = _bare(position)
    for known in possible_leaders(position):
        board["leaders"].append(known.round.leader)
        board["position"] = position | {"forced_lead": known.round.forced_lead}
    return board


def _laying_chain(position: Position) -> Known:
    rules = read_table(position).rules
    plays, hand = read_chain(position, rules), read_tiles(position, "hand", rules)
    chain = Chain.bare(rules, 1)
    for play in plays:
        chain = chain.lay(play)
    seen = {*hand, *(play.tile for play in plays)}
    unseen = [tile for tile in rules.tiles if tile not in seen]
    # As few draws as will do, and the other hands as even as they can be.
    others = rules.seats - 1
    held = max(others * rules.hand - len(plays) + max(rules.hand - len(hand), 0), others)
    held = min(held, len(unseen) - rules.never_drawn)
    holds = [(held + place) // others for place in reversed(range(others))]
    holds.insert(position["seat"], len(hand))
    has_room = len(unseen) - rules.never_drawn > others
    return {
        **_bare(position),
        **_ends(chain),
        "log": _log([Step(NOBODY, play, 0) for play in plays]),
        "holds": holds,
        "offers": _offers(chain, chain.plays(unseen) if has_room else []),
    }


def _whole(position: Position) -> Known:
    known = read_position(position)
    view = known.view()
    shown = notes(view) if view.turn is not None else [()] * view.rules.seats
    moves = known.possible_moves()
    return {
        **_bare(to_position(read_table(position), view)),
        **_ends(view.chain),
        "log": _log(view.history, view.seat, view.drawn),
        "hand": written(reversed(view.hand)),
        "holds": list(view.hand_sizes),
        "lacks": [
            [number for note in about if not note.except_drawn for number in note.numbers]
            for about in shown
        ],
        "boneyard": view.boneyard,
        "turn": view.turn,
        "offers": _offers(view.chain, moves),
        "draws": written(known.possible_draws())
        if view.turn == view.seat and DRAW in moves
        else [],
    }


_STAGES = {"hand": _bare, "leader": _before_lead, "chain": _laying_chain}


def _ends(chain: Chain) -> Ends:
    count = list(chain.terms) if chain.rules.counting.scores else []
    return {"ends": [(end.arm, end.number) for end in chain.ends], "count": count}


def _log(steps: Iterable[Step], seat: int = 0, drawn: Iterable[Tile] = ()) -> list[LogEntry]:
    log: list[LogEntry] = []
    draws = iter(drawn)
    for by, move, points in steps:
        entry: LogEntry = {"seat": by, "move": str(move), "parts": parts_of(move)}
        if points:
            entry["points"] = points
        if move == PASS and not log:
            entry["lead_passed"] = True
        if move == DRAW and by == seat:
            entry["tile"] = str(next(draws))
        log.append(entry)
    return log


def _offers(chain: Chain, moves: list[Move]) -> list[Offered]:
    """Of plays that are the same, only the last: a chain is mostly laid to the east."""
    named = {str(name_among(chain, move, moves)): move for move in moves}
    return [
        {
            "parts": parts_of(move),
            "name": name_among(chain, move, moves).sent(),
            "end": end.sent() if (end := end_name(chain, move)) else None,
        }
        for move in named.values()
    ]


def _analysed(view: View, effort: int) -> Iterator[Analysed | None]:
    for found in evaluations(view, HINT_SEED):
        effort -= found is not None
        if found and (found.exact or effort <= 0):
            break
        yield None
    assert found is not None
    by_name: dict[str, Candidate] = {}
    for each in found.candidates:
        by_name.setdefault(str(name_among(view.chain, each.move, view.legal_moves())), each)
    yield {
        "type": "analysed",
        "candidates": [_weighed(view, each) for each in by_name.values()],
        "deals": found.deals,
        "exact": found.exact,
        "odds": {str(tile): list(row) for tile, row in odds(view).items()},
    }


def _weighed(view: View, candidate: Candidate) -> Weighed:
    move, value, error, level, lock = candidate
    weighed: Weighed = {
        "parts": parts_of(move),
        "name": name_among(view.chain, move, view.legal_moves()).sent(),
        "value": value,
        "error": error,
        "level": level,
        "phrase": explain(view, move).sent(),
    }
    if lock and view.rules.awarding.pays != "nothing":
        won, lost, gain, cost = lock
        pips = pips_after(view, move)
        weighed["lock"] = {"won": won, "lost": lost, "gain": gain, "cost": cost, "pips": pips}
    return weighed
