"""Who won a round or a match, and why. Each is one sentence, with no full stop."""

from doublesix_page.messages import AwardSum, State, Told

from . import N_, _, ngettext
from .names import is_you, of_seat, side_name, subjects


def round_result(table: Told) -> str:
    award = table["ending"] and table["ending"]["award"]
    if not award:
        return _cut_short(table)
    if award["out"] is not None:
        return _gone_out(table, award["out"])
    if table["rules"]["pays"] in ("nothing", "own pips"):
        return _("Blocked: nobody can play")
    if award["side"] is not None:
        return _block_won(table, award, award["side"])
    if table["rules"]["partners"] and table["rules"]["blocked"] == "hand":
        tied = _("Nobody won the block: each side has a hand of {pips}", pips=min(award["held"]))
    else:
        tied = _("Nobody won the block: the low count, {pips}, is shared", pips=min(award["pips"]))
    return tied


def _cut_short(table: Told) -> str:
    resigned = table["resigned"]
    if resigned is not None:
        return of_seat(table, resigned, N_("You resigned"), N_("{name} resigned"))
    you, other = N_("Your play reached the target"), N_("{name}'s play reached the target")
    return of_seat(table, table["log"][-1]["seat"], you, other)


def _gone_out(table: Told, seat: int) -> str:
    rules = table["rules"]
    if rules["pays"] == "nothing" and "overshoot" not in table["log"][-1]:
        you, other = (
            N_("You went out, for one point more"),
            N_("{name} went out, for one point more"),
        )
    elif rules["pays"] in ("nothing", "own pips") or table["one_round"]:
        you, other = N_("You went out"), N_("{name} went out")  # the points say who won
    elif rules["partners"]:
        why = of_seat(table, seat, N_("you went out"), N_("{name} went out"))
        return _because(_won_round(table, table["players"][seat]["side"]), why)
    else:
        you, other = N_("You won the round by going out"), N_("{name} won the round by going out")
    return of_seat(table, seat, you, other)


def _block_won(table: Told, award: AwardSum, side: int) -> str:
    rules, held, winner, blocker = table["rules"], award["held"], award["winner"], award["blocker"]
    assert winner is not None
    assert blocker is not None
    if rules["blocked"] == "blocker":
        own, rival = held[blocker], held[(blocker + 1) % len(held)]
        if own == rival:
            why = _("the blocker wins a tie with the next player")
        elif own < rival:
            why = _("the blocker held fewer pips than the next player")
        else:
            why = _("the blocker held more pips than the next player")
    elif rules["blocked"] == "hand" and rules["partners"]:
        why = of_seat(
            table, winner, N_("you had the lightest hand"), N_("{name} had the lightest hand")
        )
    else:
        low, high = sorted(award["pips"])[:2]
        why = _("fewest pips, {low} against {high}", low=low, high=high)
    if is_you(table, side):
        return _because(_("You won the block"), why)
    name, count = side_name(table, side), subjects(table, side)
    return _because(ngettext("{side} won the block", "{side} won the block", count, side=name), why)


def _because(won: str, why: str) -> str:
    return _("{won}: {why}", won=won, why=why)


def _won_round(table: Told, side: int) -> str:
    if is_you(table, side):
        return _("You won the round")
    name, count = side_name(table, side), subjects(table, side)
    return ngettext("{side} won the round", "{side} won the round", count, side=name)


def match_won(state: State) -> str:
    winner = state["winner"]
    if winner is None:
        return _("The round is drawn") if state["one_round"] else _("Nobody won the match")
    if state["one_round"]:
        return _won_round(state, winner)
    if is_you(state, winner):
        return _("You won the match")
    side, count = side_name(state, winner), subjects(state, winner)
    return ngettext("{side} won the match", "{side} won the match", count, side=side)


def match_result(state: State) -> str:
    resigned, winner, ending = state["resigned"], state["winner"], state["ending"]
    if resigned is not None:
        return of_seat(state, resigned, N_("You resigned"), N_("{name} resigned"))
    if winner is None or not ending:
        return match_won(state)
    scores = list(ending["gains"] if state["one_round"] else state["scores"])
    own = scores.pop(winner)
    if state["rules"]["pays"] == "own pips":
        if state["one_round"]:
            why = _("fewest pips, {low} against {high}", low=own, high=min(scores))
        else:
            why = _("lowest total, {points}", points=own)
        return _because(match_won(state), why)
    if state["rules"]["tally"] == "six-love" and state["rules"]["target"] == 6 and not any(scores):
        return _because(match_won(state), _("six-love"))  # a key may have taken it to seven
    return _("{won}, {own} to {other}", won=match_won(state), own=own, other=max(scores))
