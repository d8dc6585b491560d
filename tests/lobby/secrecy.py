"""Checks the messages that one seat was sent against the finished match's record."""

import json
import re

from doublesix import Tile, replay

TILE = re.compile(r"(?<![\w-])(1[0-2]|\d)-(1[0-2]|\d)(?![\w-])")


def tiles_in(text):
    return {Tile.of(int(first), int(second)) for first, second in TILE.findall(text)}


def tiles_in_parts(value, in_halves=False):
    if isinstance(value, dict):
        found = [tiles_in_parts(each, key.endswith("halves")) for key, each in value.items()]
        played = {Tile.of(value["inner"], value["outer"])} if value.get("kind") == "play" else set()
        return played.union(*found)
    if not isinstance(value, list):
        return set()
    if in_halves and value and isinstance(value[0], int):
        return {Tile(*value)}
    return set().union(*(tiles_in_parts(each, in_halves) for each in value))


def assert_nothing_leaked(messages, record, seat):
    """Searches the whole text of each message, so that a field added later is covered too."""
    match = replay(record)
    positions = {played.number: list(played.positions()) for played in match.rounds}
    known, open_rounds, over = set(), 0, False
    for message in messages:
        if message["type"] == "state":
            number, moves = message["round"], len(message["log"])
            position = positions[number][moves]
            last = (number, moves) == (match.round.number, len(match.round.history))
            over = last and (match.winner is not None or message["resigned"] is not None)
            laid = {step.move.tile for step in position.history if step.move.kind == "play"}
            known = laid | set(position.hands[seat])
            open_rounds = number - 1
            if position.turn is None or over:
                known, open_rounds = set(position.deal), number
            known |= set(match.rules.tiles) - set(position.deal)  # an engine starts face up
        text = json.dumps(message)
        assert tiles_in(text) | tiles_in_parts(message) <= known, f"a hidden tile is in {text}"
        for number in range(open_rounds + 1, len(positions) + 2):
            assert match.key(number) not in text, f"round {number}'s key is in {text}"
        assert over or match.seed not in text, f"the seed is in {text}"
    assert over, "the messages do not reach the end of the match"
