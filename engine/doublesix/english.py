"""Every refusal that the rules can give. Programs read this English, so it stays as it is."""

from .phrases import Wording

# Rules
NO_SUCH_GAME = Wording("no-such-game", "{value} is not a game; the presets are {presets:list}")
NOT_AT_THESE_SEATS = Wording(
    "not-at-these-seats", "{preset} is played at {counts:or} seats, not {value}"
)
SEATS = Wording("seats", "a table has 2 to {most} seats, not {value}")
NO_SUCH_RULE = Wording("no-such-rule", "{value} is not a house rule; they are {names:list}")
NOT_WHOLE = Wording("not-whole", "{name} must be a whole number, not {value}")
NOT_A_SWITCH = Wording("not-a-switch", "{name} must be true or false, not {value}")
TARGET = Wording("target", "the target must be {least} to {most}, not {value}")
EMPTY_HAND = Wording("empty-hand", "a hand needs at least one tile")
LEAD = Wording("lead", "the lead must be one of {words:list}; not {value}")
TOO_FEW_TILES = Wording(
    "too-few-tiles", "{seats} hands of {value} need more than the set's {tiles} tiles"
)
RESERVE = Wording("reserve", "{value} tiles cannot be held back in a boneyard of {boneyard}")
PARTNERS_NEED_FOUR = Wording("partners-need-four", "partners need 4 seats")
NONE_CAN_SPIN = Wording(
    "none-can-spin", "doubles lie in line when halves join to seven, so none can spin"
)
OUT_OF_RANGE = Wording("out-of-range", "{name} must be {least} to {most}, not {value}")
NOT_A_CHOICE = Wording("no-such-choice", "{name} must be one of {words:list}; not {value}")
NO_SUCH_SET = Wording("no-such-set", "a set's highest number is {tops:or}, not {value}")

# Mixtures
ONLY_FIVES_SPIN = Wording("only-fives-spin", "only All Fives has a spinner")
NOBODY_DRAWS = Wording("nobody-draws", "nobody draws in this game, so it takes no reserve")
NO_AWARD = Wording("no-award", "Fives and Threes pays nothing for a round, so it takes no {name}")
NO_WINNER_TO_LEAD = Wording(
    "no-winner-to-lead", "a round of Fives and Threes may have no winner to lead the next"
)
LEAD_NEEDS_PARTNERS = Wording(
    "lead-needs-partners",
    "the lead can be passed only to a partner, so winning-side needs partners",
)
SALIDA_NEEDS_PARTNERS = Wording(
    "salida-needs-partners", "the salida is paid when a partner plays, so it needs partners"
)
CORRIDO_NEEDS_FOUR = Wording(
    "corrido-needs-four", "the corrido is paid for three passes, so it needs 4 seats"
)
PASSES_WITH_DRAWING = Wording(
    "passes-with-drawing", "a bonus for passes does not go with drawing, so {name} must be 0"
)
SUBTRACT_WITH_ALL = Wording(
    "subtract-with-all", "the winner's own pips cannot be both counted and subtracted"
)
BONUS_WITH_ROUNDS = Wording(
    "bonus-with-rounds", "{name} is paid in points, so it does not go with a tally of rounds"
)
KEY_NEEDS_ROUNDS = Wording(
    "key-needs-rounds", "the key doubles a round, so it needs a tally of rounds"
)
NOT_IN_THIS_GAME = Wording(
    "not-in-this-game", "{name} cannot be changed where the ends score or halves join to seven"
)
NOT_TAKEN = Wording("not-taken", "this game takes {names:list}; not {name}")
ARMS = Wording("arms", "the starting double has {least} or {most} arms, not {value}")
NEEDS_ROUNDS = Wording("needs-rounds", "{name} sets a round's worth, so it needs a tally of rounds")
KEY_WITH_FINISHES = Wording(
    "key-with-finishes", "the key is a finish of its own, so it goes only with plain finishes"
)
ENTRY_NEEDS_FIVES = Wording("entry-needs-fives", "only All Fives has a score to get in")
ENTRY_OUT_OF_REACH = Wording(
    "entry-out-of-reach", "nobody could get in, since no score at this table can be over {most}"
)
NOBODY_CAN_WIN = Wording(
    "nobody-can-win",
    "with one tile each the leader always goes out, so with a rotating lead nobody can win",
)
SIX_LOVE_TARGET = Wording("six-love-target", "six-love is played to at most {most}, not {value}")

# Matches
SEED_NOT_TEXT = Wording("seed-not-text", "the seed must be text in quotes, not {value}")
SEED_LENGTH = Wording("seed-length", "the seed must have 1 to {most} characters, not {length}")
SEED_BROKEN = Wording("seed-broken", "the seed holds half of a character, which UTF-8 cannot write")
NEEDS_DEAL = Wording("needs-deal", 'without a "seed", every round needs a "deal"')
NEEDS_LEADER = Wording("needs-leader", 'without a "seed", the first round needs a "leader"')
NOT_DEALT = Wording("not-dealt", "no round has been dealt")
MATCH_OVER = Wording("match-over", "the match is over")
ROUND_OVER = Wording("round-over", "the round is over")
ROUND_UNFINISHED = Wording("round-unfinished", "the round before is unfinished")

# Moves
NOT_A_MOVE = Wording("not-a-move", "{value} is not a move; write {examples:list}, draw or pass")
NOT_IN_HAND = Wording("not-in-hand", "{tile} is not in the hand of the seat to move")
OPENS_WITH_LEAD = Wording("opens-with-lead", "the round opens with a lead")
LEAD_DOUBLE = Wording("lead-double", "the highest double dealt, {tile}, must be led")
LEAD_HEAVIEST = Wording("lead-heaviest", "the heaviest tile dealt, {tile}, must be led")
MUST_DRAW = Wording("must-draw", "a seat that cannot play must draw while there are tiles to draw")
MAY_NOT_PASS = Wording("may-not-pass", "a seat that can play may not pass")
MAY_NOT_DRAW = Wording("may-not-draw", "a seat that can play may not draw")
NEVER_DRAWN = Wording("never-drawn", "the remaining tiles are never drawn")
NOTHING_TO_DRAW = Wording("nothing-to-draw", "nothing is left to draw")

# The line
LEAD_HAS_NO_ARM = Wording("lead-has-no-arm", "the lead goes on no arm")
NEEDS_ARM = Wording("needs-arm", "{tile} needs an arm, as in {tile} W")
NO_NORTH = Wording("no-north", "this game has no north arm")
NO_SOUTH = Wording("no-south", "this game has no south arm")
NO_SPINNER_YET = Wording(
    "no-spinner-yet", "north and south open only from the spinner, the first double played"
)
SPINNER_BARE = Wording(
    "spinner-bare", "north and south open only once both sides of the spinner are covered"
)
NEEDS_NUMBER = Wording("needs-number", "that end needs a {number}, and {tile} has none")
NEEDS_MATADOR = Wording("needs-matador", "only a matador can follow a blank")
NEEDS_SEVEN = Wording("needs-seven", "that {number} needs a {wanted} to make seven, or a matador")
FITS_NO_END = Wording("fits-no-end", "{tile} does not fit: you need a {numbers:or}")
MAKES_NO_SEVEN = Wording(
    "makes-no-seven", "{tile} is no matador, and does not make seven with {numbers:or}"
)

# Trains
NEEDS_TRAIN = Wording("needs-train", "{tile} needs a train, as in {tile} {train}")
NOT_MARKED = Wording("not-marked", "another seat's train is open only while it has a marker")
OPEN_OWN_TRAIN = Wording("open-own-train", "a seat's first turn is played on its own train")
COVER_DOUBLE = Wording("cover-double", "the double {tile} must be covered first")
ONE_DRAW = Wording("one-draw", "only one tile may be drawn, and then the seat plays or passes")

# The tree
FILL_FOOT = Wording(
    "fill-foot",
    "the double {tile} needs {count} more tile first",
    "the double {tile} needs {count} more tiles first",
)
TAKES_NO_ARM = Wording("takes-no-arm", "a move in this game names no arm")

# Records
IN_ROUND = Wording("in-round", "round {round}: {cause}")
AT_MOVE = Wording("at-move", "round {round}, move {move}: {cause}")
AT_NAMED_MOVE = Wording("at-named-move", "round {round}, move {move} ({written}): {cause}")
TOO_BIG = Wording("too-big", "a record may hold at most {most:,} bytes")
NOT_JSON = Wording("not-json", "not JSON at line {line}, column {column}: {detail}")
NOT_UNICODE = Wording("not-unicode", "not Unicode text; save the file as UTF-8")
TOO_DEEP = Wording("too-deep", "not a record: too deeply nested, or a number is too long")
FILE_NOT_OBJECT = Wording("file-not-object", "a record must be a JSON object")
NOT_OBJECT = Wording("not-object", "{name} must be a JSON object, not {value}")
CUT_SHORT = Wording("cut-short", "the file stops at line {line}, before the end of the record")
EMPTY_FILE = Wording("empty-file", "the file is empty")
TRAILING_COMMA = Wording("trailing-comma", "take out the comma before the closing bracket")
NO_COMMENTS = Wording("no-comments", 'JSON has no comments; use a "comment" key')
STRAIGHT_QUOTES = Wording("straight-quotes", "text needs straight double quotes")
CODE_FENCE = Wording("code-fence", "take out the lines of backticks")
MISSPELT_KEY = Wording("misspelt-key", 'there is no key {key} here; write "{meant}"')
MISSPELT_RULE = Wording("misspelt-rule", 'there is no key {key} here; write "{meant}" in "options"')
MISPLACED_KEY = Wording("misplaced-key", 'the key {key} belongs in "{place}"')
KEY_OF_RECORD = Wording("key-of-record", 'the key {key} belongs beside "preset"')
TOO_MANY_KEYS = Wording("too-many-keys", "an object may have at most {most} keys that are not ours")
NOT_HELD = Wording("not-held", "{tile} is not in the hand of seat {seat}, which is to move")
LEFT_OUT = Wording(
    "left-out", 'seat {seat} is still to move, so its "{move}" may have been left out'
)
ON_THE_TABLE = Wording(
    "on-the-table", "{tile} starts this round on the table, so it is neither dealt nor played"
)
START_TOO_HIGH = Wording("start-too-high", "a starting score may be at most {most:,}")
REPEATED_KEY = Wording("repeated-key", "the key {key} is given twice")
OTHER_FORM = Wording(
    "other-form",
    "{cause}. The record replays with its seed in Unicode form {form}, "
    "so the program that saved it may have rewritten the seed's accents",
)
MISSING = Wording("missing", '"{key}" is missing')
NOT_LIST = Wording("not-list", '"{key}" must be a list, not {value}')
NOT_TEXT = Wording("not-text", '"{key}" must be text, not {value}')
TOO_LONG = Wording("too-long", '"{key}" has {length:,} entries; the limit is {most:,}')
NEWER_FORMAT = Wording(
    "newer-format", "format {value} is newer than this release, which reads {format}"
)
NO_SUCH_FORMAT = Wording("no-such-format", "there is no format {value}")
START_ROUND = Wording("start-round", "the starting round must be 1 to {most:,}, not {value}")
START_SIDES = Wording(
    "start-sides", "the starting scores must be a list of {sides}, one for each side"
)
START_SCORE = Wording(
    "start-score", "a starting score must be from 0 to below the target, {target}"
)
START_NEGATIVE = Wording("start-negative", "a starting score cannot be below 0")
START_ENDED = Wording("start-ended", "the match would have ended before that round")
START_RESETS = Wording(
    "start-resets", "under six-love these starting scores would all have gone back to 0"
)
LEADER = Wording("leader", "the leader must be a seat from 0 to {most}")
DEAL_LACKS = Wording(
    "deal-lacks", "a deal holds each of the {tiles} tiles once; this lacks {missing:list}"
)
NOT_A_TILE = Wording("not-a-tile", "{value} in the deal is not a tile")

# What the refusals above may be about
A_RECORD = Wording("a-record", "a record")
A_ROUND = Wording("a-round", "a round")
THE_LEADER = Wording("the-leader", "the leader")
THE_START = Wording("the-start", "the starting round")
A_START_SCORE = Wording("a-start-score", "a starting score")
