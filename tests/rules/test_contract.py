"""What must hold for every preset, seat count and house rule."""

import dataclasses
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import doublesix
from doublesix.layouts.line import ARMS
from doublesix.moves import DRAW, PASS, Move
from doublesix.round import Round
from doublesix.rules.lead import LEADS
from doublesix.tiles import TILES

TABLES = [(preset, seats) for preset, by_seats in doublesix.PRESETS.items() for seats in by_seats]
EVERY_MOVE = [DRAW, PASS] + [
    Move("play", inner, outer, arm)
    for inner in range(7)
    for outer in range(7)
    for arm in ("", *ARMS)
]


@st.composite
def house_rules(draw, preset, seats):
    options = {"target": draw(st.integers(1, 60))}
    usual = doublesix.PRESETS[preset][seats]
    hand = draw(st.just(usual.hand) | st.integers(1, 28 // seats))
    boneyard = 28 - seats * hand
    reserves = st.just("all") | st.integers(0, boneyard)
    if usual.reserve == "all" or usual.reserve <= boneyard:
        reserves = st.just(usual.reserve) | reserves
    return options | {
        "hand": hand,
        "reserve": draw(reserves),
        "lead": draw(st.just(usual.lead) | st.sampled_from(list(LEADS))),
        "subtract": draw(st.booleans()),
    }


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
    assert sorted(laid + held + list(position.boneyard)) == list(TILES)
    assert len(position.boneyard) >= position.rules.never_drawn
    assert position.chain.length == len(laid)


def check_refusals(match, chance):
    legal = match.legal_moves()
    assert len(set(legal)) == len(legal)
    assert bool(legal) == (match.turn is not None)
    move = chance.choice(EVERY_MOVE)
    if move not in legal and move._replace(inner=move.outer, outer=move.inner) not in legal:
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
    scores = [0] * seats
    for match in positions(doublesix.new_match(preset, seats, str(seed), options), chance):
        check_tiles(match.round)
        check_refusals(match, chance)
        assert all(now >= before for now, before in zip(match.scores, scores, strict=False))
        scores = match.scores

        seat = chance.randrange(seats)
        assert with_hidden_tiles_shuffled(match.round, seat, chance).view(seat) == match.view(seat)
        if match.turn is not None:
            assert list(match.view(match.turn).legal_moves()) == match.legal_moves()
        if match.winner is not None or chance.random() < 0.03:
            written = json.dumps(doublesix.to_record(match))
            assert doublesix.replay(doublesix.load_record(written)) == match

    assert [score >= options["target"] for score in match.scores].count(True) == 1
    assert match.scores[match.winner] >= options["target"]
    assert (match.turn, match.legal_moves()) == (None, [])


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
