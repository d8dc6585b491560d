"""What the table says of the state of play."""

from doublesix_page.messages import Hint, Lack, LogEntry, SheetLine, State
from doublesix_page.words import N_, _, ngettext, pgettext
from doublesix_page.words.coaching import what_it_does
from doublesix_page.words.formats import listed, sentence
from doublesix_page.words.layout import words_for
from doublesix_page.words.moves import move_name, move_told, round_name
from doublesix_page.words.names import (
    of_seat,
    player_name,
    seat_name,
    standing,
)
from doublesix_page.words.phrases import reason_of, suit_name
from doublesix_page.words.results import match_result, round_result
from doublesix_page.words.sums import award_sum


def news(state: State) -> str:
    return _told(state, state["log"][-1]) if state["log"] else ""


def _told(state: State, last: LogEntry, detail: str = "") -> str:
    return " ".join([move_told(state, last, detail)] + words_for(state).consequences(state))


def prompt(state: State) -> str:
    turn = state["turn"]
    if turn is None:
        return ""
    if turn != state["seat"]:
        return of_seat(state, turn, N_("Your turn."), N_("{name} to play."))
    return words_for(state).prompt(state)


def announcement(before: State | None, state: State, arrived: LogEntry | None) -> str:
    lines = [_told(state, arrived, "arm")] if arrived else []
    if not before or before["round"] != state["round"]:
        lines.append(round_name(state["round"]) + ".")
    if state["ending"]:
        if state["resigned"] is None:
            lines += [round_result(state) + ".", award_sum(state)]
        lines.append(standing(state) + ".")
        lines += [match_result(state) + "."] if state["over"] else []
    elif state["turn"] == state["seat"]:
        lines += [words_for(state).read_ends(state, False)] if state["log"] else []
        lines.append(prompt(state))
    elif state["seat"] is None:
        lines.append(prompt(state))
    return " ".join(lines)


def round_heading(state: State) -> str:
    if state["one_round"]:
        return _("One round")
    number, rules = state["round"], state["rules"]
    if not rules["rounds"]:
        parts = [round_name(number), _("to {target}", target=rules["target"])]
    elif number > rules["rounds"]:
        parts = [round_name(number), _("to break the tie")]
    else:
        parts = [_("Round {number} of {rounds}", number=number, rounds=rules["rounds"])]
    if state["worth"] > 1:
        multiplied = rules["ties"] == "multiply"
        parts.append(
            f"\u00d7{state['worth']}" if multiplied else _("worth {points}", points=state["worth"])
        )
    return " · ".join(parts + [_("practice")] * state["practice"])


def sheet_round(line: SheetLine) -> str:
    return _("{round} (blocked)", round=line["round"]) if line["blocked"] else str(line["round"])


def boneyard(left: int, never_drawn: int) -> str:
    if left <= never_drawn:
        return ngettext("{count} out of play", "{count} out of play", left)
    return ngettext("{count} left", "{count} left", left - never_drawn)


def read_hand(held: list[str], playable: list[str]) -> str:
    if not held:
        return _("No hand is on show.")
    lines = [_("You hold {tiles}.", tiles=listed(held))]
    if playable:
        lines.append(_("Playable: {tiles}.", tiles=listed(playable)))
    return " ".join(lines)


def read_unseen(counts: list[int]) -> str:
    told = [
        _("{suit}: {count}", suit=suit_name(number), count=count)
        for number, count in enumerate(counts)
    ]
    return _("Tiles not yet seen. {counts}", counts=listed(told, "unit"))


def read_scores(state: State) -> str:
    held = [f"{seat_name(state, seat)} {size}" for seat, size in enumerate(state["tiles"])]
    return _(
        "{scores}. Tiles: {hands}. Boneyard {left}.",
        scores=standing(state),
        hands=listed(held),
        left=state["boneyard"],
    )


def held(tile: str, playable: bool) -> str:
    return _("{tile}, playable", tile=tile) if playable else tile


def hint(state: State, message: Hint) -> str:
    move = message["parts"]
    picked = any(entry["tile"] == move["tile"] and not entry["same"] for entry in state["hand"])
    name = move_name(move, "half" * picked, state)
    if move["kind"] == "play":
        return f"{name}. {what_it_does(message['phrase'], state)}"
    return sentence(f"{name}: {reason_of(message, state)}")


def note(known: Lack) -> str:
    lacks = [suit_name(number) for number in known["numbers"]] + [_("matadors")] * known["matadors"]
    parts = [_("no {suits}", suits=listed(lacks, "unit"))] if lacks else []
    above, halves = known["above"], known["above_halves"]
    if halves and halves[0] == halves[1]:
        parts.append(_("no double over {tile}", tile=above))
    elif above:
        parts.append(_("no double, nothing over {tile}", tile=above))
    if not known["except_drawn"]:
        return "; ".join(parts)
    return ngettext(
        "{note}, unless in the {count} drawn since",
        "{note}, unless in the {count} drawn since",
        known["except_drawn"],
        note="; ".join(parts),
    )


def short_note(known: Lack) -> str:
    """A note to fit under a name. A question mark says that a later draw may have changed it."""
    lacks = [pgettext("short", "{number}s", number=number) for number in known["numbers"]]
    lacks += [_("matadors")] * known["matadors"]
    parts = [pgettext("short", "no {suits}", suits=" ".join(lacks))] if lacks else []
    if known["above"]:
        parts.append(pgettext("short", "lead \u2264 {tile}", tile=known["above"]))
    text = ", ".join(parts)
    return pgettext("short", "{note}?", note=text) if known["except_drawn"] else text


def hand_over(state: State, seat: int) -> str:
    return _("Pass the device to {name}", name=player_name(state, seat))


def uncover(state: State, seat: int) -> str:
    return _("I am {name}: show my tiles", name=player_name(state, seat))
