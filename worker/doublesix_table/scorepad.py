"""Settles a scorepad's rows with the scoring that settles a round played here."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add, sub

from doublesix import RecordError, Rules, RulesError
from doublesix.rules import rules_for
from doublesix.rules.finishes import worth_after_ties
from doublesix.rules.tally import Scores, Tally, credited
from doublesix.scoring import Outcome, pass_points, settle

from .messages.scorepad import AskPad, PadLine, PadRow, PadSettled, PadStanding


def settle_pad(pad: AskPad) -> PadSettled:
    try:
        sheet = _sheet_for(pad)
    except RulesError as error:
        raise RecordError(error.phrase) from None
    rows = pad["rows"]
    latest = max((at for at, row in enumerate(rows) if row["kind"] == "each"), default=None)
    lines = [sheet.write(row, at == latest) for at, row in enumerate(rows)]
    standing = sheet.standing(pad["led"])
    if pad["stopped"] and not standing["over"]:
        standing["over"], standing["winner"] = True, _best(sheet.scores, sheet.tally.lowest_wins)
    return {"type": "scorepad", "lines": lines, "standing": standing}


def _sheet_for(pad: AskPad) -> "Sheet":
    options = pad["options"]
    if pad["preset"]:
        return GameSheet(rules_for(pad["preset"], pad["seats"], options, begun=True))
    tally = _PlainLowest if options.get("lowest_wins") else _Plain
    return Sheet(tally(options.get("target", 0)), pad["seats"])


def _best(scores: Scores, lowest_wins: bool) -> int | None:
    best = min(scores) if lowest_wins else max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


@dataclass(frozen=True)
class _Plain(Tally):
    """It ends when any total reaches the target, if there is one, and one side is best."""

    def winner(self, scores: Scores, rounds: int = 0) -> int | None:
        return _best(scores, self.lowest_wins) if 0 < self.target <= max(scores) else None


class _PlainLowest(_Plain):
    lowest_wins = True


class Sheet:
    """Columns that are added up. It is all that a plain pad needs."""

    def __init__(self, tally: Tally, sides: int) -> None:
        self.tally = tally
        self.scores: Scores = (0,) * sides
        self.number = 1  # of the round in play
        self.winner: int | None = None
        self._incomplete = False  # some side's pips are still to come

    def write(self, row: PadRow, latest: bool) -> PadLine:
        """Only the `latest` round may still be waiting for somebody's pips."""
        before = self.scores
        line: PadLine = {"round": self.number, "gains": [], "bonuses": [], "fate": ""}
        if self.winner is not None:
            return {**line, "fate": "late"}
        points = [count or 0 for count in row["points"]]
        if row["kind"] == "each":
            self._incomplete = latest and self.tally.lowest_wins and None in row["points"]
            self._add_each(points)
            self.number += not self._incomplete
        elif row["kind"] == "free":
            self.scores = credited(self.scores, row["side"], sum(points))
        else:
            self._score(row, [*points, 0, 0], line)
        line["gains"] = line["gains"] or list(map(sub, self.scores, before))
        if self.tally.resets(self.scores):
            self.scores, line["fate"] = (0,) * len(before), "wiped"
        if not self._incomplete:
            self.winner = self.tally.winner(self.scores, self.number - 1)
        return line

    def _add_each(self, points: Sequence[int]) -> None:
        self.scores = tuple(map(add, self.scores, points))

    def _score(self, row: PadRow, points: Sequence[int], line: PadLine) -> None:
        """A row that only a game's rules can settle."""

    def standing(self, led: Sequence[int]) -> PadStanding:
        return {
            "scores": list(self.scores),
            "over": self.winner is not None,
            "winner": self.winner,
            "round": self.number,
            "leaders": [],
            "forced": False,
            "double": None,
            "worth": 1,
        }


class GameSheet(Sheet):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules.tallying, rules.sides)
        self._rules = rules
        self._ties = 0  # in a row
        self._heirs: list[int] = []  # the seats that may have won the last round

    def _add_each(self, points: Sequence[int]) -> None:
        outcome = Outcome(tuple(points), out=None)
        self.scores = settle(self._rules, self.scores, outcome, self.number).scores

    def _score(self, row: PadRow, points: Sequence[int], line: PadLine) -> None:
        rules, side = self._rules, row["side"]
        for name in rules.in_play:
            if name in row["marks"]:
                paid = pass_points(rules, self.scores, side, name)
                self.scores = credited(self.scores, side, paid)
                line["bonuses"] += [name] if paid else []
                line["fate"] = line["fate"] if paid else "cannot-win"
        if row["kind"] == "play":
            self._count(side, points[0], "out" in row["marks"], line)
        else:
            self._end_round(row, points[0], points[1], line)

    def _count(self, side: int, points: int, went_out: bool, line: PadLine) -> None:
        worth = self._rules.counting.worth(points, range(not went_out))
        paid = self.tally.allowed(self.scores[side], worth)
        self.scores = credited(self.scores, side, paid)
        self.number += went_out
        if paid != worth:
            line["fate"] = "overshoot" if self.tally.exact else "not-in"

    def _end_round(self, row: PadRow, pips: int, own: int, line: PadLine) -> None:
        rules, side, held = self._rules, row["side"], [0] * self._rules.seats
        seats = list(range(side, rules.seats, rules.sides))
        if row["kind"] == "tie":
            outcome = Outcome(tuple(held), out=None)
        else:
            held[side], held[(side + 1) % rules.sides] = own, pips
            out = None if "blocked" in row["marks"] else side
            last_tile = frozenset(name for name in rules.for_last_tile if name in row["marks"])
            outcome = Outcome(tuple(held), out, last_tile=last_tile, lightest=side)
        award, bonuses, scores, wiped = settle(rules, self.scores, outcome, self.number, self._ties)
        line["bonuses"] += [name for name, _, _ in bonuses]
        if wiped:
            line["gains"], line["fate"] = list(map(sub, wiped, self.scores)), "wiped"
        elif award.lost:
            line["fate"] = "not-in"
        named = [seat for seat in seats if seat == row["seat"] and not rules.leading.may_pass]
        self._heirs = [] if wiped or award.side is None else named or seats
        self._ties = self._ties + 1 if award.side is None else 0
        self.scores, self.number = scores, self.number + 1

    def standing(self, led: Sequence[int]) -> PadStanding:
        rules, standing = self._rules, super().standing(led)
        standing["forced"] = rules.leading.is_forced(self.number, bool(self._heirs))
        if standing["forced"]:
            pass
        elif rules.leading.then == "winner":
            standing["leaders"] = self._heirs
        elif led or not rules.leading.opens_highest:
            number, seat = led or (1, 0)
            standing["leaders"] = [(seat + self.number - number) % rules.seats]
        if rules.starting_double:
            standing["double"] = rules.engine(self.number)
        if self.tally.of_rounds:
            standing["worth"] = worth_after_ties(rules.ties, 1, self._ties)
        return standing
