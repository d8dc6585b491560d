"""Everything that online play says, apart from the reasons that the lobby gives."""

from doublesix_page.words.labels import GAMES
from doublesix_page.words.sentences import isolated

# The ways in
TITLE = "Online play"
PLAY = "Play online"
PRIVATE = "Nothing leaves this device unless you play online."
OFFLINE_READY = "Ready to play offline. " + PRIVATE
WHAT_IS_SENT = "Playing online sends your screen name, your avatar and your moves to this server."
INVITED = "You are invited to a match"
JOIN = "Join the lobby"
TAKE_SEAT = "Take my seat"
RETURN = "Return to your online match"
RETURN_ABOUT = "Your seat is held for a short while."
SCREEN_NAME = "Screen name"
AVATAR = "Avatar"
AVATARS = {
    "sun": "Sun",
    "moon": "Moon",
    "star": "Star",
    "leaf": "Leaf",
    "wave": "Wave",
    "flame": "Flame",
    "peak": "Peak",
    "bolt": "Bolt",
    "fish": "Fish",
    "bird": "Bird",
    "cat": "Cat",
    "crown": "Crown",
}

# The connection
CONNECTING = "Connecting…"
RECONNECTING = "The connection was lost. Reconnecting…"
UNREACHABLE = "The lobby cannot be reached. Trying again…"
NOT_CONNECTED = "that was not sent; try again once you are reconnected"
REPLACED = "You are now playing online in another tab, so this one has stopped."
OUTDATED = "The lobby has changed. Update or reload this page to play online."
MATCH_GONE = "That online match is no longer on the server."

# The lobby
LOBBY = "Lobby"
YOU = "Name and avatar"
CHANGE = ": change name and avatar"
YOUR_GAME = "Your game"
WAITING = "Waiting to play"
NOBODY = "Nobody else is here yet. Stay, and whoever comes will see you."
SHOW_MORE = "Show more"
CHALLENGE = "Challenge"
SEND_CHALLENGE = "Send the challenge"
ACCEPT = "Accept"
DECLINE = "Decline"
WITHDRAW = "Withdraw"
INVITE = "Invite a friend by link"
INVITATION_EXPIRED = "Your invitation link no longer works. You can make a new one."
INVITATION_GONE = "That invitation is no longer open. Ask your friend for a new link."

# The table
PLAY_ON = "Play on"
PLAY_CASUAL = "Play Casual"
LEAVE = "Leave"
LEAVE_TITLE = "Leave this match?"
LEAVE_LOSS = "You will forfeit, and it will count as a loss in your online record."
RESIGN_LOSS = "It will count as a loss in your online record."
WIN_STANDS = "The match will end. Your win by forfeit stands."
COUNTED = "Counted in your online record."

_CAUSES = {"left": "left", "away": "did not come back", "idle": "ran out of time"}


def guest(number: int) -> str:
    return f"Guest {number}"


def full(reason: str) -> str:
    return f"There is no room just now: {reason}. Trying again…"


def turned_away(reason: str) -> str:
    return f"The lobby would not let you in: {reason}."


def time_left(milliseconds: float) -> str:
    seconds = max(0, round(milliseconds / 1000))
    return f"{seconds // 60}:{seconds % 60:02d}"


def invitation(game: str) -> str:
    return f"Send this link to a friend. {GAMES[game]} starts when they open it."


def host_away(name: str, game: str) -> str:
    return f"{isolated(name)} has stepped away. {GAMES[game]} starts as soon as they are back."


def challenge_title(name: str) -> str:
    return f"Challenge {isolated(name)}"


def challenge(name: str, game: str, sent: bool) -> str:
    if sent:
        return f"You have challenged {isolated(name)} to {GAMES[game]}."
    return f"{isolated(name)} challenges you to {GAMES[game]}."


def challenge_ended(name: str, why: str, sent: bool) -> str:
    """Empty where the player ended it themselves."""
    name = isolated(name)
    if why == "expired":
        return f"{name} did not answer." if sent else f"The challenge from {name} has expired."
    if why == "gone":
        return f"{name} is no longer waiting."
    if why == "declined" and sent:
        return f"{name} declined."
    return f"{name} withdrew the challenge." if why == "withdrawn" and not sent else ""


def countdown(why: str, yours: bool, name: str) -> str:
    if yours:
        return f"{isolated(name)} is waiting. Go on before the time runs out, or you forfeit."
    what = "is away" if why == "away" else "is taking a while"
    return f"{isolated(name)} {what}, and forfeits when the time runs out."


def they_forfeited(name: str, why: str) -> str:
    return f"{isolated(name)} {_CAUSES[why]}, so you win by forfeit. Casual has taken the seat."


def you_forfeited(why: str) -> str:
    cause = "were away too long" if why == "away" else _CAUSES[why]
    return f"You {cause}, and forfeited the online match."


def opponent_gone(name: str, forfeited: bool) -> str:
    if forfeited:
        return f"{isolated(name)} forfeited, so this is a win in your online record."
    return f"{COUNTED} {isolated(name)} has left."


def wants_rematch(name: str) -> str:
    return f"{isolated(name)} would like a rematch."


def rematch_offered(name: str) -> str:
    return f"You have offered {isolated(name)} a rematch."
