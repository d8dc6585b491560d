from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random

import pytest

import doublesix_ai
from doublesix import IllegalMoveError, new_match, replay
from doublesix.round import highest_holder
from doublesix.tiles import TILES
from doublesix_ai import LEVELS, choose
from doublesix_ai.chance import Chance
from doublesix_ai.inference.beliefs import Beliefs, notes, odds
from doublesix_ai.inference.reading import Reader
from doublesix_ai.kernel import endings
from doublesix_ai.levels.goals import Margin, MatchOdds, goal_of
from doublesix_ai.masks import mask_of
from doublesix_ai.net.scoring import net_for
from doublesix_ai.players import best_among, think


def choices(positions):
    return [played for played in positions if len(played.legal_moves()) > 1]


def set_up(preset, first_tiles, moves, scores=(0, 0), **options):
    first = first_tiles.split()
    deal = first + [str(tile) for tile in TILES if str(tile) not in first]
    entry = {"deal": deal, "leader": 0, "moves": moves}
    record = {"format": 1, "preset": preset, "seats": 2, "options": options, "rounds": [entry]}
    match = replay(record | {"start": {"scores": list(scores)}})
    return match.view(match.turn)


def test_the_public_surface():
    assert doublesix_ai.__all__ == ["LEVELS", "analyse", "choose"]
    assert LEVELS == ("gentle", "eager", "casual", "steady", "sharp", "master")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_every_table(table, level, quick_grader):
    preset, seats, options = table
    match = new_match(preset, seats, level, options)
    while match.turn is not None:
        # One seat is enough to meet the opening, the middle and the end.
        thoughts = list(think(match.view(match.turn), "gentle" if match.turn else level, 1))
        assert {thought.move for thought in thoughts} <= set(match.legal_moves())
        match = match.play(thoughts[-1].move)


@pytest.mark.parametrize("preset", ["block", "all-fives", "matador"])
@pytest.mark.parametrize("level", ["sharp", "master"])
def test_an_ending_too_big_to_solve_still_gets_a_move(preset, level, quick_grader, monkeypatch):
    monkeypatch.setattr(endings, "MOST_FUEL", 2_000)
    match = new_match(preset, 2, "big", {"hand": 14, "lead": "rotating"})
    *_, last = think(match.view(match.turn), level, 0)
    assert last.move in match.legal_moves()
    assert not last.certain


def twin_of(played, chance):
    """A round that looks the same to the seat to move, with other tiles behind it."""
    rules, view = played.rules, played.view(played.turn)
    unseen = odds(view)
    hidden = [place for place, tile in enumerate(played.deal) if tile in unseen]
    for _ in range(30 * (len(hidden) > 1)):
        deal, (a, b) = list(played.deal), chance.sample(hidden, 2)
        deal[a], deal[b] = deal[b], deal[a]
        if played.forced_lead and highest_holder(rules, deal) != played.leader:
            continue
        twin = played.redealt(tuple(deal))
        with suppress(IllegalMoveError):
            for step in played.history:
                twin = twin.play(step.move)
            if twin.turn == played.turn and twin.hands != played.hands:
                return twin
    return None


def test_no_level_peeks(table, random_round, quick_grader):
    pairs = (
        (played, twin_of(played, Random(seed)))
        for seed in range(30)
        for played in choices(random_round(*table, seed))[1:]
    )
    pair = next((pair for pair in pairs if pair[1]), None)
    if table[2].get("hand") == 1 and not pair:
        pytest.skip("a hand of one has no second choice")
    views = [played.view(played.turn) for played in pair]
    assert notes(views[0]) == notes(views[1])
    for level in LEVELS:
        assert choose(views[0], level, 7) == choose(views[1], level, 7)


def test_only_a_view_of_the_seat_to_move_is_taken():
    match = new_match("block", 2, "guards")
    view = match.view(match.turn)
    for whole in (match, match.round, match.round.hands, match.seed):
        with pytest.raises(TypeError, match="takes a View"):
            choose(whole)
    with pytest.raises(ValueError, match="'grand' is not a level; they are gentle, eager"):
        choose(view, "grand")
    with pytest.raises(TypeError, match="seed must be a whole number"):
        choose(view, seed=match.seed)
    with pytest.raises(ValueError, match="is not to move"):
        think(match.view(1 - match.turn), "master", 0)
    assert choose(view, seed=-(10**30)) in view.legal_moves()


@cache
def margin(played):
    if played.turn is None:
        return played.scores[0] - played.scores[1]
    values = [margin(played.play(move)._replace(history=())) for move in played.legal_moves()]
    return min(values) if played.turn else max(values)


@pytest.mark.parametrize("preset", ["draw", "all-fives", "matador"])
@pytest.mark.parametrize("level", ["sharp", "master"])
def test_certain_endings_are_played_perfectly(preset, level, random_round):
    tested = 0
    for seed in range(30):
        for played in choices(random_round(preset, 2, {"hand": 12}, seed)):
            if not played.boneyard and sum(map(len, played.hands)) <= 7:
                *_, last = think(played.view(played.turn), level, seed)
                if max(played.scores) < 100:
                    assert margin(played.play(last.move)) == margin(played)
                    tested += last.certain
    assert tested >= 3


@cache
def winner(played):
    """1 if seat 0 can force the match in this round, -1 if seat 1 can, else 0."""
    if played.turn is None:
        return (played.scores[0] >= played.rules.target) - (played.scores[1] >= played.rules.target)
    values = [winner(played.play(move)._replace(history=())) for move in played.legal_moves()]
    return min(values) if played.turn else max(values)


def test_a_certain_ending_puts_the_match_before_the_margin(random_round):
    decisive = 0
    for seed in range(60):
        for played in choices(random_round("all-fives", 2, {"hand": 14}, seed)):
            if sum(map(len, played.hands)) <= 6:
                near = played._replace(scores=(190, 185))
                results = {winner(near.play(move)) for move in near.legal_moves()}
                assert winner(near.play(choose(near.view(near.turn)))) == winner(near)
                decisive += len(results) > 1
    assert decisive >= 10


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_count_that_wins_the_match_is_taken(level):
    view = set_up("all-fives", "6-6 6-5 3-2", [], scores=(195, 195), hand=3)
    assert str(choose(view, level)) == "3-2"


def test_eager_takes_points_then_weight():
    assert str(choose(set_up("all-fives", "6-6 4-1 6-4", [], hand=3), "eager")) == "6-4"
    assert str(choose(set_up("block-61", "6-6 4-1 6-4", [], hand=3), "eager")) == "6-6"


def test_gentle_plays_anything():
    view = set_up("block-61", "6-6 4-1 6-4", [], hand=3)
    assert {choose(view, "gentle", seed) for seed in range(30)} == set(view.legal_moves())


def test_casual_saves_a_matador_and_blocks_on_a_pass():
    matador = set_up("matador", "5-5 1-1 4-4 6-1 2-0 3-3", ["5-5"], hand=3)
    assert str(choose(matador, "casual").tile) == "2-0"
    moves = ["4-4", "pass", "4-2 E", "2-1 E"]
    block = set_up("block-61", "4-4 4-2 4-1 3-0 5-0 2-1 6-6 6-5 5-5 3-3", moves, hand=5)
    assert str(best_among(block, block.legal_moves())) == "1-4 E"


def test_master_plays_for_the_match_only_near_the_target():
    def goal(scores):
        return goal_of(set_up("block-61", "6-6", [], scores), for_match=True)

    assert type(goal((0, 0))) is Margin
    near = goal((55, 55))
    assert type(near) is MatchOdds
    # Six points win the match, so a sure six beats an even chance of forty or nothing.
    assert 2 * near.worth((6, 0)) > near.worth((40, 0)) + near.worth((0, 0))
    worths = [near.worth((max(m, 0), max(-m, 0))) for m in range(-60, 61)]
    assert worths == sorted(set(worths))


@pytest.mark.parametrize(("preset", "seats"), [("block", 2), ("draw", 2), ("draw", 4)])
def test_reading_favours_the_hands_that_were_really_held(preset, seats):
    better = total = 0
    for seed in range(25):
        match = new_match(preset, seats, str(seed))
        while match.turn is not None and match.round.chain.length < 3 * seats:
            match = match.play(choose(match.view(match.turn), "casual"))
        view, chance = match.view(0), Chance(seed)
        reader, beliefs = Reader(view, net_for(view.rules), chance), Beliefs(view)
        truth = reader.weight(tuple(map(mask_of, match.round.hands)))
        for hands in islice(beliefs.sample(beliefs.deals(), 20, chance), 20):
            weight = reader.weight(hands)
            assert weight > 0
            better, total = better + (truth > weight), total + (truth != weight)
    assert better > 0.6 * total
