"""The lessons. A part is a paragraph, a (lead-in, text) pair, or a (preset, plays, caption)."""

from doublesix_page.kinds import Any
from doublesix_page.words import N_, Worded, _
from doublesix_page.words.formats import listed
from doublesix_page.words.names import GAME_NAMES, LEVEL_NAMES

LEVELS = Worded(
    {
        "gentle": N_("Plays any tile that fits."),
        "eager": N_("Takes the points on offer and sheds its heavy tiles."),
        "casual": N_("Keeps itself playable, unloads doubles, and blocks you where you passed."),
        "steady": N_("Imagines many ways the unseen tiles could lie, and plays the odds."),
        "sharp": N_(
            "Works those deals out exactly where it can. With two seats and an empty "
            "boneyard it is perfect."
        ),
        "master": N_(
            "Also reads your hand from the tiles you chose, and minds the match "
            "score. Hints and reviews are Master's."
        ),
    }
)


def games() -> list[tuple[str, list[Any]]]:
    return [
        (
            _("The basics"),
            [
                _(
                    "The set has 28 tiles, one for each pair of numbers from blank to six. "
                    "Take turns to add a tile to an open end of the chain, so that the "
                    "touching halves match."
                ),
                (
                    "block",
                    "6-6, 6-3 E, 6-1 W, 3-5 E",
                    _("Doubles lie crosswise. The open ends here are 1 and 5."),
                ),
                _(
                    "Lay your last tile and you go out: you score the pips left in the other "
                    "hands. If nobody can move, the round is blocked, and the lightest hand "
                    "scores instead. The first to the target wins the match."
                ),
                _(
                    "Tap a tile to play it, or drag it to an end. Pinch or scroll to zoom, "
                    "drag the felt to look around, and double-tap it to see the whole chain "
                    "again."
                ),
            ],
        ),
        (
            GAME_NAMES["draw"],
            [
                _(
                    "The highest double leads. If nothing in your hand fits, draw from the "
                    "boneyard until something does, and play it. You pass only once the "
                    "boneyard is empty. Play to 100."
                ),
                ("draw", "5-5, 5-2 E, 5-4 W, 2-4 E", _("Both ends show 4. Without a 4, you draw.")),
                (
                    _("To 61."),
                    _(
                        "The lead moves round the table and may be any tile. The last two tiles "
                        "are never drawn, and the winner of a blocked round takes off their own "
                        "pips."
                    ),
                ),
            ],
        ),
        (
            GAME_NAMES["block"],
            [
                _(
                    "There is no drawing: if nothing fits, you pass. The tiles that were not "
                    "dealt stay face down, so you never know quite what is out. The highest "
                    "double leads. Play to 100."
                ),
                (
                    "block",
                    "4-4, 4-0 W, 4-2 E, 2-0 E",
                    _("Both ends are blank. Anyone without a blank must pass."),
                ),
                (
                    _("To 61."),
                    _(
                        "The lead moves round the table and may be any tile, and the winner of a "
                        "blocked round takes off their own pips."
                    ),
                ),
            ],
        ),
        (
            GAME_NAMES["all-fives"],
            [
                _(
                    "Draw, with points in play. After each tile, add up the ends: 5, 10, 15 "
                    "and so on score that much at once. A double on an end counts both "
                    "halves."
                ),
                ("all-fives", "6-6, 6-3 E", _("6 + 6 + 3 = 15, so the 6-3 scores 15.")),
                _(
                    "The first double played is the spinner. Once both its sides are covered "
                    "it stops counting, and two more arms can grow from its tips. Each counts "
                    "once it holds a tile."
                ),
                (
                    "all-fives",
                    "6-6, 6-3 E, 6-2 W, 6-5 N",
                    _("2 + 3 + 5 = 10. The bare tip counts nothing."),
                ),
                _(
                    "The pips won at the end of a round are rounded to the nearest five. Play "
                    "to 200; a count that gets you there ends the match on the spot."
                ),
            ],
        ),
        (
            GAME_NAMES["matador"],
            [
                _(
                    "Touching halves do not match: they add up to seven. A 6 takes a 1, a 5 "
                    "takes a 2, a 4 takes a 3. Doubles lie in line."
                ),
                (
                    "matador",
                    "6-4, 3-3 E, 1-5 W",
                    _("1 meets 6, and 4 meets 3. The ends now want a 2 and a 4."),
                ),
                _(
                    "0-0, 6-1, 5-2 and 4-3 are the matadors. They go on any end, either way "
                    "round, and nothing else can follow a blank."
                ),
                ("matador", "6-0, 5-2 E", _("A matador gets past the blank.")),
                _(
                    "You may draw even when you could play, but your turn must still end with "
                    "a tile if you have one that goes. The winner of a blocked round takes "
                    "off their own pips. Play to 100."
                ),
            ],
        ),
        (
            GAME_NAMES["partners"],
            [
                _(
                    "Four play, with partners opposite, and all 28 tiles are dealt. The 6-6 "
                    "opens the first round; after that the lead moves round the table."
                ),
                (
                    "partners",
                    "6-6, 6-2 E, 6-5 W, 2-5 E",
                    _("Fives at both ends: a gift, if your partner is strong in fives."),
                ),
                _(
                    "When either partner goes out, the side scores the pips in both "
                    "opponents' hands. In a blocked round the lighter side scores. Play to "
                    "100."
                ),
            ],
        ),
    ]


def opponents(levels: list[str]) -> tuple[str, list[Any]]:
    about: list[Any] = [_("Every level sees only its own tiles and the table, just as you do.")]
    return _("The opponents"), about + [(LEVEL_NAMES[one] + ".", LEVELS[one]) for one in levels]


def topics() -> list[tuple[str, list[Any]]]:
    return [
        (
            _("Playing well"),
            [
                (
                    _("Watch passes."),
                    _(
                        "A player who passes or draws has neither open number. Bring those "
                        "numbers back. A draw can fill the gap, though; Track passes, in "
                        "Settings, keeps the notes for you."
                    ),
                ),
                (
                    _("Stay playable."),
                    _(
                        "Keep as many different numbers as you can, and leave open the ones you "
                        "hold most of."
                    ),
                ),
                (
                    _("Mind your doubles."),
                    _("A double fits only one number, so play it while that number is about."),
                ),
                (
                    _("Count a number out."),
                    _(
                        "Seven tiles carry each number. If you hold the last one, that end is "
                        "yours alone."
                    ),
                ),
                (
                    _("Shed weight when behind."),
                    _("The pips you are left with are somebody's points."),
                ),
            ],
        ),
        (
            _("Is it fair?"),
            [
                (
                    _("Is the deal rigged?"),
                    _(
                        "No, and you can check. The whole deal is fixed before the first tile, "
                        "and its seal is on the table. After the round, Check the deal shows the "
                        "key that fits it. The level you play against makes no difference to the "
                        "tiles."
                    ),
                ),
                (
                    _("Does the computer peek?"),
                    _(
                        "No. It is handed its own tiles and the moves so far, and nothing else. "
                        "Hints and odds use only what you can see."
                    ),
                ),
                (
                    _("Can I tell from its timing?"),
                    _("No. A forced move is held back as long as a chosen one."),
                ),
            ],
        ),
        (
            _("Is it private?"),
            [
                (
                    _("What is sent?"),
                    _(
                        "Nothing, in any game on this device. There is no account, cookie, "
                        "advertising or analytics, and after one visit it works with no "
                        "connection."
                    ),
                ),
                (
                    _("What is stored?"),
                    _(
                        "Your match, record and settings, in this browser only. Settings can "
                        "export or remove them."
                    ),
                ),
                (
                    _("Could someone see my tiles?"),
                    _(
                        "A save holds the shuffle's seed and the moves, never a hand. But someone "
                        "with this browser's developer tools, or your export, could work the "
                        "hands out from the seed."
                    ),
                ),
            ],
        ),
        (
            _("Keyboard"),
            [
                (
                    _("Tab, arrows and Enter"),
                    _(
                        "move among your tiles and the ends, and play. Escape puts a tile back. "
                        "Shift with an arrow moves a tile along your hand."
                    ),
                ),
                (_("E, H and S"), _("read out the ends, your hand and the scores.")),
                (_("D"), _("draws or passes.")),
                (_("T, U and L"), _("give a hint, take back a move and list the moves.")),
                (_("+, - and 0"), _("zoom in, zoom out and show the whole chain.")),
            ],
        ),
    ]


def picture_label(plays: str) -> str:
    tiles = [play.split()[0] for play in plays.split(", ")]
    return _("A chain of {tiles}", tiles=listed(tiles, "unit"))
