"""Every reason is checked against the whole round, hidden tiles included, by the rules engine."""

import re
import unicodedata
from collections import Counter

import pytest

from doublesix import Move, new_match
from doublesix.moves import DRAW, PASS
from doublesix_ai.coach.reasons import explain

NAMES = ("P0", "P1", "P2", "P3")
NUMBERS = r"((?:\ds|blanks|, | and )+)"
CHECKS = {}


class Case:
    def __init__(self, played, move):
        self.before, self.after, self.move = played, played.play(move), move
        self.seat, self.chain = played.turn, self.after.chain
        self.hand = self.after.hands[self.seat]
        others = (hand for seat, hand in enumerate(played.hands) if seat != self.seat)
        self.unseen = [tile for hand in (*others, played.boneyard) for tile in hand]
        self.alternatives = [m for m in played.legal_moves() if m.kind == "play" and m != move]
        self.points = self.after.history[-1].points
        self.shown = {end.number for end in self.chain.ends}

    def followers(self, tiles):
        return len({play.tile for play in self.chain.plays(tiles)})

    def holds(self, seat, numbers):
        return any(number in tile for tile in self.after.hands[int(seat)] for number in numbers)

    def passed_on(self, seat):
        turns = zip(self.before.positions(), self.before.history, strict=False)
        passes = [at for at, step in turns if step[:2] == (int(seat), PASS)]
        return {end.number for at in passes for end in at.chain.ends}


def numbers(text):
    return {int(word[0]) for word in re.findall(r"\ds", text.replace("blanks", "0s"))}


def says(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


@says(r"nothing in hand fits(, and nothing can be drawn)?")
def stuck(case, passes):
    return case.before.legal_moves() == ((PASS if passes else DRAW),)


@says(r"(saves a matador, since nothing else fits|gives the hand more to choose from)")
def draws(case, why):
    only_matadors = all(other.tile.is_matador for other in case.alternatives)
    return case.move == DRAW and case.alternatives and only_matadors == ("matador" in why)


@says(r"is the (?:highest tile dealt, and has to be led|only tile that fits)")
def forced(case):
    return not case.alternatives


@says(r"scores (\d+)( and wins the match| and goes out)?")
def scores(case, points, more):
    side = case.before.rules.side_of(case.seat)
    won = case.before.scores[side] + case.points >= case.before.rules.target
    return int(points) == case.points and (not more or (won if "win" in more else not case.hand))


@says(r"scores (\d+), which is enough to get in")
def gets_in(case, points):
    rules = case.before.rules
    return int(points) == case.points >= rules.entry > case.before.scores[rules.side_of(case.seat)]


@says(r"goes out with (?:a|the) (\S+)")
def finishes(case, name):
    plain = unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode()
    return plain in {bonus.name for bonus in case.after.bonuses}


@says(r"keeps (\d)-\1, to go out with a carroça or a cruzada")
def keeps_double(case, number):
    return case.before.rules.finishes == "graded" and (int(number),) * 2 in case.hand


@says(r"goes out")
def goes_out(case):
    return not case.hand


@says(r"locks the ends, so (?:pips will decide the round|nobody scores again this round)")
def locks(case):
    played = case.after
    while played.turn is not None:
        played = played.play(played.legal_moves()[0])
    return played.award.out is None and played.chain == case.chain


@says(rf"(leaves|covers one of the) {NUMBERS}, which P(\d) passed on")
def passed(case, verb, listed, seat):
    named = numbers(listed)
    there = named <= case.shown if verb == "leaves" else named == {case.move.inner}
    return there and named <= case.passed_on(seat) and not case.holds(seat, named)


@says(rf"leaves {NUMBERS}, which P(\d) cannot follow")
def cannot_follow(case, listed, seat):
    return numbers(listed) == case.shown and not case.followers(case.after.hands[int(seat)])


@says(rf"leaves {NUMBERS}, which nobody else holds")
def controls(case, listed):
    (number,) = numbers(listed)
    return number in case.shown and not any(number in tile for tile in case.unseen)


@says(r"leaves P(\d) nothing to score with")
def denies(case, seat):
    plays = case.chain.plays(case.after.hands[int(seat)])
    rules = case.before.rules
    score = case.before.scores[rules.side_of(int(seat))]
    return not any(rules.tallying.allowed(score, case.chain.lay(play).points) for play in plays)


@says(r"keeps a matador in hand for later")
def saves(case):
    return any(tile.is_matador for tile in case.hand) and not case.move.tile.is_matador


@says(r"unloads a double, which fits only one number")
def double(case):
    return case.move.tile.is_double


@says(r"keeps (\d+) tiles? in hand that can follow(, more than any other play)?")
def playable(case, count, most):
    alternatives = (Case(case.before, other) for other in case.alternatives)
    fewer = all(other.followers(other.hand) < int(count) for other in alternatives)
    return int(count) == case.followers(case.hand) and (fewer or not most)


@says(r"leaves the fewest replies: (\d+) unseen tiles? can follow")
def fewest(case, count):
    more = (
        Case(case.before, other).followers(case.unseen) > int(count) for other in case.alternatives
    )
    return int(count) == case.followers(case.unseen) and all(more)


@says(r"is the heaviest tile that fits, with (\d+) pips?")
def heaviest(case, pips):
    return int(pips) == case.move.tile.pips >= max(other.tile.pips for other in case.alternatives)


@says(rf"keeps other {NUMBERS} in hand")
def variety(case, listed):
    named = numbers(listed)
    return named == set(case.move.tile) and all(case.holds(case.seat, [n]) for n in named)


@says(rf"sheds (\d+) pips? and leaves {NUMBERS}")
def plain(case, pips, listed):
    return int(pips) == case.move.tile.pips and numbers(listed) == case.shown


@says(r"lets the partner lead, whose hand may be better")
def passes_lead(case):
    return case.move == PASS and case.after.turn == (case.seat + 2) % 4


@says(r"keeps the double blank, for a chuchazo")
def keeps_blank(case):
    return case.before.rules.chuchazo and (0, 0) in case.hand


@says(rf"(leaves|brings back|covers the) {NUMBERS}(?: open)?, P(\d)'s suit")
def suit(case, verb, listed, seat):
    (number,) = numbers(listed)
    first = next(m for by, m, _ in case.before.history if by == int(seat) and m.kind == "play")
    distance = {"leaves": {2}, "brings back": {0}, "covers the": {1, 3}}[verb]
    return (
        number in ({first.outer} if first.arm else first.tile)
        and (int(seat) - case.seat) % 4 in distance
        and (number in case.shown) == (verb != "covers the")
    )


@says(rf"avoids leaving {NUMBERS}, which P(\d) passed on")
def keeps_off(case, listed, seat):
    return numbers(listed) <= case.passed_on(seat) - case.shown


def check(played, move):
    reason = explain(played.view(played.turn), move).english(NAMES)
    for pattern, holds in CHECKS.items():
        if found := re.fullmatch(pattern, reason):
            assert holds(Case(played, move), *found.groups()), reason
            return pattern
    pytest.fail(f"no check for {reason!r}")


def test_every_reason_is_true(table, random_round):
    for played in random_round(*table, 100)[:-1]:
        for move in played.legal_moves():
            check(played, move)


def test_every_kind_of_reason_comes_up_and_is_true(random_round):
    tables = [
        ("block", 2, {}),
        ("partners", 4, {}),
        ("all-fives", 2, {"hand": 13}),
        ("matador", 3, {}),
        ("brazilian", 4, {}),
        ("bones", 2, {}),
        ("puerto-rican", 4, {"lead": "winning-side"}),
    ]
    seen = Counter(
        check(played, move)
        for table in tables
        for seed in range(15)
        for played in random_round(*table, seed)[:-1]
        for move in played.legal_moves()
    )
    assert set(seen) == set(CHECKS)


def test_an_illegal_move_has_no_reason():
    match = new_match("block", 2, "reasons")
    with pytest.raises(ValueError, match="not a legal move"):
        explain(match.view(match.turn), Move("pass"))
