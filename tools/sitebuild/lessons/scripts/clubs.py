"""What is new in the four-seat games of the clubs. Each is a whole round, mostly skipped."""

from ..script import Play, Say, Script, Skip, Watch

_IN_PAIRS = "Your partner sits opposite, nobody draws, and the turn passes to the right."
_GO_OUT = "Later in the round you can go out: tap your {tile}"

FEDERATION = Script(
    "federation",
    hands=(
        "6-3 6-2 6-1 6-0 5-4 3-3 3-1",
        "6-5 5-5 5-3 4-2 4-1 3-2 0-0",
        "6-4 5-2 5-0 4-4 4-3 4-0 1-0",
        "6-6 5-1 3-0 2-2 2-1 2-0 1-1",
    ),
    steps=(
        Play("5-4", "You take turns to start a round, with any tile: tap your {tile}"),
        Watch("5-5 W, 5-0 W, 0-3 W", _IN_PAIRS),
        Skip(
            "3-6 W, 4-1 E, 1-0 E, 6-6 W, 6-0 W, 0-0 W, 0-4 E, 0-2 W, 2-6 W, 6-5 W, 4-4 E, 5-1 W, "
            "1-3 W, 3-5 W, 4-3 E, pass, 3-3 E, 3-2 E, 5-2 W, 2-1 E"
        ),
        Play("1-6 E", _GO_OUT),
        Say("Your side scores the pips in every hand, your partner's too: {points}.", "score"),
        Say("A blocked round goes to the side with fewer pips, and the first to {target} wins."),
    ),
)
DOMINICAN = Script(
    "dominican",
    hands=(
        "6-6 6-4 6-3 5-5 5-3 5-1 3-3",
        "5-4 5-2 4-3 4-1 4-0 3-2 2-2",
        "6-2 6-0 5-0 4-2 3-0 2-1 0-0",
        "6-5 6-1 4-4 3-1 2-0 1-1 1-0",
    ),
    steps=(
        Say(_IN_PAIRS),
        Play("6-6", "The double six opens the match: tap your {tile}"),
        Watch("pass, 6-0 E"),
        Say(
            "Salida: the next player passed and your partner played, for {points} points.", "score"
        ),
        Skip(
            "6-5 W, 5-3 W, 0-4 E, 3-0 W, 0-1 W, 4-6 E, 1-4 W, 4-2 W, 6-1 E, 1-5 E, 2-5 W, 5-0 W, "
            "0-2 W, 5-5 E, 2-3 W, pass, 3-1 W, pass, 5-4 E, 1-2 W, 4-4 E, pass, 4-3 E, 2-6 W, pass"
        ),
        Play("3-3 E", "Later in the round, you hold the last threes and six: tap your {tile}"),
        Watch("pass, pass, pass"),
        Say("Corrido: all three passed after your tile, for {points} points.", "score"),
        Play("3-6 E", "Your last tile fits both ends: tap your {tile} and then one of the ends."),
        Say("Capicúa: that bonus and the pips in every hand make {points} more.", "score"),
        Say("In a block, whoever laid the last tile counts pips against the next player alone."),
        Say("The winner of a round starts the next, and the first side to {target} wins."),
    ),
)
PUERTO_RICAN = Script(
    "puerto-rican",
    hands=(
        "6-6 6-4 6-3 6-2 4-0 3-3 0-0",
        "6-1 5-5 5-2 5-0 4-3 3-0 1-1",
        "5-4 4-4 4-1 3-2 3-1 2-2 2-1",
        "6-5 6-0 5-3 5-1 4-2 2-0 1-0",
    ),
    steps=(
        Play("6-6", "The double six opens the match: tap your {tile}"),
        Watch("6-1 W, 1-3 W, 6-0 E", _IN_PAIRS),
        Skip(
            "3-3 W, 3-4 W, 4-4 W, 4-2 W, 2-6 W, 0-5 E, 5-4 E, 6-5 W, 4-6 E, 5-2 W, 2-1 W, 1-0 W, "
            "0-4 W, pass, 4-1 W, 1-5 W, 6-3 E, 3-0 E, pass, 5-3 W"
        ),
        Play("0-0 E", _GO_OUT),
        Say("Chuchazo: going out with the double blank earns a bonus."),
        Say("Going out in one of the first four rounds earns a premio too."),
        Say("With the pips in every hand, that makes {points}.", "score"),
        Say("Capicú is one more bonus, for going out with a tile that fits two different ends."),
        Say("The winner of a round starts the next, and the first side to {target} wins."),
    ),
)
CUBAN = Script(
    "cuban",
    hands=(
        "9-9 9-6 9-2 9-0 8-8 8-7 6-3 6-1 5-5 4-0",
        "9-3 8-6 8-5 7-5 6-2 5-3 4-3 3-3 2-1 0-0",
        "9-5 9-4 8-4 8-0 7-3 7-1 7-0 5-1 3-2 2-2",
        "9-7 7-4 6-6 5-4 5-0 4-4 4-1 3-1 1-1 1-0",
    ),
    steps=(
        Say("These tiles go up to nine: you get ten each, and fifteen stay out of play.", "hand"),
        Play("9-9", "The highest double opens the match: tap your {tile}"),
        Watch("9-3 E, 3-2 E, 9-7 W", _IN_PAIRS),
        Skip(
            "7-8 W, 8-6 W, 2-2 E, 6-6 W, 6-3 W, 3-3 W, 3-7 W, 7-4 W, 2-9 E, 4-3 W, 9-4 E, 4-1 E, "
            "1-6 E, 3-5 W, 5-1 W, 1-1 W, 6-9 E, 1-2 W, 9-5 E, 5-4 E, 4-0 E, 2-6 W, 0-8 E, pass, "
            "8-8 E, 8-5 E, pass, 5-0 E"
        ),
        Play("0-9 E", "Later in the round, only one of your tiles fits: tap your {tile}"),
        Say("That is a block, and the lightest single hand wins it, whatever its partner holds."),
        Say("Your side scores the pips in both opponents' hands: {points}.", "score"),
        Say("The winner starts the next round, or passes to leave that to their partner."),
    ),
)
JAMAICAN = Script(
    "jamaican",
    hands=(
        "6-3 5-5 5-3 5-1 5-0 3-2 2-2",
        "6-4 6-0 5-4 3-1 2-1 1-1 1-0",
        "6-6 6-5 4-4 4-3 4-0 2-0 0-0",
        "6-2 6-1 5-2 4-2 4-1 3-3 3-0",
    ),
    round=6,
    scores=(0, 5),
    steps=(
        Skip("5-5"),
        Watch("5-4 W, 4-4 W, 5-2 E", _IN_PAIRS),
        Say("Each round is worth one mark, and the other side leads five to love.", "score"),
        Skip(
            "2-2 E, 4-6 W, 6-6 W, 6-1 W, 1-5 W, 2-1 E, 5-6 W, 1-4 E, 6-3 W, 3-1 W, 4-0 E, 0-3 E, "
            "3-2 E, 1-1 W, 2-0 E, pass, 0-5 E, 1-0 W, 0-0 W, pass"
        ),
        Play("5-3 E", _GO_OUT),
        Say("Once both sides have won a round, both go back to nothing.", "score"),
        Say("A block goes to the lightest single hand, and after a tie a round is worth two."),
        Say("It is also worth two if won with the key, the last tile of both open numbers."),
        Say("You win the match only at six to love."),
    ),
)
CUT_THROAT = Script(
    "cut-throat",
    hands=(
        "6-6 5-5 5-2 4-0 3-1 3-0 1-1",
        "6-5 6-0 4-4 4-2 3-2 1-0 0-0",
        "6-4 6-1 5-0 4-3 3-3 2-1 2-0",
        "6-3 6-2 5-4 5-3 5-1 4-1 2-2",
    ),
    round=5,
    scores=(1, 2, 0, 1),
    steps=(
        Say("You each play for yourself, and a round is worth one mark.", "score"),
        Play("5-5", "You won the last round, so you start with any tile: tap your {tile}"),
        Skip(
            "5-6 E, 6-4 E, 4-5 E, 5-2 E, 2-4 E, 4-3 E, 5-1 W, 3-1 E, 1-0 W, 0-2 W, 2-2 W, 1-1 E, "
            "2-3 W, 3-3 W, 3-6 W, 6-6 W, 6-0 W, 0-5 W, 1-4 E, 4-0 E, 0-0 E, pass, 5-3 W"
        ),
        Play("3-0 W", "Later you can go out: tap your {tile} and then one of the ends."),
        Say("That was the key, the last tile of both the open numbers, worth {points}.", "score"),
        Say("If all four of you win a round, everyone goes back to nothing."),
        Say("To win the match, reach {target} while somebody still has none."),
    ),
)
BRAZILIAN = Script(
    "brazilian",
    hands=(
        "6-6 5-5 4-3 4-0 3-3 2-0",
        "6-5 6-0 5-0 4-2 4-1 3-0",
        "6-3 5-1 4-4 3-1 2-1 0-0",
        "6-2 5-4 5-2 3-2 1-1 1-0",
    ),
    steps=(
        Say("You get six tiles each, and four stay out of play.", "hand"),
        Play("6-6", "The highest double opens the match: tap your {tile}"),
        Watch("6-0 W, 6-3 E, 0-1 W", _IN_PAIRS),
        Say("A round is worth 1, but going out with a double, a carroça, makes it 2."),
        Skip(
            "3-3 E, 3-0 E, 1-2 W, 2-6 W, 0-4 E, 6-5 W, 5-1 W, 1-1 W, 4-3 E, 1-4 W, 4-4 W, 3-2 E, "
            "2-0 E, 0-5 E, pass, 4-5 W"
        ),
        Play("5-5 W", "Later you are left with a double, and both ends fit it: tap your {tile}"),
        Say("That is a cruzada, the best finish of all, and it is worth {points}.", "score"),
        Say("Lá-e-lô, going out with a tile that fits two different ends, is worth 3."),
        Say("A block goes to the lightest single hand, and a tie doubles the next round."),
        Say("The winner of a round starts the next, and the first side to {target} wins."),
    ),
)

SCRIPTS = (FEDERATION, DOMINICAN, PUERTO_RICAN, CUBAN, BRAZILIAN, JAMAICAN, CUT_THROAT)
