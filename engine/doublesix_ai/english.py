"""The reasons for a move, in English. Each follows the move's name: "6-4 W scores 10"."""

from doublesix.phrases import Wording

# Moves that lay no tile, or were not weighed.
MUST_PASS = Wording("reason-must-pass", "nothing in hand fits, and nothing can be drawn")
MUST_DRAW = Wording("reason-must-draw", "nothing in hand fits")
DRAWS_TO_SAVE = Wording("reason-draws-to-save", "draws rather than spend a matador")
DRAWS_BY_CHOICE = Wording("reason-draws-by-choice", "draws by choice, for a wider hand")
FORCED_LEAD = Wording("reason-forced-lead", "the highest tile dealt must be led")
ONLY_TILE = Wording("reason-only-tile", "the only tile that fits")
PASSES_LEAD = Wording("reason-passes-lead", "leaves the lead to the partner's hand")
AT_RANDOM = Wording("reason-at-random", "was picked at random, as this level always picks")
GREEDY = Wording("reason-greedy", "takes the most points, then the most pips, and weighs no more")

# Points.
WINS_MATCH = Wording("reason-wins-match", "scores {points} and wins the match")
SCORES_AND_OUT = Wording("reason-scores-and-out", "scores {points} and goes out")
GOES_OUT = Wording("reason-goes-out", "goes out")
SCORES = Wording("reason-scores", "scores {points}")
DENIES_SCORE = Wording("reason-denies-score", "leaves {seat:seat} no tile in hand that scores")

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
RESPECTS = Wording("reason-respects", "leaves {numbers:suits} open, the suit of {seat:seat}")
REPEATS = Wording("reason-repeats", "repeats {numbers:suits}, the suit of {seat:seat}")
COVERS_SUIT = Wording("reason-covers-suit", "covers the {numbers:suits}, the suit of {seat:seat}")
KEEPS_OFF = Wording("reason-keeps-off", "leaves no {numbers:suits}, which {seat:seat} passed on")

# The hand.
KEEPS_BLANK = Wording("reason-keeps-blank", "keeps the double blank, for a chuchazo")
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
STILL_HOLDS = Wording("reason-still-holds", "still holds {numbers:suits} on other tiles")
HEAVIEST = Wording(
    "reason-heaviest",
    "sheds {count} pip, the heaviest tile that can go",
    "sheds {count} pips, the heaviest tile that can go",
)
SHEDS_AND_LEAVES = Wording(
    "reason-sheds-and-leaves",
    "sheds {count} pip and leaves {numbers:suits}",
    "sheds {count} pips and leaves {numbers:suits}",
)

# Against the move played, whose figure is `other`.
SCORES_MORE = Wording("reason-scores-more", "scores {points}, against {other} for the move played")
SCORES_NOT_NOTHING = Wording(
    "reason-scores-not-nothing", "scores {points}, and the move played scores nothing"
)
SHEDS_MORE = Wording("reason-sheds-more", "sheds {count} pips, against {other} for the move played")
DOUBLE_FIRST = Wording(
    "reason-double-first", "gets rid of a double, which the move played leaves in hand"
)
SAVES_MATADOR = Wording("reason-saves-matador", "saves the matador that the move played spends")
KEEPS_CONVENTION = Wording("reason-keeps-convention", "{kept}, and the move played does not")
PLAYS_NOT_DRAWS = Wording(
    "reason-plays-not-draws", "lays a tile, where the move played takes on another"
)
DRAWS_NOT_PLAYS = Wording(
    "reason-draws-not-plays", "draws first, and keeps the tile that was played for later"
)
STUCK_ON_PASSED = Wording(
    "reason-stuck-on-passed",
    "leaves {numbers:suits}, which {seat:seat} passed on: stuck {count} time in 10, "
    "against {other} after the move played",
    "leaves {numbers:suits}, which {seat:seat} passed on: stuck {count} times in 10, "
    "against {other} after the move played",
)
STUCK_MORE = Wording(
    "reason-stuck-more",
    "leaves {seat:seat} stuck {count} time in 10, against {other} after the move played",
    "leaves {seat:seat} stuck {count} times in 10, against {other} after the move played",
)
STUCK_LESS = Wording(
    "reason-stuck-less",
    "keeps {seat:seat} going: stuck {count} time in 10, against {other} after the move played",
    "keeps {seat:seat} going: stuck {count} times in 10, against {other} after the move played",
)
STAYS_PLAYABLE = Wording(
    "reason-stays-playable",
    "keeps the hand playable: stuck next turn {count} time in 10, "
    "against {other} after the move played",
    "keeps the hand playable: stuck next turn {count} times in 10, "
    "against {other} after the move played",
)
OUT_MORE = Wording(
    "reason-out-more",
    "wins the race to go out {count} time in 10, against {other} after the move played",
    "wins the race to go out {count} times in 10, against {other} after the move played",
)
OTHERS_OUT_LESS = Wording(
    "reason-others-out-less",
    "lets an opponent go out {count} time in 10, against {other} after the move played",
    "lets an opponent go out {count} times in 10, against {other} after the move played",
)
WINS_BLOCK = Wording(
    "reason-wins-block",
    "leads to a winning block {count} time in 10, against {other} after the move played",
    "leads to a winning block {count} times in 10, against {other} after the move played",
)
LOSES_BLOCK_LESS = Wording(
    "reason-loses-block-less",
    "runs into a losing block {count} time in 10, against {other} after the move played",
    "runs into a losing block {count} times in 10, against {other} after the move played",
)
GIVES_LESS = Wording(
    "reason-gives-less",
    "lets {seat:seat} score about {count} next turn, against {other} after the move played",
)
SETS_UP = Wording(
    "reason-sets-up",
    "sets up a score of about {count} next turn, against {other} after the move played",
)
PAYS_LESS = Wording(
    "reason-pays-less",
    "pays about {count} point for tiles left in hand, against {other} after the move played",
    "pays about {count} points for tiles left in hand, against {other} after the move played",
)
WINS_BY_MORE = Wording(
    "reason-wins-by-more",
    "wins the round by {points} with best play, against {other} after the move played",
)
LOSES_BY_LESS = Wording(
    "reason-loses-by-less",
    "loses the round by only {points} with best play, against {other} after the move played",
)
WINS_NOT_LOSES = Wording(
    "reason-wins-not-loses",
    "wins the round by {points} with best play, where the move played loses by {other}",
)
WINS_NOT_LEVEL = Wording(
    "reason-wins-not-level",
    "wins the round by {points} with best play, where the move played only ties",
)
LEVEL_NOT_LOSES = Wording(
    "reason-level-not-loses",
    "ties the round with best play, where the move played loses by {other}",
)
CLOSE = Wording("reason-close", "it is close, and no one fact separates the two")
SEARCH_FINDS = Wording(
    "reason-search-finds", "does better when the round is played out, though no one fact shows why"
)

# Trains.
STOPS_OPENING = Wording(
    "reason-stops-opening", "ends the opening with no marker, and keeps a tile for your next turn"
)
UNMARKS = Wording("reason-unmarks", "takes the marker off your train")
COVERS_DOUBLE = Wording("reason-covers-double", "the only tile that covers the double")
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
