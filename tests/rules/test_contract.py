"""What must hold for every preset, seat count and house rule."""

import dataclasses
import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import doublesix
from doublesix.layouts import layout_of
from doublesix.moves import DRAW, PASS, Move
from doublesix.round import Round
from doublesix.rules import HOUSE_RULES, rules_for
from doublesix_ai.chance import Chance
from doublesix_ai.inference.voids import Voids
from doublesix_ai.levels.general import imagined, search_by_engine
from doublesix_ai.levels.goals import Margin
from doublesix_ai.levels.search import Method

TABLES = [(preset, seats) for preset, by_seats in doublesix.PRESETS.items() for seats in by_seats]


def any_move(rules, chance):
    inner, outer = chance.randint(0, rules.top), chance.randint(0, rules.top)
    arms = ("", *layout_of(rules).arms(rules))
    return chance.choice([DRAW, PASS, *[Move("play", inner, outer, arm) for arm in arms] * 3])


def values_of(rule, usual):
    limits = {
        "hand": len(usual.shuffled(1)) // usual.seats,
        "reserve": usual.boneyard,
    }
    if rule.kind == "switch":
        return st.booleans()
    words = st.sampled_from(rule.words) if rule.words else st.nothing()
    if rule.kind == "choice":
        return words
    return words | st.integers(rule.least, limits.get(rule.name, 30))


@st.composite
def house_rules(draw, preset, seats):
    """Any mixture that makes sense, for a short match."""
    usual = doublesix.PRESETS[preset][seats]
    options = {"target": draw(st.integers(1, 2 if usual.tallying.of_rounds else 60))}
    if usual.lowest_wins:
        options = {"rounds": 1}
    for name in draw(st.lists(st.sampled_from(sorted(HOUSE_RULES.keys() - options)), max_size=6)):
        tried = options | {name: draw(values_of(HOUSE_RULES[name], usual))}
        with suppress(doublesix.RulesError):
            if rules_for(preset, seats, tried).tallying.of_rounds:
                tried["target"] = min(tried["target"], 2)
            options = tried
    return options


def positions(match, chance):
    """Every position of a match played at random."""
    yield match
    while match.winner is None:
        assert len(match.rounds) < 500, "the match does not end"
        moves = match.legal_moves()
        match = match.play(chance.choice(moves)) if moves else match.next_round()
        yield match


def check_tiles(position):
    laid = [step.move.tile for step in position.history if step.move.kind == "play"]
    held = [tile for hand in position.hands for tile in hand]
    assert sorted(laid + held + list(position.boneyard)) == list(
        position.rules.shuffled(position.number)
    )
    assert len(position.boneyard) >= position.rules.never_drawn
    assert position.layout.length == len(laid)


def check_scores(position):
    """Every point is a play's, a bonus or the award, and only a reset takes any away."""
    rules, award = position.rules, position.award
    lines = [(rules.side_of(step.seat), step.points) for step in position.history]
    lines += [(bonus.side, bonus.points) for bonus in position.bonuses]
    lines += [(award.side, award.points)] if award else []
    lines += enumerate(award.pips) if award and rules.own_pips else []
    assert all(points >= 0 for _, points in lines)
    gains = [sum(points for to, points in lines if to == side) for side in range(rules.sides)]
    assert list(position.gains) == gains
    totals = [before + gain for before, gain in zip(position.opening_scores, gains, strict=True)]
    wiped = rules.tally == "six-love" and all(totals)
    assert list(position.scores) == ([0] * rules.sides if wiped else totals)


def check_refusals(match, chance):
    legal = match.legal_moves()
    assert len(set(legal)) == len(legal)
    assert bool(legal) == (match.turn is not None)
    move = any_move(match.rules, chance)
    if move not in legal and move.turned not in legal:
        with pytest.raises(doublesix.IllegalMoveError, match=r"\w+ \w+"):
            match.play(move)


def with_hidden_tiles_shuffled(position, seat, chance):
    """The same round as the seat sees it, with every tile that it cannot see moved."""
    hidden = [tile for other, hand in enumerate(position.hands) if other != seat for tile in hand]
    hidden += position.boneyard
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def moved(tiles):
        return tuple(swap.get(tile, tile) for tile in tiles)

    return position._replace(
        deal=moved(position.deal),
        hands=tuple(map(moved, position.hands)),
        boneyard=moved(position.boneyard),
    )


@pytest.mark.parametrize(("preset", "seats"), TABLES)
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 2**30))
def test_contract(preset, seats, data, seed):
    chance = random.Random(seed)
    options = data.draw(house_rules(preset, seats))
    for match in positions(doublesix.new_match(preset, seats, str(seed), options), chance):
        check_tiles(match.round)
        check_refusals(match, chance)
        check_scores(match.round)

        seat = chance.randrange(seats)
        assert with_hidden_tiles_shuffled(match.round, seat, chance).view(seat) == match.view(seat)
        if match.turn is not None:
            assert list(match.view(match.turn).legal_moves()) == match.legal_moves()
        if match.winner is not None or chance.random() < 0.03:
            written = json.dumps(doublesix.to_record(match))
            assert doublesix.replay(doublesix.load_record(written)) == match

    if match.rules.lowest_wins:
        winning = [score == min(match.scores) for score in match.scores]
    else:
        winning = [score >= options["target"] for score in match.scores]
    assert [side for side, wins in enumerate(winning) if wins] == [match.winner]
    assert (match.turn, match.legal_moves()) == (None, [])


@pytest.mark.parametrize("preset", doublesix.PRESETS)
def test_the_general_search_plays_every_game_from_deals_that_fit(preset):
    match, chance = doublesix.new_match(preset, 4, "general"), random.Random(0)
    brief = Method(deals=1, work=0)
    while match.turn is not None:
        view, position = match.view(match.turn), match.round
        voids = Voids.of(view)
        for seat, hand in enumerate(position.hands):
            for number in range(view.rules.top + 1):
                assert sum(number in tile for tile in hand) <= voids.doubt(seat, number)
        twin = imagined(view, next(voids.deals(view, Chance(0))), Chance(0))
        check_tiles(twin)
        assert dataclasses.replace(twin.view(view.seat), drawn=view.drawn) == view
        move = chance.choice(view.legal_moves())
        if len(view.history) % 12 == 5:
            *_, move = search_by_engine(view, move, brief, Margin(view), Chance(0))
        match = match.play(move)


def test_the_general_search_deals_a_position_as_it_lies():
    lying = {"chain": ["3-5", "5-5", "5-6"], "holds": [6, 6, 6, 7], "lacks": [[], [5], [], [2, 6]]}
    position = {"format": 1, "preset": "partners", "seats": 4, "seat": 0}
    hand = ["6-2", "4-1", "0-0", "1-0", "2-0", "3-0"]
    view = doublesix.view_from(position | lying | {"hand": hand})
    twin = imagined(view, next(Voids.of(view).deals(view, Chance(0))), Chance(0))
    check_tiles(twin)
    assert list(map(len, twin.hands)) == lying["holds"]
    assert not [tile for tile in twin.hands[3] if {2, 6} & set(tile)]


def test_a_view_leads_to_no_seed_and_no_round():
    def parts(value):
        yield value
        if dataclasses.is_dataclass(value):
            value = tuple(getattr(value, field.name) for field in dataclasses.fields(value))
        if isinstance(value, tuple):
            for part in value:
                yield from parts(part)

    match = doublesix.new_match("draw", 2, "secret")
    reached = list(parts(match.view(0)))
    assert not [part for part in reached if isinstance(part, Round | doublesix.Match)]
    assert "secret" not in reached
    assert {part for part in reached if isinstance(part, doublesix.Tile)} == set(
        match.round.hands[0]
    )
