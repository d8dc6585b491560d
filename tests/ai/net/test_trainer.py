"""The trainer has its own rules and features, in C. They must be the ones that Master plays by."""

import json
import runpy
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from doublesix import PRESETS
from doublesix.round import Round, highest_holder
from doublesix.rules import rules_for
from doublesix_ai.kernel.position import Uncovered, retrace
from doublesix_ai.masks import mask_of
from doublesix_ai.net import files
from doublesix_ai.net.scoring import Net, net_for

TRAIN = runpy.run_path(str(Path(__file__).parents[3] / "tools" / "training" / "train.py"))
needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
Table = TRAIN["Table"]
TABLES = [
    *(
        Table(preset, seats)
        for preset in PRESETS
        for seats, rules in PRESETS[preset].items()
        if files.nearest(rules) and not rules.entry
    ),
    Table("draw", 4, {"partners": True}),
    Table("all-fives", 4, {"partners": True}),
    Table("all-fives", 2, {"spinner": False}),
]


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trainer")
    return cache(lambda units: TRAIN["compile_trainer"](folder, units, ("-O0",)))


def follow(rules, number, traced):
    """Plays a traced round in the rules engine, with the same choices and the same scores."""
    net, choices = net_for(rules), iter(traced["choices"])
    deal, forced = (
        tuple(rules.tiles[n] for n in traced["deal"]),
        rules.leading.is_forced(number, True),
    )
    leader = highest_holder(rules, deal) if forced else traced["turn"]
    played = Round.dealt(rules, number, deal, leader, (0,) * rules.sides, forced)
    while played.turn is not None:
        *_, (position, _) = retrace(played.view(0))
        legal = [move for move in played.legal_moves() if played.history or move.kind == "play"]
        plays = {position.play_for(played.chain, move): move for move in legal}
        move = legal[0]
        if len(plays) > 1:
            theirs = [
                (tile, score, sorted(map(tuple, ends))) for tile, score, ends, _ in next(choices)
            ]
            scores = net.scores(position, mask_of(played.hands[played.turn]), list(plays))
            ours = [
                ((bit.bit_length() - 1) % (len(rules.tiles) + 1), score, list(after.shape))
                for (bit, after, *_), score in zip(plays, scores, strict=True)
            ]
            assert sorted(ours) == sorted(theirs)
            move = list(plays.values())[ours.index(theirs[0])]
        played = played.play(move)
    assert list(played.gains) == traced["points"][: rules.sides]


@needs_compiler
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_the_trainer_plays_as_the_engine_and_scores_as_master(trainer, table, tmp_path):
    plain = rules_for(*table)
    header, weights = files.read(files.FOLDER / f"{files.nearest(plain)}.bin")
    (tmp_path / "weights").write_bytes(weights)
    varied = [TRAIN["with_house_rules"](table, Random(seed)) for seed in range(3)]
    same_net = [rules for rules in (plain, plain, *varied) if net_for(rules) is net_for(plain)]
    # The trainer has no target.
    rounds = [(replace(rules, target=10_000), 1 + n % 3) for n, rules in enumerate(same_net)]
    count = 6
    command = [trainer(header.units), "trace", str(count), tmp_path / "weights"]
    tables = "\n".join(TRAIN["described"](*each) for each in rounds)
    lines = subprocess.check_output(command, input=tables, text=True).splitlines()
    assert len(lines) == count
    for traced in map(json.loads, lines):
        follow(*rounds[traced["table"]], traced)


def test_every_shipped_net_is_one_that_training_makes_and_says_so():
    assert {path.stem for path in files.FOLDER.iterdir()} == set(TRAIN["RECIPES"])
    for name, (_, units, tables) in TRAIN["RECIPES"].items():
        header, _ = files.read(files.FOLDER / f"{name}.bin")
        assert header.tables == sorted(set(map(str, tables)))
        assert header.units == units
        assert header.rounds > 0
        assert {files.nearest(rules_for(*table)) for table in tables} <= {name, None}


@pytest.mark.parametrize("preset", ["matador", "all-fives", "cuban"])
def test_a_net_refuses_a_game_whose_features_are_not_its_own(preset):
    with pytest.raises(Uncovered, match="trained for partners 4"):
        Net(*files.read(files.FOLDER / "partners-4.bin"), rules_for(preset, 4))
