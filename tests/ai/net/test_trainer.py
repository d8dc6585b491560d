"""The trainer has its own rules and features, in C. They must be the ones that Master plays by."""

import json
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

from doublesix import Rules
from doublesix.tiles import TILES
from doublesix_ai.kernel.position import Position, settle
from doublesix_ai.masks import outranking, tile_of
from doublesix_ai.net.scoring import Net

TRAIN = runpy.run_path(str(Path(__file__).parents[3] / "tools" / "training" / "train.py"))
pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    return TRAIN["compile_trainer"](tmp_path_factory.mktemp("trainer"), ("-O1",))


def follow(game, net, traced):
    seats, size, reserve, forced, subtract = traced["rules"]
    fives, matadors, partners = (game == name for name in ("fives", "matador", "partners"))
    rules = Rules(
        seats, size, "rotating", reserve, bool(subtract), 100, fives, fives, matadors, partners
    )
    deal = [1 << tile for tile in traced["deal"]]
    hands = [sum(deal[seat * size :][:size]) for seat in range(seats)]
    boneyard, choices = iter(deal[seats * size :]), iter(traced["choices"])
    position, points = Position(rules, (traced["turn"] - forced) % seats), [0] * 4
    passes = 0
    while all(hands) and passes < seats:
        seat, leading = position.turn, forced and not position.laid
        plays = position.options(hands[seat])
        if leading:
            plays = [max(plays, key=lambda play: tile_of(play[0]).lead_rank)]
        play = plays[0] if plays else None
        if len(plays) > 1:
            moves = [
                (tile, score, sorted(map(tuple, ends))) for tile, score, ends, _ in next(choices)
            ]
            ours = [
                ((bit.bit_length() - 1) % (len(TILES) + 1), score, list(after.shape))
                for (bit, after, *_), score in zip(
                    plays, net.scores(position, hands[seat], plays), strict=True
                )
            ]
            assert sorted(ours) == sorted(moves)
            play = plays[ours.index(moves[0])]
        position.make(play)
        if leading:
            position.shown, position.lacks = [0] * seats, [outranking(tile_of(play[0]))] * seats
        passes = 0 if play else passes + 1
        if play:
            hands[seat] ^= play[0] or next(boneyard)
            points[rules.side_of(seat)] += play[2]
    side, award = settle(rules, hands, None if all(hands) else seat)
    points[side] += award
    assert points == traced["points"]


@pytest.mark.parametrize("name", TRAIN["ROUNDS"])
def test_the_trainer_scores_every_move_as_master_does(trainer, name):
    path, (game, seats) = TRAIN["NETS"] / f"{name}.bin", name.split("-")
    net = Net(path.read_bytes(), game == "matador", game == "fives")
    lines = subprocess.check_output([trainer, "trace", game, seats, "60", path]).splitlines()
    assert len(lines) == 60
    for line in lines:
        follow(game, net, json.loads(line))


def test_every_shipped_net_is_one_that_training_makes():
    assert {path.stem for path in TRAIN["NETS"].iterdir()} == set(TRAIN["ROUNDS"])
