"""What is said about the people at a friends' table."""

from doublesix_page.words import _, ngettext
from doublesix_page.words.formats import listed
from doublesix_page.words.names import isolated

from ..messages import Friend, Gathered


def names(friends: list[Friend]) -> str:
    return listed([isolated(friend["name"]) for friend in friends])


def ending(agreed: list[Friend], own_id: str) -> str:
    if own_id in [friend["id"] for friend in agreed]:
        return _("The match will end if everyone here agrees.")
    return ngettext(
        "{names} would like to end the match.",
        "{names} would all like to end the match.",
        len(agreed),
        names=names(agreed),
    )


def rematch(agreed: list[Friend]) -> str:
    return ngettext(
        "{names} is ready to play again.",
        "{names} are ready to play again.",
        len(agreed),
        names=names(agreed),
    )


def waiting_for(friends: list[Friend]) -> str:
    return _("Waiting for {names}.", names=names(friends))


def holding_up(friend: Friend) -> str:
    if friend["here"]:
        return waiting_for([friend])
    return _("{name} is away.", name=isolated(friend["name"]))


def remarks(table: Gathered, seat: int, friend: Friend) -> str:
    marks = (
        (seat == table["seat"], _("You")),
        (seat == table["host"], _("Host")),
        (not friend["here"], _("Away")),
        (friend["stand_in"], _("The computer is playing")),
        (friend["waiting"], _("Joins after this round")),
    )
    return " · ".join([words for shown, words in marks if shown])


def tally(people: list[Friend]) -> str:
    wins = [f"{isolated(friend['name'])} {friend['won']}" for friend in people]
    return _("Matches won: {tally}.", tally=" · ".join(wins))


def comings(before: list[Friend], after: list[Friend]) -> str:
    """By name, since ids change when the lobby restarts."""
    was, now = [one["name"] for one in before], [one["name"] for one in after]
    if len(now) > len(was):
        new = [name for name in now if now.count(name) > was.count(name)]
        return _("{name} has sat down.", name=isolated(new[0]))
    if len(now) < len(was):
        gone = [name for name in was if was.count(name) > now.count(name)]
        return _("{name} has left the table.", name=isolated(gone[0]))
    return ""
