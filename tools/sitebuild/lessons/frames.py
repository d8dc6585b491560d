"""Plays a script at the real table, and writes down what the host would have sent.

A frame is one thing shown. Its state is the last one's with `set` laid over it and `add` appended
to its lists. It waits for a "move", for "next", or for a "pause".
"""

import copy
import json
from collections.abc import Iterator, Mapping
from typing import Any

from doublesix import Move
from doublesix.notation import parse_move
from doublesix.round import Round
from doublesix.rules import rules_for
from doublesix_table.refusals import RefusalError
from doublesix_table.state import state_for
from doublesix_table.table import Table

from ..common import BuildError
from ..shelf import first_length
from .script import Play, Say, Script, Skip, Step, Watch

Json = dict[str, Any]
Translations = Mapping[str, Mapping[str, str]]  # by language, then by the English

LEARNER = 0


def seated(script: Script) -> Table:
    hands = [hand.split() for hand in script.hands]
    # At the length of the match that follows, so that its figures are that table's.
    options = {"hand": len(hands[0]), **first_length(script.preset), **script.options}
    rules = rules_for(script.preset, len(hands), options)
    named = [tile for hand in hands for tile in hand] + script.boneyard.split()
    rest = [str(tile) for tile in rules.shuffled(script.round) if str(tile) not in named]
    return Table.from_record(
        {
            "format": 1,
            "preset": script.preset,
            "seats": len(hands),
            "options": options,
            "start": {"round": script.round, "scores": list(script.scores or [0] * rules.sides)},
            "rounds": [{"deal": named + rest, "leader": script.leader, "moves": []}],
            "players": [{"level": "human"}] + [{"level": script.level}] * (len(hands) - 1),
            "one_round": True,
        }
    )


def changes(before: Json, after: Json) -> Json:
    changed = {key: value for key, value in after.items() if before.get(key, ...) != value}
    added = {
        key: value[len(old) :]
        for key, value in changed.items()
        if (old := before.get(key)) and isinstance(value, list) and value[: len(old)] == old
    }
    return {"set": {key: changed[key] for key in changed if key not in added}, "add": added}


def _state(table: Table) -> Json:
    sent: Json = json.loads(json.dumps(state_for(table, LEARNER)))
    return sent


class Recorder:
    def __init__(self, script: Script, translations: Translations) -> None:
        self.table = seated(script)
        self._script = script
        self._translations = translations
        self._shown: Json = {}
        self._points = 0

    def frames(self) -> list[Json]:
        if not isinstance(self._script.steps[-1], Say):
            raise BuildError("it must end with a Say")
        return [frame for step in self._script.steps for frame in self._step(step)]

    def _step(self, step: Step) -> Iterator[Json]:
        match step:
            case Say(text, about):
                yield self._frame("next", text) | {"about": about}
            case Play(written, text, hint):
                move = self._move(written, learner=True)
                frame = self._frame("move", text, move) | self._choices(move)
                yield frame | {"hint": self._sentence(hint, move)} if hint else frame
                self._make(move)
            case Watch(moves, text):
                for written in moves.split(","):
                    move = self._move(written, learner=False)
                    yield self._frame("pause", text)
                    self._make(move)
                if text:
                    yield self._frame("next", text)
            case Skip(moves):
                for written in moves.split(","):
                    self._make(parse_move(written, self.table.match.rules))

    def _move(self, written: str, learner: bool) -> Move:
        if (self.table.turn == LEARNER) != learner:
            raise BuildError(f"{written.strip()} comes when it is seat {self.table.turn}'s turn")
        move = parse_move(written, self.table.match.rules)
        return self.table.round.play(move).history[-1].move  # the way round that the host offers

    def _make(self, move: Move) -> None:
        before = self.table.round
        self.table.play(move)
        self._points = _gain(self.table.round) - _gain(before)

    def _after(self, move: Move) -> Json:
        table = copy.copy(self.table)
        table.play(move)
        return _state(table)

    def _frame(self, wait: str, text: str, move: Move | None = None) -> Json:
        before, self._shown = self._shown, _state(self.table)
        frame = changes(before, self._shown) | {"wait": wait}
        return frame | self._sentence(text, move) if text else frame

    def _sentence(self, text: str, move: Move | None) -> Json:
        count = self._shown["count"]
        numbers = {
            "points": self._points,
            "sum": f"{' + '.join(map(str, count))} = {sum(count)}",
            "target": self._shown["rules"].get("target"),
        }
        sentence: Json = {}
        sentence["say"] = {
            language: known[text].format(tile="{tile}", **numbers)
            for language, known in self._translations.items()
        }
        if "{tile}" in text:
            moves = [step.move for step in self.table.round.history] + [move] * bool(move)
            sentence["tile"] = [str(one.tile) for one in moves if one and one.kind == "play"][-1]
        return sentence

    def _choices(self, wanted: Move) -> Json:
        """The move asked for, others that will do as well, and why each other tile cannot go."""
        outcome = self._after(wanted)
        same, endings = [], {}
        for move in self.table.match.legal_moves():
            if move == wanted or not move.kind == wanted.kind == "play" or move.tile != wanted.tile:
                continue
            after = self._after(move)
            if after["over"] and all(after[key] == outcome[key] for key in ("over", "scores")):
                endings[str(move)] = changes(self._shown, after)
            elif any(held.get("same") and str(move) in held["moves"] for held in self._hand()):
                same.append(str(move))
        why = {held["tile"]: self._why(held["tile"]) for held in self._hand() if not held["moves"]}
        return {"move": str(wanted), "same": same, "endings": endings, "why": why}

    def _hand(self) -> list[Json]:
        return list(self._shown["hand"])

    def _why(self, tile: str) -> object:
        try:
            self.table.receive(
                LEARNER, {"type": "why", "revision": self.table.revision, "move": tile}
            )
        except RefusalError as refusal:
            return refusal.message["phrase"]
        raise AssertionError("the host answers every `why` with a refusal")


def _gain(position: Round) -> int:
    return position.gains[position.rules.side_of(LEARNER)]
