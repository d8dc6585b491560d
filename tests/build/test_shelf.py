import json
from statistics import median
from xml.etree import ElementTree

import pytest

from benchmarks.lengths import minutes
from doublesix import PRESETS
from doublesix.rules import GAMES
from sitebuild.common import ROOT, BuildError
from sitebuild.shelf import MINUTES, card_pictures
from sitebuild.shelf.cards import CARDS, Card
from sitebuild.shelf.pictures import picture

TIMED = json.loads(MINUTES.read_bytes())


def test_every_game_is_on_one_card():
    shelved = [preset for card in CARDS for preset in card.presets]
    assert sorted(shelved) == sorted(GAMES)


def test_a_picture_is_a_small_image_of_its_chain_with_none_of_the_boards_hooks():
    for card, image in zip(CARDS, card_pictures(ROOT).values(), strict=True):
        faces = ElementTree.fromstring(image).findall(".//*[@data-face]")
        assert len(faces) == len(card.plays.split(", "))
        assert b"data-tile" not in image
        assert len(image) < 8000


def test_a_picture_cannot_show_a_play_that_does_not_fit():
    with pytest.raises(BuildError, match="5-4 E"):
        picture(Card(("draw",), "6-6, 5-4 E", "#000"), "")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_stated_length_of_a_quick_match_is_still_true(preset):
    game = GAMES[preset]
    assert list(TIMED[preset]) == [str(seats) for seats in game.tables]
    assert all(quick < full for quick, full in TIMED[preset].values())
    timed = median(minutes(preset, game.seats, game.quick, seed) for seed in range(11))
    assert timed == pytest.approx(TIMED[preset][str(game.seats)][0], rel=0.35)
