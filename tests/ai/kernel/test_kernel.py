"""The bit-mask kernel against the rules engine."""

from functools import cache

import pytest

from doublesix import Rules, new_match
from doublesix.round import Round
from doublesix.shuffle import shuffle
from doublesix_ai.kernel.playouts import by_habit
from doublesix_ai.kernel.position import NO_TARGET, retrace, settle, stack
from doublesix_ai.kernel.solvers import Block, OutOfFuel, Solver, Teams, solver_for
from doublesix_ai.masks import bit_of, mask_of, pips_of
from doublesix_ai.net.playouts import by_net
from doublesix_ai.net.scoring import net_for


def kernel_of(played):
    *_, (position, _) = retrace(played.view(0))
    stock = played.boneyard[: len(played.boneyard) - played.rules.never_drawn]
    return position, (tuple(map(mask_of, played.hands)), stack([bit_of(tile) for tile in stock]))


def gained(before, after):
    return tuple(b - a for a, b in zip(before.scores, after.scores, strict=True))


def assert_same_moves(played):
    position, (hands, _) = kernel_of(played)
    assert position.turn == played.turn
    assert position.sizes == [len(hand) for hand in played.hands]
    if not played.history and played.forced_lead:
        return
    expected = set()
    for move in played.legal_moves():
        if move.kind == "play":
            chain = played.chain.lay(move)
            after = position.ends.layouts.of_chain(chain)
            assert sorted({n for n, _ in after.shape}) == sorted({end.number for end in chain.ends})
            expected.add((bit_of(move.tile), after, chain.points, move.tile.pips))
        elif move.kind == "draw":
            expected.add((0, position.ends, 0, 0))
    assert {play[:4] for play in position.options(hands[played.turn])} == expected


def test_moves_points_and_awards_are_the_engines(table, random_round):
    for seed in range(4):
        *positions, last = random_round(*table, seed)
        for played in positions:
            assert_same_moves(played)
        if last.award:
            side, points = settle(last.rules, list(map(mask_of, last.hands)), last.award.out)
            assert points == last.award.points
            assert side == last.award.side or not points


@pytest.mark.parametrize(
    "joins", [{"spinner": True}, {"fives": True}, {"fives": True, "matadors": True}]
)
def test_moves_are_the_engines_under_rules_of_no_preset(joins):
    for seed in range(8):
        rules = Rules(2, 7, "rotating", 0, False, 1000, **joins)
        played = Round.dealt(
            rules, 1, shuffle(str(seed), rules.tiles), 0, (0, 0), rules.leading.is_forced(1)
        )
        while played.turn is not None:
            assert_same_moves(played)
            moves = played.legal_moves()
            played = played.play(moves[seed % len(moves)])


def test_pips_are_counted():
    assert pips_of((1 << 28) - 1) == 168


@cache
def endings_of(played):
    """Every result that legal play can reach."""
    if played.turn is None:
        return {played.scores}
    following = (played.play(move)._replace(history=()) for move in played.legal_moves())
    return set().union(*map(endings_of, following))


def small(positions, tiles):
    """The first unfinished position with few tiles left in play, if there is one."""
    for played in positions[1:-1]:
        stock = len(played.boneyard) - played.rules.never_drawn
        if sum(map(len, played.hands)) + stock * (1 + played.rules.matadors) <= tiles:
            return [played]
    return []


def test_playouts_end_where_legal_play_can(table, random_round):
    for seed in range(8):
        for played in small(random_round(*table, seed), 7):
            needs = [played.rules.target - score for score in played.scores]
            start = (*kernel_of(played), None, needs)
            for points, _ in (by_habit(*start), by_net(net_for(played.rules), *start)):
                scores = tuple(map(sum, zip(played.scores, points, strict=True)))
                assert scores in endings_of(played)


def test_the_net_playout_is_the_nets_choice_at_every_turn(table, random_round):
    for seed in range(2):
        start = played = random_round(*table, seed)[1]
        net = net_for(played.rules)
        while played.turn is not None:
            position, (hands, _) = kernel_of(played)
            plays = position.options(hands[played.turn])
            scores = net.scores(position, hands[played.turn], plays) if plays else []
            best = plays[scores.index(max(scores))] if plays else None
            moves = played.legal_moves()
            played = played.play(next(m for m in moves if same(position, played, m, best)))
        if start.turn is not None:
            needs = [start.rules.target - score for score in start.scores]
            assert by_net(net, *kernel_of(start), None, needs)[0] == gained(start, played)


def same(position, played, move, play):
    found = position.play_for(played.chain, move)
    return found == play or (found and play and found[:2] == play[:2])


@cache
def minimax(played):
    """Side 0's final margin."""
    if played.turn is None:
        return played.scores[0] - played.scores[1]
    values = [minimax(played.play(move)._replace(history=())) for move in played.legal_moves()]
    return min(values) if played.turn % 2 else max(values)


def test_solvers_agree_with_minimax_on_the_engine(table, random_round):
    preset, seats, options = table
    for seed in range(8):
        for played in small(random_round(preset, seats, options | {"target": 9999}, seed), 9):
            position, world = kernel_of(played)
            if solver_for(position) is None:
                continue
            for move in (move for move in played.legal_moves() if move.kind == "play"):
                for solver in (solver_for(position), Solver(played.rules)):
                    solver.fuel = NO_TARGET
                    points = solver.points(position, world, position.play_for(played.chain, move))
                    scores = tuple(map(sum, zip(played.scores, points, strict=True)))
                    if played.rules.sides == 2:
                        assert scores[0] - scores[1] == minimax(played.play(move))
                    else:
                        assert scores in endings_of(played.play(move))


@pytest.mark.parametrize(("preset", "seats", "fast"), [("block", 2, Block), ("partners", 4, Teams)])
@pytest.mark.parametrize("subtract", [False, True])
def test_pruning_changes_no_value(preset, seats, fast, subtract, random_round):
    for seed in range(25):
        positions = random_round(preset, seats, {"subtract": subtract}, seed)
        for played in small(positions, 15):
            position, world = kernel_of(played)
            solvers = fast(played.rules), Solver(played.rules)
            for solver in solvers:
                solver.fuel = 100 * NO_TARGET
            for play in position.options(world[0][played.turn]):
                assert solvers[0].points(position, world, play) == solvers[1].points(
                    position, world, play
                )


@pytest.mark.parametrize(("preset", "seats"), [("draw", 2), ("partners", 4)])
def test_a_solve_in_slices_reaches_the_same_value(preset, seats):
    played = new_match(preset, seats, "slices", {"lead": "rotating"}).round
    position, world = kernel_of(played)
    play = position.options(world[0][played.turn])[0]
    whole, sliced, slices = solver_for(position), solver_for(position), 0
    whole.fuel = NO_TARGET
    while True:
        sliced.fuel, slices = 50, slices + 1
        try:
            points = sliced.points(position, world, play)
            break
        except OutOfFuel:
            continue
    assert slices > 2
    assert points == whole.points(position, world, play)
