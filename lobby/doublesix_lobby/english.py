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
