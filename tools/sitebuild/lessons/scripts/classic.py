"""What is new in Block, Draw, All Fives, Bones, Matador, Partners, and Fives and Threes."""

from ..script import Play, Say, Script, Skip, Watch

DRAW = Script(
    "draw",
    hands=("5-5 6-2 3-1", "5-4 6-1 6-0"),
    boneyard="3-0 4-2",
    steps=(
        Play("5-5", "Whoever holds the highest double must start with it: tap your {tile}"),
        Watch("5-4 E"),
        Play("draw", "You have no five or four, so tap Draw to take a tile from the boneyard."),
        Play("draw", "That one does not fit either, so you keep it and draw again."),
        Play("4-2 E", "This one fits, so you stop drawing: tap your {tile}"),
        Say("You pass only when nothing fits and the boneyard is empty."),
        Say("Go out to score the pips in the other hands, and be first to {target}."),
    ),
)
DRAW_61 = Script(
    "draw-61",
    hands=("6-5 5-4 4-3 4-2 4-0 3-1 0-0", "6-4 6-3 6-2 6-1 5-1 3-3 1-1"),
    boneyard="3-2 5-0 4-4 5-5 5-3 6-0 5-2 2-1 2-0 2-2 1-0 6-6 4-1 3-0",
    steps=(
        Play("5-4", "You take turns to start a round, with any tile: tap your {tile}"),
        Skip(
            "5-1 W, 4-2 E, 1-6 W, 6-5 W, 2-6 E, draw, draw, 5-0 W, 6-3 E, 0-4 W, 3-3 E, 4-3 W, "
            "draw, draw, draw, 3-5 W, 3-2 E, 5-5 W, draw, draw, 5-2 W, draw, 2-1 E, 1-3 E, draw, "
            "2-0 W, 0-0 W, draw, draw, 0-1 W"
        ),
        Play("draw", "Later in the round, nothing of yours fits: tap Draw."),
        Play("pass", "The boneyard's last two tiles are never drawn, so tap Pass."),
        Watch("1-1 W"),
        Say("Nobody can play, so the round is blocked, and the hand with fewest pips wins."),
        Say("You score the other hand's pips less your own: {points}.", "score"),
    ),
)
BLOCK = Script(
    "block",
    hands=("6-6 4-1 2-0", "6-3 5-5 4-3"),
    steps=(
        Play("6-6", "Whoever holds the highest double must start with it: tap your {tile}"),
        Watch("6-3 E"),
        Play("pass", "You have no six or three, and nobody draws in this game: tap Pass."),
        Watch("3-4 E"),
        Play("4-1 E", "Now there is a four, so you can play again: tap your {tile}"),
        Say("Nobody can play, so the round is blocked, and the hand with fewest pips wins."),
        Say("You score the pips in the other hand: {points}.", "score"),
    ),
)
BLOCK_61 = Script(
    "block-61",
    hands=("6-1 4-3 2-0", "6-3 5-5 5-0"),
    steps=(
        Play("4-3", "You take turns to start a round, with any tile: tap your {tile}"),
        Watch("3-6 E"),
        Play("6-1 E", "Nobody draws in this game, so try to close both ends: tap your {tile}"),
        Say("Nobody can play, so the round is blocked, and the hand with fewest pips wins."),
        Say("You score the other hand's pips less your own: {points}.", "score"),
    ),
)
ALL_FIVES = Script(
    "all-fives",
    hands=("5-5 5-3 5-1 4-2", "6-6 6-4 6-2 5-2"),
    steps=(
        Play("5-5", "You score when the ends add up to 5, 10, 15 and so on: tap your {tile}"),
        Say("A double on an end counts both halves, so you score {points} at once.", "score"),
        Watch("5-2 E"),
        Play("5-3 W", "One end shows two, so leave three at the other: tap your {tile}"),
        Say("Only the ends count: {sum}, and you score {points}.", "score"),
        Say("The first double is the spinner: with both sides covered, it opens two more ends."),
        Watch("2-6 E"),
        Play("5-1 N", "Start a new arm from the spinner: tap your {tile}"),
        Say("An arm counts once it holds a tile: {sum}, and you score {points}.", "score"),
        Watch("6-4 E"),
        Play("4-2 E", "Go out with your last tile: tap your {tile}"),
        Say("You score the pips in the other hand, to the nearest five: {points}.", "score"),
    ),
)
BONES = Script(
    "bones",
    hands=("3-3 4-3 6-2 5-4 1-1", "3-1 2-1 6-0 2-2 5-1"),
    steps=(
        Play("3-3", "Whoever holds the highest double must start with it: tap your {tile}"),
        Watch("3-1 E", "As in All Fives, you score when the ends add up to 5, 10, 15 and so on."),
        Play("3-4 W", "Make the ends add up to five: tap your {tile}"),
        Say("{sum}, but it is not written down: you need ten at once to get in.", "score"),
        Watch("1-2 E"),
        Play("2-6 E", "Now make the ends add up to ten: tap your {tile}"),
        Say("{sum}, so you are in. A cross on the score is ten.", "score"),
        Watch("6-0 E"),
        Play("4-5 W", "Once you are in, a five counts too: tap your {tile}"),
        Say("One stroke is five, and five crosses make a house of fifty.", "score"),
        Say("Go out to score the pips in the other hands, and be first to {target}."),
    ),
)
MATADOR = Script(
    "matador",
    hands=("6-2 6-1 5-3 4-4", "6-4 5-5 4-2 1-0"),
    boneyard="2-2",
    leader=1,
    steps=(
        Skip("6-4"),
        Play("3-5 E", "Here touching halves add up to seven, so four needs three: tap your {tile}"),
        Watch("1-0 W", "One and six make seven, but nothing makes seven with that blank."),
        Play("6-1 W", "A matador goes anywhere: tap your {tile} and then the spot with the arrow."),
        Say("The matadors are 6-1, 5-2, 4-3 and 0-0, and you choose which half to leave open."),
        Watch("2-4 E"),
        Play("draw", "You may draw even when you could play: tap Draw."),
        Play("6-2 W", "But if a tile fits, you must end your turn with one: tap your {tile}"),
        Say("Go out to score the pips in the other hands, and be first to {target}."),
    ),
)
PARTNERS = Script(
    "partners",
    hands=(
        "6-6 6-5 5-3 5-2 4-3 2-0 1-1",
        "6-4 6-3 5-1 5-0 3-3 2-1 0-0",
        "6-2 5-4 4-1 3-1 3-0 2-2 1-0",
        "6-1 6-0 5-5 4-4 4-2 4-0 3-2",
    ),
    steps=(
        Play("6-6", "The double six opens the match: tap your {tile}"),
        Watch("6-3 W, 6-2 E, 2-3 E", "You play two against two, and your partner sits opposite."),
        Skip(
            "3-4 W, 4-6 W, 3-0 E, 0-4 E, 6-5 W, 5-0 W, 0-1 W, 4-4 E, 1-1 W, 1-2 W, 4-5 E, 2-4 W, "
            "5-3 E, 3-3 E, 3-1 E, 1-6 E"
        ),
        Play("pass", "Later in the round nothing fits, and there is nothing to draw: tap Pass."),
        Watch("pass, 4-1 W, 6-0 E"),
        Play("0-2 E", "Your partner has one tile left, and opened a two before: tap your {tile}"),
        Watch("1-5 W, 2-2 E"),
        Say("Your partner went out, so you both win the round."),
        Say("Your side scores the pips in both opponents' hands: {points}.", "score"),
    ),
)
FIVES_AND_THREES = Script(
    "fives-and-threes",
    hands=("6-6 6-3 5-1 4-2", "5-5 4-3 3-2 3-1"),
    steps=(
        Play("6-3", "You score when five or three divides the ends exactly: tap your {tile}"),
        Say("{sum}, which is three threes, so you score {points}.", "score"),
        Watch("3-2 E"),
        Play("2-4 E", "Now make the ends add up to ten: tap your {tile}"),
        Say("{sum}, which is two fives, so you score {points}.", "score"),
        Watch("4-3 E"),
        Play("6-6 W", "A double on an end counts both halves: tap your {tile}"),
        Say("{sum}, which is three fives and five threes, so you score {points}.", "score"),
        Watch("3-1 E"),
        Play("1-5 E", "Go out with your last tile: tap your {tile}"),
        Say("Going out adds {points}, and the pips left in hand count for nothing.", "score"),
        Say("You must reach {target} exactly: a score that would pass it counts as nothing."),
    ),
)

SCRIPTS = (DRAW, DRAW_61, BLOCK, BLOCK_61, ALL_FIVES, BONES, MATADOR, PARTNERS, FIVES_AND_THREES)
