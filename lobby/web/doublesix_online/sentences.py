"""What online play says of challenges, absences and forfeits."""

from doublesix_page.words import N_, Worded, _
from doublesix_page.words.names import GAME_NAMES, isolated

from .messages import Result

AVATARS = Worded(
    {
        "sun": N_("Sun"),
        "moon": N_("Moon"),
        "star": N_("Star"),
        "leaf": N_("Leaf"),
        "wave": N_("Wave"),
        "flame": N_("Flame"),
        "peak": N_("Peak"),
        "bolt": N_("Bolt"),
        "fish": N_("Fish"),
        "bird": N_("Bird"),
        "cat": N_("Cat"),
        "crown": N_("Crown"),
    }
)
_THEY_FORFEITED = {
    "left": N_("{name} left, so you win by forfeit."),
    "away": N_("{name} did not come back, so you win by forfeit."),
    "idle": N_("{name} ran out of time, so you win by forfeit."),
}
_YOU_FORFEITED = {
    "left": N_("You left, and forfeited the online match."),
    "away": N_("You were away too long, and forfeited the online match."),
    "idle": N_("You ran out of time, and forfeited the online match."),
}


def time_left(milliseconds: float) -> str:
    seconds = max(0, round(milliseconds / 1000))
    return f"{seconds // 60}:{seconds % 60:02d}"


def invitation(game: str) -> str:
    return _("Send this link to a friend. {game} starts when they open it.", game=GAME_NAMES[game])


def host_away(name: str, game: str) -> str:
    return _(
        "{name} has stepped away. {game} starts as soon as they are back.",
        name=isolated(name),
        game=GAME_NAMES[game],
    )


def challenge_title(name: str) -> str:
    return _("Challenge {name}", name=isolated(name))


def challenge(name: str, game: str, sent: bool) -> str:
    name, game = isolated(name), GAME_NAMES[game]
    if sent:
        return _("You have challenged {name} to {game}.", name=name, game=game)
    return _("{name} challenges you to {game}.", name=name, game=game)


def challenge_ended(name: str, why: str, sent: bool) -> str:
    """Empty where the player ended it themselves."""
    name = isolated(name)
    if why == "expired" and sent:
        return _("{name} did not answer.", name=name)
    if why == "expired":
        return _("The challenge from {name} has expired.", name=name)
    if why == "gone":
        return _("{name} is no longer waiting.", name=name)
    if why == "declined" and sent:
        return _("{name} declined.", name=name)
    return _("{name} withdrew the challenge.", name=name) if why == "withdrawn" and not sent else ""


def countdown(why: str, yours: bool, name: str) -> str:
    name = isolated(name)
    if yours:
        return _("{name} is waiting. Go on before the time runs out, or you forfeit.", name=name)
    if why == "away":
        return _("{name} is away, and forfeits when the time runs out.", name=name)
    return _("{name} is taking a while, and forfeits when the time runs out.", name=name)


def they_forfeited(name: str, why: str) -> str:
    return _(_THEY_FORFEITED[why], name=isolated(name)) + " " + _("Casual has taken the seat.")


def you_forfeited(why: str) -> str:
    return _(_YOU_FORFEITED[why])


def counted(name: str, presence: str) -> str:
    """Under the result of a match. `presence` is the opponent's."""
    line, name = _("Counted in your online record."), isolated(name)
    if presence == "left":
        return line + " " + _("{name} has left.", name=name)
    return line + " " + _("{name} is away.", name=name) if presence == "away" else line


def missed(result: Result) -> str:
    """How a match ended, for somebody who was not there."""
    if result["winner"] == result["seat"]:
        return _("You won your last online match, and it is counted in your online record.")
    if result["forfeit"]:
        return you_forfeited(result["forfeit"]["why"])
    return _("You lost your last online match, and it is counted in your online record.")


def seat_is_held() -> str:
    return _(
        "Your seat is held for a short while. Return to it from the menu, or you will forfeit."
    )
