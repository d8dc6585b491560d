"""All that the lobby says in words."""

from doublesix.phrases import Wording

NOT_AN_OBJECT = Wording("not-an-object", "a message is one JSON object, sent as text")
HELLO_FIRST = Wording("hello-first", 'the first message must be "hello"')
OTHER_PROTOCOL = Wording("other-protocol", "this lobby speaks protocol {protocol}")
NOT_AS_GIVEN = Wording("not-as-given", '"{field}" must be as the lobby gave it, not {value}')
NOT_A_CHOICE = Wording("not-a-choice", '"{field}" is one of {choices:list}')
NO_NAME = Wording("no-name", "a name needs at least one character")

SILENT = Wording("silent", 'say "hello" within {seconds} seconds')
TOO_FAST = Wording("too-fast", "send at most {rate} messages a second")
LOBBY_FULL = Wording("lobby-full", "the lobby is full, at {limit:,} connections")
ADDRESS_FULL = Wording("address-full", "one address may have {limit:,} connections")
REPLACED = Wording("replaced", "you have connected from somewhere else")

STILL_SEATED = Wording("still-seated", "leave your match first")
NOT_LISTED = Wording("not-listed", "join the list before you challenge")
SELF_CHALLENGE = Wording("self-challenge", "you cannot challenge yourself")
NO_LONGER_WAITING = Wording("no-longer-waiting", "that player is no longer waiting")
ALREADY_CHALLENGED = Wording("already-challenged", "you have already challenged that player")
CROSSED = Wording("crossed", "that player has just challenged you")
CHALLENGE_GONE = Wording("challenge-gone", "that challenge is no longer open")
TOO_MANY_SENT = Wording("too-many-sent", "you may have {limit} challenges open at a time")
TOO_MANY_RECEIVED = Wording(
    "too-many-received", "that player already has {limit} challenges to answer"
)
INVITATION_GONE = Wording(
    "invitation-gone", "that invitation has been used, withdrawn or has expired"
)
OWN_INVITATION = Wording("own-invitation", "that is your own invitation; send it to a friend")

FORFEITED = Wording("forfeited", "you have forfeited this match")
MATCH_IN_PLAY = Wording("match-in-play", "this match is not over")
OPPONENT_LEFT = Wording("opponent-left", "your opponent has left")

OPTIONS_NOT_OBJECT = Wording("options-not-object", '"options" is an object of house rules')
NOT_A_SEAT = Wording("no-such-seat", '"{field}" is a seat, from 0 to {most}')
NOT_TRUE_OR_FALSE = Wording("not-true-or-false", '"{field}" is true or false')
NOT_A_PAGE = Wording("not-a-page", '"page" is a web address of at most {limit} characters')
TOO_MANY_TABLES = Wording("too-many-tables", "the lobby is full, at {limit:,} tables")
ADDRESS_HAS_TABLES = Wording(
    "address-has-tables", "one address may have {limit:,} tables; leave one that you no longer need"
)
NO_SUCH_TABLE = Wording("no-such-table", "no table has that code")
TOO_MANY_CODES = Wording("too-many-codes", "too many wrong codes or claims; wait a minute")
TABLE_LOCKED = Wording("table-locked", "that table is locked; ask its host to open it")
TABLE_FULL = Wording("table-full", "every seat at that table is taken")
NOT_AT_A_TABLE = Wording("not-at-a-table", "you are not at a friends' table")
ONLY_THE_HOST = Wording("only-the-host", "only the host can do that")
TOO_FEW_SEATS = Wording("too-few-seats", "{people} people are at the table, and each needs a seat")
NOT_HERE = Wording("not-here", "that player is not at the table")
NOT_DEALT_IN = Wording("not-dealt-in", "you are not in a match yet")
NOT_AWAY = Wording("not-away", "the computer stands in only for somebody who is away")
COMPUTER_HAS_SEAT = Wording("computer-has-seat", "the computer is playing for you")
NO_SIGNALS = Wording("no-signals", "with partners, reactions wait for the end of the round")
SEAT_IN_USE = Wording("seat-in-use", "that player is at the table")
ALREADY_CLAIMED = Wording("already-claimed", "somebody else has asked for that seat")
CLAIM_GONE = Wording("claim-gone", "nobody is asking for that seat now")
CLAIM_DENIED = Wording("claim-denied", "somebody at the table said no")
OWN_CLAIM = Wording("own-claim", "somebody else must allow your claim")
REACTING_FAST = Wording("reacting-fast", "wait a moment between reactions")
