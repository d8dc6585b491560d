"""How a match came out, and what it counts for. Only the host names a winner; scores never do."""

from .types import Save, Summary


def quitter(summary: Summary) -> int | None:
    """The seat that gave the match up. A forfeit comes before whatever was played after it."""
    return summary["resigned"] if summary["forfeit"] is None else summary["forfeit"]


def won(summary: Summary, seat: int) -> bool | None:
    """None if the match is unfinished or drawn."""
    players, gone = summary["players"], quitter(summary)
    side = players[seat]["side"]
    if gone is not None and players[gone]["side"] == side:
        return False
    return None if summary["winner"] is None else summary["winner"] == side


def at_stake(save: Save) -> bool:
    """Whether giving this match up, by resigning or by replacing it, is a loss."""
    return save["rated"] and save["started"]


def played(save: Save) -> bool:
    """One that is given up before a person has moved leaves no trace."""
    summary = save["summary"]
    return save["started"] or (bool(summary["over"]) and summary["resigned"] is None)
