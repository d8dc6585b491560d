"""What is sent is what the types say, and the types are enforced."""

import subprocess
import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import write_rules_type
from doublesix.notation import read_move
from doublesix_table.messages.worker import FromWorker
from table.device import Device


def fits(value, kind):
    """Whether a value from JSON is of a type, with no key to spare."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        fields = get_type_hints(kind)
        keys_fit = isinstance(value, dict) and kind.__required_keys__ <= set(value) <= set(fields)
        return keys_fit and all(fits(value[key], fields[key]) for key in value)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(parts) and all(map(fits, value, parts))
    if origin:
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    if kind in (Any, object):
        return True
    return type(value) in {float: (int, float), None: (NoneType,)}.get(kind, (kind,))


@pytest.fixture(scope="module")
def heard():
    device = Device()
    device.start("draw", ["human", "casual"], options={"hand": 3, "reserve": 16}, one_round=True)
    for kind in ("hint", "odds", "dance"):
        device.send(kind)
    record = device.play_round()["record"]
    device.send("motives", record=record, round=1, seat=1)
    for kind in ("frames", "grade", "par"):
        device.send(kind, record=record, round=1, seat=0)
    device.send("rate", record=record, seat=0, aided=[])
    device.send("inspect", records=[record])
    first = {"kind": "series", "number": 1}
    hand = device.send("puzzle", source=first, moves=[])["state"]["hand"]
    for move in [move for held in hand for move in held["moves"]]:
        device.send("puzzle", source=first, moves=[move])
    position = device.send("position", record=record, round=1, moves=1)["position"]
    device.send("analyse", position=position, effort=1)
    device.send("drill", kind="count", preset="block", seats=2, seed="a", level=1)
    row = {"kind": "round", "side": 0, "seat": None, "points": [12], "marks": []}
    device.send("scorepad", preset="draw", seats=2, options={}, rows=[row], led=[], stopped=False)
    tree = Device()
    tree.start("chicken-foot", ["human", "casual"])
    trains = Device()
    trains.start("mexican-train-9", ["human", "casual"])
    return [*device.heard, *tree.heard, trains.send("longest")]


def test_every_message_has_the_fields_of_its_type_and_no_others(heard):
    kinds = {get_args(get_type_hints(kind)["type"])[0]: kind for kind in get_args(FromWorker)}
    assert {message["type"] for message in heard} == set(kinds)
    for message in heard:
        assert fits(message, kinds[message["type"]]), message


def in_parts(written):
    if not isinstance(written, str):
        return written and [in_parts(each) for each in written]
    move = read_move(written, 9, "WE")
    tile = str(move.tile) if move.kind == "play" else ""
    return {"text": written, "tile": tile} | move._asdict()


def in_halves(written):
    if not isinstance(written, str):
        return written and [in_halves(each) for each in written]
    return [int(half) for half in written.split("-")]


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from objects_in(each)


def test_parts_and_halves_say_what_the_notation_beside_them_says(heard):
    checked = set()
    for fields in objects_in(heard):
        if fields.get("type") == "odds":
            assert fields["halves"] == {tile: in_halves(tile) for tile in fields["odds"]}
            continue
        for key, value in fields.items():
            beside, _, form = key.rpartition("_")
            if form == "parts":
                assert value == in_parts(
                    fields[beside] if beside else fields.get("move", value["text"])
                )
            elif form == "halves":
                assert value == in_halves(fields[beside or "tile"])
            checked |= {key} if value and form in ("parts", "halves") else set()
    assert checked >= {"parts", "moves_parts", "best_parts", "played_parts"}
    assert checked >= {"halves", "hands_halves", "deal_halves"}


def test_a_misspelt_key_fails_the_type_check(tmp_path):
    lines = [
        "from doublesix_lobby.messages import FromLobby",
        "from doublesix_table.messages.table import State",
        "def turn(state: State) -> object: return state['turn']",
        "def trun(state: State) -> object: return state['trun']",
        "pong: FromLobby = {'type': 'invitation-ended', 'code': '', 'why': ''}",
        "gone: FromLobby = {'type': 'invitation-ended', 'code': '', 'wyh': ''}",
    ]
    (tmp_path / "misspelt.py").write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, tmp_path / "misspelt.py"]
    root = Path(__file__).parents[2]
    report = subprocess.run(command, cwd=root, capture_output=True, text=True).stdout
    assert {line.split(":")[1] for line in report.splitlines() if ": error:" in line} == {"4", "6"}


def test_the_type_of_the_rules_in_messages_is_current():
    """If not, run tools/write_rules_type.py."""
    assert write_rules_type.PATH.read_text(encoding="utf-8") == write_rules_type.source()
