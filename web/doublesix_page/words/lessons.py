"""The lessons. A part is a paragraph, a (lead-in, text) pair, or a (preset, plays, caption)."""

from ..kinds import Any, Json
from .sentences import counted

GAMES: list[tuple[str, list[Any]]] = [
    (
        "The basics",
        [
            "The set has 28 tiles, one for each pair of numbers from blank to six. Take turns "
            "to add a tile to an open end of the chain, so that the touching halves match.",
            (
                "block",
                "6-6, 6-3 E, 6-1 W, 3-5 E",
                "Doubles lie crosswise. The open ends here are 1 and 5.",
            ),
            "Lay your last tile and you go out: you score the pips left in the other hands. If "
            "nobody can move, the round is blocked, and the lightest hand scores instead. The "
            "first to the target wins the match.",
            "Tap a tile to play it, or drag it to an end. Pinch or scroll to zoom, drag the "
            "felt to look around, and double-tap it to see the whole chain again.",
        ],
    ),
    (
        "Draw",
        [
            "The highest double leads. If nothing in your hand fits, draw from the boneyard "
            "until something does, and play it. You pass only once the boneyard is empty. Play "
            "to 100.",
            ("draw", "5-5, 5-2 E, 5-4 W, 2-4 E", "Both ends show 4. Without a 4, you draw."),
            (
                "To 61.",
                "The lead moves round the table and may be any tile. The last two tiles are "
                "never drawn, and the winner of a blocked round takes off their own pips.",
            ),
        ],
    ),
    (
        "Block",
        [
            "There is no drawing: if nothing fits, you pass. The tiles that were not dealt stay "
            "face down, so you never know quite what is out. The highest double leads. Play to "
            "100.",
            (
                "block",
                "4-4, 4-0 W, 4-2 E, 2-0 E",
                "Both ends are blank. Anyone without a blank must pass.",
            ),
            (
                "To 61.",
                "The lead moves round the table and may be any tile, and the winner of a "
                "blocked round takes off their own pips.",
            ),
        ],
    ),
    (
        "All Fives",
        [
            "Draw, with points in play. After each tile, add up the ends: 5, 10, 15 and so on "
            "score that much at once. A double on an end counts both halves.",
            ("all-fives", "6-6, 6-3 E", "6 + 6 + 3 = 15, so the 6-3 scores 15."),
            "The first double played is the spinner. Once both its sides are covered it stops "
            "counting, and two more arms can grow from its tips. Each counts once it holds a "
            "tile.",
            (
                "all-fives",
                "6-6, 6-3 E, 6-2 W, 6-5 N",
                "2 + 3 + 5 = 10. The bare tip counts nothing.",
            ),
            "The pips won at the end of a round are rounded to the nearest five. Play to 200; a "
            "count that gets you there ends the match on the spot.",
        ],
    ),
    (
        "Matador",
        [
            "Touching halves do not match: they add up to seven. A 6 takes a 1, a 5 takes a 2, "
            "a 4 takes a 3. Doubles lie in line.",
            (
                "matador",
                "6-4, 3-3 E, 1-5 W",
                "1 meets 6, and 4 meets 3. The ends now want a 2 and a 4.",
            ),
            "0-0, 6-1, 5-2 and 4-3 are the matadors. They go on any end, either way round, and "
            "nothing else can follow a blank.",
            ("matador", "6-0, 5-2 E", "A matador gets past the blank."),
            "You may draw even when you could play, but your turn must still end with a tile if "
            "you have one that goes. The winner of a blocked round takes off their own pips. "
            "Play to 100.",
        ],
    ),
    (
        "Partners",
        [
            "Four play, with partners opposite, and all 28 tiles are dealt. The 6-6 opens the "
            "first round; after that the lead moves round the table.",
            (
                "partners",
                "6-6, 6-2 E, 6-5 W, 2-5 E",
                "Fives at both ends: a gift, if your partner is strong in fives.",
            ),
            "When either partner goes out, the side scores the pips in both opponents' hands. "
            "In a blocked round the lighter side scores. Play to 100.",
        ],
    ),
]

OPPONENTS = "The opponents"
OPPONENTS_ABOUT = "Every level sees only its own tiles and the table, just as you do."
LEVELS = {
    "gentle": "Plays any tile that fits.",
    "eager": "Takes the points on offer and sheds its heavy tiles.",
    "casual": "Keeps itself playable, unloads doubles, and blocks you where you passed.",
    "steady": "Imagines many ways the unseen tiles could lie, and plays the odds.",
    "sharp": (
        "Works those deals out exactly where it can. With two seats and an empty boneyard it is "
        "perfect."
    ),
    "master": (
        "Also reads your hand from the tiles you chose, and minds the match score. Hints and "
        "reviews are Master's."
    ),
}

TOPICS: list[tuple[str, list[Any]]] = [
    (
        "Playing well",
        [
            (
                "Watch passes.",
                "A player who passes or draws has neither open number. Bring those numbers "
                "back. A draw can fill the gap, though; Track passes, in Settings, keeps the "
                "notes for you.",
            ),
            (
                "Stay playable.",
                "Keep as many different numbers as you can, and leave open the ones you hold "
                "most of.",
            ),
            (
                "Mind your doubles.",
                "A double fits only one number, so play it while that number is about.",
            ),
            (
                "Count a number out.",
                "Seven tiles carry each number. If you hold the last one, that end is yours alone.",
            ),
            ("Shed weight when behind.", "The pips you are left with are somebody's points."),
        ],
    ),
    (
        "Is it fair?",
        [
            (
                "Is the deal rigged?",
                "No, and you can check. The whole deal is fixed before the first tile, and its "
                "seal is on the table. After the round, Check the deal shows the key that fits "
                "it. The level you play against makes no difference to the tiles.",
            ),
            (
                "Does the computer peek?",
                "No. It is handed its own tiles and the moves so far, and nothing else. Hints "
                "and odds use only what you can see.",
            ),
            (
                "Can I tell from its timing?",
                "No. A forced move is held back as long as a chosen one.",
            ),
        ],
    ),
    (
        "Is it private?",
        [
            (
                "What is sent?",
                "Nothing, in any game on this device. There is no account, cookie, advertising "
                "or analytics, and after one visit it works with no connection.",
            ),
            (
                "What is stored?",
                "Your match, record and settings, in this browser only. Settings can export or "
                "remove them.",
            ),
            (
                "Could someone see my tiles?",
                "A save holds the shuffle's seed and the moves, never a hand. But someone with "
                "this browser's developer tools, or your export, could work the hands out from "
                "the seed.",
            ),
        ],
    ),
    (
        "Keyboard",
        [
            (
                "Tab, arrows and Enter",
                "move among your tiles and the ends, and play. Escape puts a tile back. Shift "
                "with an arrow moves a tile along your hand.",
            ),
            ("E, H and S", "read out the ends, your hand and the scores."),
            ("D", "draws or passes."),
            ("T, U and L", "give a hint, take back a move and list the moves."),
            ("+, - and 0", "zoom in, zoom out and show the whole chain."),
        ],
    ),
]

_LEADS = {
    "highest": "The highest double must lead, or failing that the heaviest tile.",
    "rotating": "The lead moves one seat on each round, and may be any tile.",
    "highest-then-rotating": (
        "The highest double opens round one. Then the lead moves one seat on each round, with any "
        "tile."
    ),
}


def picture_label(plays: str) -> str:
    return "A chain of " + ", ".join([play[:3] for play in plays.split(", ")])


def exact_rules(rules: Json) -> list[str]:
    stock = 28 - rules["seats"] * rules["hand"]
    held_back = rules["never_drawn"]
    sides = ", in two sides with partners opposite" * rules["partners"]
    lines = [
        f"{rules['seats']} players{sides}, with {counted(rules['hand'], 'tile')} each.",
        _LEADS[rules["lead"]],
    ]
    if rules["matadors"]:
        lines.append(
            "Touching halves add up to seven. 0-0, 6-1, 5-2 and 4-3 go anywhere, either way "
            "round; only they follow a blank."
        )
    else:
        lines.append("Touching halves match.")
    if rules["spinner"]:
        lines.append(
            "The first double is the spinner. It opens two more arms once both its sides are "
            "covered."
        )
    if held_back == stock:
        lines.append("There is no drawing. Play if you can; otherwise pass.")
    else:
        lines.append(
            "If nothing fits, draw until something does. Pass only when there is nothing to draw."
        )
        lines += ["You may also draw by choice."] * rules["matadors"]
        lines += [f"The boneyard's last {counted(held_back, 'tile')} cannot be drawn."] * bool(
            held_back
        )
    if rules["fives"]:
        lines.append("Ends that add up to a multiple of five score that much at once.")
    own = ", less its own" * rules["subtract"]
    lines += [
        "Going out scores the pips held by your opponents.",
        f"In a blocked round the side with fewest pips scores its opponents' pips{own}.",
        "If the fewest pips are shared, nobody scores.",
    ]
    lines += ["Those awards are rounded to the nearest five."] * rules["fives"]
    return lines + [f"The first to {rules['target']} wins."]
