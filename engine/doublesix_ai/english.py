"""The reasons for a move, in English. Each follows the move's name: "6-4 W scores 10".

Where a reason names the reader's own seat, the page takes the wording whose key ends in `-you`.
"""

from doublesix.phrases import Wording

# A move's name, with as much as tells it from the tile's other plays.
DRAWING = Wording("move-drawing", "drawing")
PASSING = Wording("move-passing", "passing")
TILE = Wording("move-tile", "{tile}")
TILE_ON = Wording("move-tile-on", "{tile} {end}")
ON_NUMBER = Wording("move-on-number", "on the {number}")
ON_DOUBLE = Wording("move-on-double", "on the double {number}")
ON_SPINNER = Wording("move-on-spinner", "on a new arm of the spinner")
LEAVING = Wording("move-leaving", "{move}, leaving {number}")

# Moves that lay no tile, or were not weighed.
MUST_PASS = Wording("reason-must-pass", "nothing in hand fits, and nothing can be drawn")
MUST_DRAW = Wording("reason-must-draw", "nothing in hand fits")
DRAWS_TO_SAVE = Wording("reason-draws-to-save", "saves a matador, since nothing else fits")
DRAWS_BY_CHOICE = Wording("reason-draws-by-choice", "gives the hand more to choose from")
FORCED_LEAD = Wording("reason-forced-lead", "is the highest tile dealt, and has to be led")
ONLY_TILE = Wording("reason-only-tile", "is the only tile that fits")
PASSES_LEAD = Wording("reason-passes-lead", "lets the partner lead, whose hand may be better")
AT_RANDOM = Wording("reason-at-random", "was picked at random, as this level always picks")
GREEDY = Wording("reason-greedy", "takes the most points, or else sheds the most pips")

# Points.
WINS_MATCH = Wording("reason-wins-match", "scores {points} and wins the match")
SCORES_AND_OUT = Wording("reason-scores-and-out", "scores {points} and goes out")
GOES_OUT = Wording("reason-goes-out", "goes out")
SCORES = Wording("reason-scores", "scores {points}")
GETS_IN = Wording("reason-gets-in", "scores {points}, which is enough to get in")
GOES_OUT_WITH = {
    "capicua": Wording("reason-out-capicua", "goes out with a capicúa"),
    "chuchazo": Wording("reason-out-chuchazo", "goes out with a chuchazo"),
    "key": Wording("reason-out-key", "goes out with the key"),
    "dekabes": Wording("reason-out-dekabes", "goes out with a dekabès"),
    "carroca": Wording("reason-out-carroca", "goes out with a carroça"),
    "la-e-lo": Wording("reason-out-la-e-lo", "goes out with a lá-e-lô"),
    "cruzada": Wording("reason-out-cruzada", "goes out with a cruzada"),
}
DENIES_SCORE = Wording("reason-denies-score", "leaves {seat:seat} nothing to score with")

# The ends.
LOCKS = Wording("reason-locks", "locks the ends, so pips will decide the round")
ENDS_ROUND = Wording("reason-ends-round", "locks the ends, so nobody scores again this round")
LEAVES_PASSED = Wording(
    "reason-leaves-passed", "leaves {numbers:suits}, which {seat:seat} passed on"
)
CANNOT_FOLLOW = Wording(
    "reason-cannot-follow", "leaves {numbers:suits}, which {seat:seat} cannot follow"
)
COVERS_PASSED = Wording(
    "reason-covers-passed", "covers one of the {numbers:suits}, which {seat:seat} passed on"
)
CONTROLS = Wording("reason-controls", "leaves {numbers:suits}, which nobody else holds")
FEWEST_REPLIES = Wording(
    "reason-fewest-replies",
    "leaves the fewest replies: {count} unseen tile can follow",
    "leaves the fewest replies: {count} unseen tiles can follow",
)

# Partners' conventions. A seat's suit is the number that its first tile left showing.
RESPECTS = Wording("reason-respects", "leaves {numbers:suits} open, {seat:seat}'s suit")
REPEATS = Wording("reason-repeats", "brings back {numbers:suits}, {seat:seat}'s suit")
COVERS_SUIT = Wording("reason-covers-suit", "covers the {numbers:suits}, {seat:seat}'s suit")
KEEPS_OFF = Wording(
    "reason-keeps-off", "avoids leaving {numbers:suits}, which {seat:seat} passed on"
)

# The hand.
KEEPS_BLANK = Wording("reason-keeps-blank", "keeps the double blank, for a chuchazo")
KEEPS_DOUBLE = Wording("reason-keeps-double", "keeps {tile}, to go out with a carroça or a cruzada")
KEEPS_MATADOR = Wording("reason-keeps-matador", "keeps a matador in hand for later")
UNLOADS_DOUBLE = Wording("reason-unloads-double", "unloads a double, which fits only one number")
KEEPS_MOST = Wording(
    "reason-keeps-most",
    "keeps {count} tile in hand that can follow, more than any other play",
    "keeps {count} tiles in hand that can follow, more than any other play",
)
KEEPS = Wording(
    "reason-keeps",
    "keeps {count} tile in hand that can follow",
    "keeps {count} tiles in hand that can follow",
)
STILL_HOLDS = Wording("reason-still-holds", "keeps other {numbers:suits} in hand")
HEAVIEST = Wording(
    "reason-heaviest",
    "is the heaviest tile that fits, with {count} pip",
    "is the heaviest tile that fits, with {count} pips",
)
SHEDS_AND_LEAVES = Wording(
    "reason-sheds-and-leaves",
    "sheds {count} pip and leaves {numbers:suits}",
    "sheds {count} pips and leaves {numbers:suits}",
)

# Against the move played, whose figure is `other`.
SCORES_MORE = Wording("reason-scores-more", "scores {points} instead of {other}")
SCORES_NOT_NOTHING = Wording("reason-scores-not-nothing", "scores {points} instead of nothing")
SHEDS_MORE = Wording("reason-sheds-more", "sheds {count} pips instead of {other}")
DOUBLE_FIRST = Wording("reason-double-first", "gets rid of a double while there is a chance")
SAVES_MATADOR = Wording("reason-saves-matador", "saves the matador for later")
PLAYS_NOT_DRAWS = Wording("reason-plays-not-draws", "gets rid of a tile instead of taking one")
DRAWS_NOT_PLAYS = Wording(
    "reason-draws-not-plays", "gives the hand more to choose from, and saves the tile for later"
)
STUCK_ON_PASSED = Wording(
    "reason-stuck-on-passed",
    "leaves {numbers:suits}, which {seat:seat} passed on, and so raises the chance of "
    "another miss from {other}% to {chance}%",
)
STUCK_MORE = Wording(
    "reason-stuck-more",
    "raises the chance that {seat:seat} cannot follow from {other}% to {chance}%",
)
STUCK_LESS = Wording(
    "reason-stuck-less", "cuts the chance that {seat:seat} cannot follow from {other}% to {chance}%"
)
STAYS_PLAYABLE = Wording(
    "reason-stays-playable", "cuts the risk of being stuck next turn from {other}% to {chance}%"
)
OUT_MORE = Wording(
    "reason-out-more", "raises the chance of going out first from {other}% to {chance}%"
)
OTHERS_OUT_LESS = Wording(
    "reason-others-out-less", "cuts the risk that an opponent goes out from {other}% to {chance}%"
)
WINS_MORE = Wording(
    "reason-wins-more", "raises the chance of winning the round from {other}% to {chance}%"
)
WINS_BLOCK = Wording(
    "reason-wins-block", "raises the chance of winning on a block from {other}% to {chance}%"
)
LOSES_BLOCK_LESS = Wording(
    "reason-loses-block-less", "cuts the risk of losing on a block from {other}% to {chance}%"
)
GIVES_LESS = Wording(
    "reason-gives-less",
    "cuts what {seat:seat} can expect to score next turn from {other} to {points}",
)
SETS_UP = Wording(
    "reason-sets-up", "raises the score to be expected next turn from {other} to {points}"
)
PAYS_LESS = Wording(
    "reason-pays-less",
    "cuts what the opponents can expect from the round's end from {other} to {points}",
)
WINS_BY_MORE = Wording(
    "reason-wins-by-more", "wins the round by {points} instead of {other}, with best play"
)
LOSES_BY_LESS = Wording(
    "reason-loses-by-less", "loses the round by only {points} instead of {other}, with best play"
)
WINS_NOT_LOSES = Wording(
    "reason-wins-not-loses",
    "wins the round by {points} instead of losing it by {other}, with best play",
)
WINS_NOT_LEVEL = Wording(
    "reason-wins-not-level", "wins the round by {points} instead of tying it, with best play"
)
LEVEL_NOT_LOSES = Wording(
    "reason-level-not-loses", "ties the round instead of losing it by {other}, with best play"
)
CLOSE = Wording("reason-close", "comes out a little ahead, for no single reason")
SEARCH_FINDS = Wording(
    "reason-search-finds", "does better when the round is played out, for no single reason"
)

_TO_THE_READER = (
    Wording("reason-denies-score-you", "leaves you nothing to score with"),
    Wording("reason-leaves-passed-you", "leaves {numbers:suits}, which you passed on"),
    Wording("reason-cannot-follow-you", "leaves {numbers:suits}, which you cannot follow"),
    Wording("reason-covers-passed-you", "covers one of the {numbers:suits}, which you passed on"),
    Wording("reason-respects-you", "leaves {numbers:suits} open, your suit"),
    Wording("reason-repeats-you", "brings back {numbers:suits}, your suit"),
    Wording("reason-covers-suit-you", "covers the {numbers:suits}, your suit"),
    Wording("reason-keeps-off-you", "avoids leaving {numbers:suits}, which you passed on"),
    Wording(
        "reason-stuck-on-passed-you",
        "leaves {numbers:suits}, which you passed on, and so raises the chance of "
        "another miss from {other}% to {chance}%",
    ),
    Wording(
        "reason-stuck-more-you",
        "raises the chance that you cannot follow from {other}% to {chance}%",
    ),
    Wording(
        "reason-stuck-less-you", "cuts the chance that you cannot follow from {other}% to {chance}%"
    ),
    Wording(
        "reason-gives-less-you",
        "cuts what you can expect to score next turn from {other} to {points}",
    ),
)

# Trains.
STOPS_OPENING = Wording(
    "reason-stops-opening", "ends the opening with no marker, and keeps a tile for your next turn"
)
UNMARKS = Wording("reason-unmarks", "takes the marker off your train")
COVERS_DOUBLE = Wording("reason-covers-double", "is the only tile that covers the double")
DOUBLE_WITH_COVER = Wording(
    "reason-double-with-cover", "lays a double that you can cover in the same turn"
)
DOUBLE_TO_COVER = Wording(
    "reason-double-to-cover",
    "lays a double that holds everyone up until it is covered: {count} unseen tile can cover it",
    "lays a double that holds everyone up until it is covered: {count} unseen tiles can cover it",
)
LEAVES_VOID = Wording(
    "reason-leaves-void", "ends that train on {number}, and {seat:seat} has no such tile"
)
SHEDS_IN_TIME = Wording(
    "reason-sheds-in-time",
    "sheds {count} pip, the most that can go, as {seat:seat} is close to going out",
    "sheds {count} pips, the most that can go, as {seat:seat} is close to going out",
)
GOES_ON = Wording(
    "reason-goes-on",
    "builds your own train, and {count} more of your tiles can follow it",
    "builds your own train, and {count} more of your tiles can follow it in a line",
)
SPARES_LINE = Wording(
    "reason-spares-line",
    "sheds a stray, and keeps {count} tile for your own train",
    "sheds a stray, and keeps a line of {count} tiles for your own train",
)

# Chicken Foot.
SHEDS_BLANK = Wording("reason-sheds-blank", "gets rid of 0-0, which would cost {points}")
STARTS_FOOT = Wording("reason-starts-foot", "gets rid of a double, and holds the table up")
FOOT_WITH_TOE = Wording(
    "reason-foot-with-toe", "holds the table up with a double, and keeps a tile for its foot"
)
OPENS_FOR_DOUBLE = Wording("reason-opens-for-double", "opens an end for your {tile}")
