"""The worker's side of the scorepad."""

from random import Random

import pytest

from doublesix import PRESETS, RecordError, new_match
from doublesix_table.scorepad import settle_pad


def row(kind, side=0, *points, marks="", seat=None):
    return {"kind": kind, "side": side, "seat": seat, "points": points, "marks": marks.split()}


def settled(preset, *rows, seats=4, led=(), stopped=False, **options):
    pad = {"preset": preset, "seats": seats, "options": options, "rows": rows}
    answer = settle_pad(pad | {"led": led, "stopped": stopped})
    return answer["standing"] | {"fates": [line["fate"] for line in answer["lines"]]}


def written(played):
    """A round's rows, as somebody who watched it would write them."""
    rules, award = played.rules, played.award
    for made, position in enumerate(played.positions()):
        if position.last_worth:
            seat = position.history[-1].seat
            out = "out" * (rules.tallying.exact and not position.hands[seat])
            yield row("play", rules.side_of(seat), position.layout.points, marks=out)
        if earned := rules.bonuses.for_passes(played.history[:made]):
            yield row("play", rules.side_of(earned[1]), marks=earned[0])
    if award and rules.own_pips:
        yield row("each", 0, *award.pips)
    elif award and award.side is None:
        yield row("tie")
    elif award and not rules.tallying.exact:
        own = award.pips[award.side]
        pips = sum(award.pips) - own * (rules.count != "all")
        marks = [bonus.name for bonus in played.bonuses if bonus.name in rules.for_last_tile]
        marks += ["blocked"] * (award.out is None)
        own = [own] * (rules.subtract and award.out is None)
        yield row("round", award.side, pips, *own, marks=" ".join(marks), seat=award.winner)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_pad_of_a_played_match_agrees_with_it_after_every_round(preset):
    chance, seats = Random(preset), min(max(PRESETS[preset]), 4)
    options = {"rounds": 2} if PRESETS[preset][seats].lowest_wins else {}
    match, rows = new_match(preset, seats, "pad", options), []
    led = (1, match.round.leader)
    for _ in range(25):
        while match.turn is not None:
            match = match.play(chance.choice(match.legal_moves()))
        rows += written(match.round)
        pad = settled(preset, *rows, seats=seats, led=led, **options)
        assert (pad["scores"], pad["winner"]) == (match.scores, match.winner)
        if pad["over"]:
            break
        match = match.next_round()
        assert (pad["round"], pad["forced"]) == (match.round.number, match.round.forced_lead)
        assert pad["forced"] or match.round.leader in pad["leaders"]


def test_passes_cannot_win_and_a_row_after_the_end_does_not_count():
    rows = row("round", 0, 180), row("play", 0, marks="corrido"), row("round", 0, 20)
    pad = settled("dominican", *rows, row("round", 1, 300))
    assert (pad["scores"], pad["fates"]) == ([200, 0], ["", "cannot-win", "", "late"])


def test_a_premio_is_for_going_out_and_not_for_a_block():
    rows = row("round", 0, 10, marks="blocked"), row("round", 1, 10, marks="chuchazo")
    assert settled("puerto-rican", *rows)["scores"] == [10, 185]


def test_six_love_starts_again_with_the_highest_double():
    pad = settled("jamaican", row("tie"), row("round", 0), row("round", 1))
    assert (pad["scores"], pad["fates"][-1], pad["forced"]) == ([0, 0], "wiped", True)


def test_brazilian_ties_multiply_the_finish():
    assert settled("brazilian", row("tie"), row("tie"))["worth"] == 3
    assert settled("brazilian", row("tie"), row("round", 1, marks="la-e-lo"))["winner"] == 1


def test_bones_needs_ten_to_get_in():
    pad = settled("bones", row("play", 0, 5), row("round", 1, 7), row("round", 1, 8), seats=2)
    assert (pad["scores"], pad["fates"]) == ([0, 10], ["not-in", "not-in", ""])


def test_an_exact_target_cannot_be_passed():
    rows = row("play", 0, 8), row("play", 0, 2, marks="out"), row("play", 0, 2)
    pad = settled("fives-and-threes", *rows, seats=2, target=10)
    assert (pad["winner"], pad["fates"]) == (0, ["", "overshoot", ""])


def test_the_lowest_total_wins_only_once_everybody_has_counted():
    terms = {"seats": 3, "rounds": 1}
    waiting = settled("chicken-foot", row("each", 0, 5, 9, None), **terms)
    assert (waiting["over"], waiting["double"]) == (False, 9)
    level = settled("chicken-foot", row("each", 0, 5, 9, 5), **terms)
    assert (level["over"], level["double"], level["leaders"]) == (False, 8, [1])
    assert settled("chicken-foot", row("each", 0, 5, 9, 0), **terms)["winner"] == 2


def test_a_plain_pad_ends_at_its_target_or_when_it_is_stopped():
    rows = row("each", 0, 60, None, 10), row("free", 1, -5)
    assert not settled("", *rows, seats=3)["over"]
    assert settled("", *rows, seats=3, stopped=True)["winner"] == 0
    assert (
        settled("", row("each", 0, 60, 9, 10), seats=3, target=50, lowest_wins=True)["winner"] == 1
    )


def test_senseless_house_rules_are_refused_with_the_reason():
    with pytest.raises(RecordError, match="key"):
        settled("dominican", key=True)
