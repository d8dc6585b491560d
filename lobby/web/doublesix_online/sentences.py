"""What online play says of challenges, absences, forfeits and results."""

from doublesix_page.messages import Refused
from doublesix_page.words import N_, _
from doublesix_page.words.names import GAME_NAMES, LEVEL_NAMES, isolated, side_title
from doublesix_page.words.phrases import reason_of

from .messages import Forfeit, Result
from .results import summary_of
from .table_view import TableView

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
    if yours:
        return _("{name} is waiting. Go on before the time runs out, or you forfeit.", name=name)
    if why == "away":
        return _("{name} is away, and forfeits when the time runs out.", name=name)
    return _("{name} is taking a while, and forfeits when the time runs out.", name=name)


def they_forfeited(name: str, forfeit: Forfeit, computer: str) -> str:
    taken = _("{computer} has taken the seat.", computer=computer)
    return _(_THEY_FORFEITED[forfeit["why"]], name=name) + " " + taken


def counted(name: str, presence: str) -> str:
    """Under the result of a match. `presence` is the opponent's."""
    line = _("Counted in your online record.")
    if presence == "left":
        return line + " " + _("{name} has left.", name=name)
    return line + " " + _("{name} is away.", name=name) if presence == "away" else line


def result(ended: Result) -> str:
    """How a match ended, where no screen shows it."""
    forfeit, winner, game = ended["forfeit"], ended["winner"], GAME_NAMES[ended["game"]]
    if forfeit and forfeit["seat"] == ended["seat"]:
        return _(_YOU_FORFEITED[forfeit["why"]])
    if not ended["over"]:
        return _("The match ended early. It is in History, as unfinished.")
    if winner is None:
        return _("Your last match of {game} was drawn. It is in History.", game=game)
    if winner == ended["players"][ended["seat"]]["side"]:
        return _("You won your last match of {game}. It is in History.", game=game)
    side = side_title(summary_of(ended), winner)
    return _("Your last match of {game} went to {side}. It is in History.", game=game, side=side)


def match_gone(begun: bool) -> str:
    if begun:
        return _("That online match is no longer on the server.")
    return _("The match was called off before it began, and does not count.")


def not_connected(before: bool) -> str:
    if before:
        return _("The connection was lost. Reconnecting…")
    return _("The lobby cannot be reached. Trying again…")


def lobby_full(refusal: Refused) -> str:
    return _("There is no room just now: {reason}. Trying again…", reason=reason_of(refusal))


def turned_away(refusal: Refused) -> str:
    if refusal["code"] == "replaced":
        return _("You are now playing online in another tab, so this one has stopped.")
    if refusal["code"] == "protocol":
        return _("The lobby has changed. Update or reload this page to play online.")
    return _("The lobby would not let you in: {reason}.", reason=reason_of(refusal))


def spaced(code: str) -> str:
    """In threes, to be read out."""
    return " ".join([code[at : at + 3] for at in range(0, len(code), 3)])


def tally(table: TableView) -> str:
    wins = [f"{table.name(seat)}\xa0{friend['won']}" for seat, friend in table.people]
    wins += [f"{isolated(former['name'])}\xa0{former['won']}" for former in table.told["former"]]
    return _("Matches won: {tally}.", tally="\xa0· ".join(wins))


def declined(name: str, vote: str) -> str:
    if vote == "end":
        return _("{name} would rather play on.", name=name)
    return _("{name} is not ready yet.", name=name)


def overloaded(table: TableView) -> str:
    level = LEVEL_NAMES[table.told["level"]]
    return _("The lobby is busy, so in this match the computers play at {level}.", level=level)


def changes(before: TableView, table: TableView) -> list[str]:
    """What has happened to the others, and to the vote, between two descriptions of a table."""
    was, now, news = before.told, table.told, []
    for seat, friend in before.people:
        if table.seat_of(friend["id"]) is None and seat not in was["claimed"]:
            news.append(_("{name} has left the table.", name=before.name(seat)))
    for seat, friend in table.people:
        name, earlier = table.name(seat), before.seat_of(friend["id"])
        if seat == now["seat"]:
            continue
        if earlier is None and friend["waiting"]:
            news.append(_("{name} will be dealt in after this round.", name=name))
        elif earlier is None or (before.at(earlier)["waiting"] and not friend["waiting"]):
            news.append(_("{name} has sat down.", name=name))
        elif friend["stand_in"] and not before.at(earlier)["stand_in"]:
            news.append(_("The computer is playing for {name}.", name=name))
        elif before.at(earlier)["stand_in"] and not friend["stand_in"] and now["playing"]:
            news.append(_("{name} is playing again.", name=name))
    if was["ending"] and not now["ending"] and now["playing"]:
        news.append(_("The match goes on."))
    if before.me["waiting"] and was["playing"] and not now["playing"]:
        over = now["matches"] > was["matches"]
        news.append(_("The match is over.") if over else _("The match ended early."))
    if now["overloaded"] and not was["overloaded"]:
        news.append(overloaded(table))
    return news


def seat_is_kept() -> str:
    return _("Your seat is kept for you.")


def seat_is_held() -> str:
    return _(
        "Your seat is held for a short while. Return to it from the menu, or you will forfeit."
    )
