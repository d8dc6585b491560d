"""The first lesson, for somebody who has never played. Only one tile fits at each turn."""

from ..script import Play, Say, Script, Skip, Watch

SCRIPT = Script(
    "draw",
    hands=("6-3 5-5 2-1 3-0", "6-6 5-3 4-1 4-3"),
    boneyard="4-2 6-2 5-0",
    steps=(
        Skip("6-6"),
        Play("6-3 E", "Match the six dots on the table: tap your {tile} below."),
        Say("That's it: where two tiles touch, their dots must match."),
        Say("You take turns, and whoever lays all their tiles first wins the round.", "hand"),
        Watch("3-5 E"),
        Play("5-5 E", "One end of the line now shows five dots: tap your {tile}"),
        Say("A tile with the same number twice is a double, and it lies across the line."),
        Watch(
            "draw, draw, 6-2 W",
            "With no six or five, your opponent must draw spare tiles until one fits.",
        ),
        Play("2-1 W", "Either end will do, and one now shows two dots: tap your {tile}"),
        Watch("1-4 W"),
        Play("draw", "Now you are stuck, with no four or five: tap Draw to take a spare tile."),
        Play("5-0 E", "Your new tile has a five, so it fits: tap your {tile}"),
        Say("A half with no dots is a blank, and it matches another blank."),
        Watch("4-3 W"),
        Play("3-0 W", "Your last tile fits both ends: tap your {tile} and then one of the ends."),
        Say("You went out: you laid all your tiles first, so you win the round!"),
        Say("You score the dots, called pips, that your opponent still holds: {points}.", "score"),
        Say("A match is a few rounds like this one, and you are ready to play it."),
    ),
)
