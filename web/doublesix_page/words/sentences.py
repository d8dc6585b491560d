"""Sentences put together from the state of play."""

from ..kinds import Any, Json
from . import labels

NO_HUMAN = "at least one seat must be human"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def listed(parts: list[str], last: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


def signed(value: float | None) -> str:
    if value is None:
        return "…"
    whole = round(value)
    return f"{whole:+d}".replace("-", "\u2212") if whole else "0"


def percent(share: float | None) -> str:
    """Never rounds a chance into a certainty."""
    if share is None:
        return "\u2013"
    return f"{round(share * 100) if share in (0, 1) else max(1, min(round(share * 100), 99))}%"


def scores(points: list[int]) -> str:
    return "\u2013".join([str(one) for one in points])


def _own_seat(table: Json) -> int | None:
    """The seat to call "you": that of the only person there, or the one a host has given us."""
    people = [seat for seat, player in enumerate(table["players"]) if player["level"] == "human"]
    return people[0] if len(people) == 1 else table.get("you")


def name(table: Json, seat: int) -> str:
    if seat == _own_seat(table):
        return labels.YOU
    return isolated(table["players"][seat]["name"])


def isolated(text: str) -> str:
    """A name that cannot reorder the sentence around it, even if it runs right to left."""
    return f"\u2068{text}\u2069" if max(text or " ") >= "\u0590" else text


def side_name(table: Json, side: int) -> str:
    seats = [seat for seat, player in enumerate(table["players"]) if player["side"] == side]
    if len(seats) > 1 and _own_seat(table) is not None:
        return "Your side" if _own_seat(table) in seats else "The other side"
    return listed([name(table, seat) for seat in seats])


def standing(table: Json) -> str:
    return " · ".join([f"{side_name(table, side)}: {n}" for side, n in enumerate(table["scores"])])


def play(move: str, detail: str = "") -> str:
    """A move as a noun. More detail adds the "half" left open, then the "arm" too.

    Arms are named only for the ear: on the screen the chain snakes, and west may be anywhere.
    """
    if not move[0].isdigit():
        return move
    tile = f"{max(move[0], move[2])}-{min(move[0], move[2])}"
    if not move[4:] or not detail:
        return tile
    return tile + f" {labels.ARMS[move[4]]}" * (detail == "arm") + f", leaving {move[2]}"


def move(table: Json, entry: Json, detail: str = "") -> str:
    who, made = name(table, entry["seat"]), entry["move"]
    if made == "pass":
        return f"{who} passed."
    if made == "draw":
        return f"{who} drew {entry.get('tile', 'a tile')}."
    points = f", and scored {entry['points']}" if "points" in entry else ""
    return f"{who} {'played' if made[4:] else 'led'} {play(made, detail)}{points}."


def call(entry: Json) -> str:
    if "points" in entry:
        return f"+{entry['points']}"
    return labels.CALLS.get(entry["move"], "")


def prompt(state: Json) -> str:
    turn = state["turn"]
    if turn != state["seat"]:
        return f"{name(state, turn)} to play."
    if not state["log"]:
        leads = [entry["tile"] for entry in state["hand"] if entry["moves"]]
        if len(leads) == len(state["hand"]):
            return "Your lead."
        best = "highest double" if leads[0][0] == leads[0][2] else "heaviest tile"
        return f"Lead your {leads[0]}, the {best} dealt."
    if any(entry["moves"] for entry in state["hand"]):
        return "Your turn."
    return f"Nothing fits: {state['actions'][0]}."


def announcement(before: Json, state: Json, arrived: Json | None) -> str:
    lines = [move(state, arrived, "arm")] if arrived else []
    if before.get("round") != state["round"]:
        lines.append(round_name(state["round"]) + ".")
    if state["ending"]:
        lines += [round_result(state) + ".", award_sum(state), standing(state) + "."]
        lines += [match_result(state) + "."] if state["over"] else []
    elif state["turn"] == state["seat"]:
        lines += [read_ends(state), prompt(state)] if state["log"] else [prompt(state)]
    elif state["seat"] is None:
        lines.append(prompt(state))
    return " ".join(lines)


def round_name(number: int) -> str:
    return f"Round {number}"


def round_heading(state: Json) -> str:
    if state["one_round"]:
        return "One round"
    practice = " · practice" * state["practice"]
    return f"{round_name(state['round'])} · to {state['rules']['target']}{practice}"


def sheet_round(line: Json) -> str:
    return str(line["round"]) + " (blocked)" * bool(line["blocked"])


def boneyard(left: int, never_drawn: int) -> str:
    if not left:
        return "empty"
    return f"{left} out of play" if left <= never_drawn else f"{left - never_drawn} left"


def count(terms: list[int]) -> str:
    return f"{' + '.join([str(term) for term in terms])} = {sum(terms)}"


def open_numbers(numbers: list[int]) -> str:
    return "Open numbers: " + listed([str(number) for number in numbers])


def _ends(ends: list[Any]) -> str:
    return listed([f"{labels.ARMS[arm]} {number}" for arm, number in ends])


def chain(length: int, ends: list[Any]) -> str:
    return f"{counted(length, 'tile')} laid" + f". Ends: {_ends(ends)}" * bool(ends)


def read_ends(state: Json) -> str:
    if not state["ends"]:
        return "No tile laid yet."
    return f"Ends: {_ends(state['ends'])}." + f" Count {sum(state['count'])}." * bool(
        state["count"]
    )


def read_hand(held: list[str], playable: list[str]) -> str:
    if not held:
        return "No hand is on show."
    return f"You hold {listed(held)}." + f" Playable: {listed(playable)}." * bool(playable)


def read_scores(state: Json) -> str:
    held = [f"{name(state, seat)} {size}" for seat, size in enumerate(state["tiles"])]
    return f"{standing(state)}. Tiles: {listed(held)}. Boneyard {state['boneyard']}."


def offer(made: str, ends: list[Any]) -> str:
    numbers = [number for arm, number in ends if arm == made[4:]]
    if not numbers:
        return f"Lead {made}"
    return f"Play {play(made)} on the {labels.ARMS[made[4]]} {numbers[0]}, leaving {made[2]}"


def held(tile: str, playable: bool) -> str:
    return tile + ", playable" * playable


def hand_size(size: int) -> str:
    return f"Your hand, {counted(size, 'tile')}"


def to_front(tile: str) -> str:
    return f"Move {tile} to the front"


def hint(message: Json) -> str:
    return sentence(f"{play(message['move'])}: {message['reason']}")


def note(known: Json) -> str:
    lacks = [f"{number}s" if number else "blanks" for number in known["numbers"]]
    lacks += ["matadors"] * known["matadors"]
    parts = ["no " + ", ".join(lacks)] * bool(lacks)
    if known["above"]:
        double = known["above"][0] == known["above"][2]
        parts.append(
            f"no double over {known['above']}"
            if double
            else f"no double, nothing over {known['above']}"
        )
    return "; ".join(parts) + f", unless in the {known['except_drawn']} drawn since" * bool(
        known["except_drawn"]
    )


def short_note(known: Json) -> str:
    """A note to fit under a name. A question mark says that a later draw may have changed it."""
    lacks = [f"{number}s" for number in known["numbers"]] + ["matadors"] * known["matadors"]
    parts = ["no " + " ".join(lacks)] * bool(lacks)
    parts += [f"lead \u2264 {known['above']}"] * bool(known["above"])
    return ", ".join(parts) + "?" * bool(known["except_drawn"])


def resigns(table: Json, seat: int) -> str:
    return f"{name(table, seat)} resigns"


def odds_key(names: list[str]) -> str:
    order = ", from the top" * (len(names) > 1)
    return f"The chance that a tile is with {listed(names, 'or')}{order}, from what you have seen."


def hand_over(who: str) -> str:
    return f"Pass the device to {who}"


def uncover(who: str) -> str:
    return f"I am {who}: show my tiles"


def round_result(table: Json) -> str:
    award = table["ending"]["award"]
    if not award:
        reached = table["log"] and "points" in table["log"][-1] and table.get("resigned") is None
        return "That count reached the target" if reached else "The round was not finished"
    if award["out"] is not None:
        return f"{name(table, award['out'])} went out"
    if award["side"] is None:
        return "Blocked, and level"
    return f"Blocked. {side_name(table, award['side'])} had fewest pips"


def award_sum(table: Json) -> str:
    award = table["ending"]["award"]
    if not award:
        return "The tiles left in hand score nothing."
    side = award["side"]
    if side is None:
        return f"The lowest count, {min(award['pips'])}, is shared, so nobody scores."
    hands = zip(table["players"], table["ending"]["hands"])
    others = [hand for player, hand in hands if player["side"] != side]
    working = " + ".join([str(sum([int(t[0]) + int(t[2]) for t in hand])) for hand in others])
    if award["subtracted"]:
        working += f" \u2212 {award['subtracted']} own"
    if len(others) > 1 or award["subtracted"]:
        working += f" = {award['unrounded']}"
    points = award["points"]
    rounded = f", rounded to {points}" * (points != award["unrounded"])
    return f"Opponents' pips: {working}{rounded}. {side_name(table, side)} scored {points}."


def match_result(state: Json) -> str:
    if state["resigned"] is not None:
        return f"{name(state, state['resigned'])} resigned"
    if state["winner"] is None:
        return "The round is drawn"
    what = "round" if state["one_round"] else "match"
    return f"{side_name(state, state['winner'])} won the {what}"


def daily_result(made: int, par: int | None, first: int | None) -> str:
    if par is None:
        return f"You made {signed(made)}. Master is playing your tiles…"
    against = f"{abs(made - par)} {'better' if made > par else 'worse'}" if made != par else "level"
    earlier = f" Your first try, {signed(first)}, is the one that counts." * (
        first not in (None, made)
    )
    both = f"You made {signed(made)}, and Master {signed(par)} with the same tiles"
    return f"{both}: {against}.{earlier}"


def deal_title(number: int) -> str:
    return f"The deal of round {number}"


def step(made: int, moves: int) -> str:
    return f"Move {made + 1} of {moves}" if made < moves else "The end"


def next_move(table: Json, entry: Json) -> str:
    return "Next: " + move(table, entry, "half")


def grade(decision: Json) -> str:
    if decision["verdict"] == "best":
        return f"Master agrees: {decision['reason']}."
    elsewhere = " on another end" * (decision["best"][:3] == decision["played"][:3])
    better = f"Master prefers {play(decision['best'], 'half')}{elsewhere}: {decision['reason']}."
    if decision["verdict"] == "fine":
        return better + " The difference is too small to call a mistake."
    return (
        f"{better} That cost {'' if decision['exact'] else 'about '}{decision['loss']:.1f} points."
    )


def place(decision: Json) -> str:
    return f"Round {decision['round']}, move {decision['move']}."


def slip(decision: Json) -> str:
    return f"Played {play(decision['played'], 'half')}. {grade(decision)}"


def decision_line(decision: Json) -> str:
    cost = f" (\u2212{decision['loss']:.1f})" * (decision["verdict"] not in ("best", "fine"))
    return f"{decision['move']}. {play(decision['played'])}{cost}"


def graded(done: int, total: int) -> str:
    return f"{done} of {counted(total, 'choice')} graded" + ". Weighing the luck…" * (
        0 < done == total
    )


def swing(values: list[float]) -> str:
    low, high = signed(min(values)), signed(max(values))
    first, last = signed(values[0]), signed(values[-1])
    return f"Expected margin: {first} at the deal, between {low} and {high}, {last} at the end"


def play_as(who: str) -> str:
    return f"Replay this round from {who}'s seat"


def streak(length: int) -> str:
    return f"{abs(length)} {'won' if length > 0 else 'lost'}"


def table_line(line: Json) -> str:
    others = [labels.LEVELS.get(level, "a person") for level in line["levels"][1:]]
    rules = [f"{name}: {value}" for name, value in sorted(line["options"].items())]
    return " · ".join(
        [sentence(line["group"])[:-1]] * bool(line["group"]) + ["With " + listed(others)] + rules
    )


def play_button(table: Json) -> str:
    levels = [player["level"] for player in table["players"] if player["level"] != "human"]
    against = len(table["players"]) == 2 and len(levels) == 1
    return f"Play {labels.GAMES[table['preset']]}" + (
        f" against {labels.LEVELS[levels[0]]}" if against else ""
    )


def seat_label(seat: int, partners: bool) -> str:
    return f"Seat {seat + 1}" + f" · side {'AB'[seat % 2]}" * partners


def name_label(seat: int) -> str:
    return f"Name at seat {seat + 1}"


def name_prompt(limit: int) -> str:
    return f"Name, up to {limit} characters"


def house_rules(options: Json) -> str:
    changed = len([name for name in options if name != "target"])
    return "House rules" + f" ({changed} changed)" * bool(changed)


def replacing(summary: Json, loss: bool) -> str:
    cost = "Replacing it counts as a loss." if loss else "Replacing it does not count as a loss."
    return f"{labels.GAMES[summary['preset']]} is waiting, at {standing(summary)}. {cost}"


def cannot_start(reason: str) -> str:
    return f"That match cannot be played: {reason}."


def bad_link(reason: str) -> str:
    return f"That link does not start a match: {reason}."


def link_unknown(what: str, value: str, known: Any) -> str:
    return f"“{value[:40]}” is not a known {what}; use {listed(list(known), 'or')}"


def link_repeats(field: str) -> str:
    return f"it gives “{field}” twice"


def link_lacks(field: str) -> str:
    return f"it has no “{field}”"


def link_seats(preset: str, counts: list[int], given: int) -> str:
    return f"{preset} needs {listed([str(n) for n in counts], 'or')} seats, and it names {given}"


def link_seed(limit: int) -> str:
    return f"a seed has 1 to {limit} characters"


def link_too_long(limit: int) -> str:
    return f"it is longer than {limit} characters"


def fault(found: str) -> str:
    return (
        "it comes from a newer version" if found == "newer" else f"it is damaged at “{found[:80]}”"
    )


def set_aside(kind: str, cause: str) -> str:
    what = labels.STORED.get(kind, "Some stored data")
    kept = "It has been set aside, not deleted, and goes into any export."
    return f"{what} could not be opened: {cause}. {kept}"


def not_imported(cause: str) -> str:
    return f"Nothing was imported: {cause}."


def too_large(limit: int) -> str:
    return f"the file is larger than {limit // 1_000_000} MB"
