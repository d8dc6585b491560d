"""The `state` message: everything that a page needs to draw one seat's table."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache

from doublesix import Match, Rules, Tile, View
from doublesix.layouts import Chain
from doublesix.moves import DRAW, Step
from doublesix.round import Round
from doublesix.rules import house_rules
from doublesix.shuffle import seal_of
from doublesix_ai.inference.beliefs import notes
from doublesix_ai.levels import best_among

from .players import shown_names
from .table import Message, Table


def state_for(table: Table, seat: int | None) -> Message:
    """The table as a seat may see it; with no seat, as a passer-by may."""
    match, position = table.match, table.round
    view = None if seat is None else match.view(seat)
    key = match.key(position.number)
    finished = table.turn is None
    humans = table.humans
    return {
        "type": "state",
        "revision": table.revision,
        **describe_table(table),
        "seat": seat,
        "round": position.number,
        "seal": key and seal_of(key),
        "turn": table.turn,
        "tiles": [len(hand) for hand in position.hands],
        "boneyard": len(position.boneyard),
        "scores": match.scores,
        **describe_chain(position.chain),
        "log": describe_log(position.history, {view.seat: view.drawn} if view else {}),
        **_choices(view, table.turn),
        "notes": _notes(view) if view and not finished else [],
        "sheet": [_sheet_line(played) for played in match.rounds if played.turn is None],
        "in_round": [] if position.turn is None else _sheet_line(position)["points"],
        "started": bool(match.earlier) or any(step.seat in humans for step in position.history),
        "ready": sorted(table.ready),
        "ending": describe_ending(match, position) if finished else None,
        "over": table.over,
        "winner": table.winner,
        "resigned": table.resigned,
    }


def describe_table(table: Table) -> Message:
    match = table.match
    names = shown_names(table.players)
    shareable = table.over and match.first_round == 1 and not match.set_up
    return {
        "preset": match.preset,
        "options": house_rules(match.preset, match.rules),
        "rules": _describe_rules(match.rules),
        "players": [
            {
                "level": player.level,
                "name": names[seat],
                "typed": player.name,
                "side": match.rules.side_of(seat),
            }
            for seat, player in enumerate(table.players)
        ],
        "practice": table.practice,
        "one_round": table.one_round,
        "finished_rounds": len(match.earlier) + (table.turn is None),
        "seed": match.seed if shareable else None,
    }


@lru_cache(maxsize=16)
def _describe_rules(rules: Rules) -> Message:
    return asdict(rules) | {"never_drawn": rules.never_drawn}


def describe_chain(chain: Chain) -> Message:
    return {
        "ends": [[end.arm, end.number] for end in chain.ends],
        "count": list(chain.terms) if chain.rules.fives else [],
    }


def describe_log(history: Sequence[Step], drawn: dict[int, tuple[Tile, ...]]) -> list[Message]:
    """The moves so far. A draw names its tile only for the seats in `drawn`."""
    draws = {seat: iter(tiles) for seat, tiles in drawn.items()}
    log = []
    for seat, move, points in history:
        entry: Message = {"seat": seat, "move": str(move)}
        if points:
            entry["points"] = points
        if move == DRAW and seat in draws:
            entry["tile"] = str(next(draws[seat]))
        log.append(entry)
    return log


def describe_ending(match: Match, position: Round) -> Message:
    """What is turned face up once a round is over."""
    key = match.key(position.number)
    return {
        "award": position.award and position.award._asdict(),
        "hands": [written(hand) for hand in position.hands],
        "deal": written(position.deal),
        "key": key,
    }


def written(tiles: Iterable[Tile]) -> list[str]:
    return [str(tile) for tile in tiles]


def _choices(view: View | None, turn: int | None) -> Message:
    if view is None:
        return {"hand": [], "actions": []}
    legal = view.legal_moves() if turn == view.seat else ()
    hand = []
    for tile in view.hand:
        plays = [move for move in legal if move.kind == "play" and move.tile == tile]
        entry: Message = {"tile": str(tile), "moves": [str(play) for play in plays]}
        if plays:
            same = len({view.chain.lay(play).outcome for play in plays}) == 1
            entry |= {"same": same, "best": str(plays[0] if same else best_among(view, plays))}
        hand.append(entry)
    return {"hand": hand, "actions": [move.kind for move in legal if move.kind != "play"]}


def _notes(view: View) -> list[list[Message]]:
    return [
        [note._asdict() | {"above": note.above and str(note.above)} for note in about_seat]
        for about_seat in notes(view)
    ]


def _sheet_line(played: Round) -> Message:
    gains = [now - before for now, before in zip(played.scores, played.opening_scores, strict=True)]
    blocked = played.award is not None and played.award.out is None
    return {"round": played.number, "points": gains, "blocked": blocked}
