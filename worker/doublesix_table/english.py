"""All that the table says in words."""

from doublesix.phrases import Wording

UNKNOWN_MESSAGE = Wording("unknown-message", "{kind} is not a kind of message")
TABLE_CLOSED = Wording("table-closed", "that table is no longer open")
STALE = Wording("stale", "the table has moved on since then")
OUT_OF_TURN = Wording("out-of-turn", "it is not your turn")
NOBODY_LOOKING = Wording("nobody-looking", "nobody is looking at a hand")
ROUND_IN_PLAY = Wording("round-in-play", "this round is not over")
ROUND_FACE_DOWN = Wording("round-face-down", "that round is not finished")
NO_TAKING_BACK = Wording("no-taking-back", "there is no move to take back")
NO_PUZZLE = Wording("no-puzzle", "there was no choice to make at that move")
NO_MOTIVES = Wording("no-motives", "that seat has no reasons to give")

MOVE_IS_LEGAL = Wording("move-is-legal", "that move is legal")

TURN_ENDS_SOONER = Wording("turn-ends-sooner", "those moves cannot all be made in one go")
NO_OWN_TRAIN = Wording("no-own-train", "this game has no trains")
NO_ODDS = Wording("no-odds", "the odds are not worked out in this game")
NOT_GRADED = Wording("not-graded", "choices are not graded in this game")

NAME_NOT_TEXT = Wording("name-not-text", "a name must be text, not {value}")
NAME_TOO_LONG = Wording("name-too-long", "a name may have at most {limit} characters")
NAME_WITH_CONTROLS = Wording("name-with-controls", "a name may not hold control characters")
PLAYERS_MISCOUNTED = Wording(
    "players-miscounted", '"players" must list one player for each of the {seats} seats'
)
UNKNOWN_LEVEL = Wording("unknown-level", "a player's level is one of {levels:list}")
NO_HUMAN = Wording("no-human", "at least one seat must be human")
RESIGNED_NOT_A_SEAT = Wording("resigned-not-a-seat", '"resigned" must be a seat, not {value}')
IN_MATCH = Wording("in-match", "match {number}: {cause}")
