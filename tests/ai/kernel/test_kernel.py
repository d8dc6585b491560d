"""The bit-mask kernel against the rules engine."""

from functools import cache

import pytest

from doublesix import Rules, new_match
from doublesix.moves import PASS
from doublesix.round import Round
from doublesix.rules import rules_for
from doublesix.shuffle import shuffle
from doublesix.tiles import count_pips
from doublesix_ai.kernel.playouts import HABITS, by_habit, by_policy, play_out
from doublesix_ai.kernel.position import NO_TARGET, Uncovered, covers, retrace, stack
from doublesix_ai.kernel.solvers import (
    SOLVERS,
    Block,
    Duel,
    OutOfFuel,
    Sides,
    Solver,
    Teams,
    solver_for,
)
from doublesix_ai.masks import bit_of, mask_of, masks_for
from doublesix_ai.net.scoring import net_for


def kernel_of(played):
    *_, (position, _) = retrace(played.view(0))
    stock = played.boneyard[: len(played.boneyard) - played.rules.never_drawn]
    return position, (tuple(map(mask_of, played.hands)), stack([bit_of(tile) for tile in stock]))


def gained(before, after):
    return tuple(b - a for a, b in zip(before.gains, after.gains, strict=True))


def needs_at(played):
    return [played.rules.target - score for score in played.scores]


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
            after = position.ends.cached.of_chain(chain)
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
            assert_same_award(positions[-1], last)


def assert_same_award(before, last):
    (position, _), hands = kernel_of(before), list(map(mask_of, last.hands))
    pay, out = position.pay, last.award.out
    seat, move, _ = next(step for step in reversed(last.history) if step.move.kind == "play")
    closing = [each for each in last.bonuses if each.name not in ("corrido", "salida")]
    expected = (
        last.award.side or 0,
        last.award.points + last.award.lost + sum(each.points for each in closing),
    )
    if out is None:
        assert pay.blocked(hands, seat) == expected
    else:
        unplayed = sum(hands) | mask_of(last.boneyard)
        assert pay.out(hands, seat, bit_of(move.tile), position.ends, unplayed) == expected[1]
    if pay.plain:
        side, points = pay.plainly(hands, out)
        assert points == expected[1]
        assert side == expected[0] or not points
    return {each.name for each in closing}


def test_every_closing_bonus_is_the_engines(random_round):
    seen = set()
    for preset in ("puerto-rican", "jamaican", "brazilian"):
        for seed in range(80):
            seen |= assert_same_award(*random_round(preset, 4, {}, seed)[-2:])
    assert seen == {
        "capicua",
        "chuchazo",
        "premio",
        "key",
        "after-tie",
        "carroca",
        "la-e-lo",
        "cruzada",
    }


@pytest.mark.parametrize(
    "joins",
    [{"spinner": True}, {"ends_score": "fives"}, {"ends_score": "fives", "joins": "sevens"}],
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


@pytest.mark.parametrize("top", [6, 9, 12])
def test_pips_are_counted(top):
    masks = masks_for(Rules(2, 7, "rotating", 0, False, 100, top=top))
    assert [masks.pips_of(bit_of(tile)) for tile in masks.tiles] == [t.pips for t in masks.tiles]
    assert masks.pips_of(masks.all) == count_pips(masks.tiles)


def following(played, move):
    """Only the last few moves can earn anything. Forgetting the rest lets lines of play meet."""
    after = played.play(move)
    return after if after.rules.bonuses.salida else after._replace(history=after.history[-4:])


@cache
def endings_of(played):
    """Every result that legal play can reach."""
    if played.turn is None:
        return {played.gains}
    return set().union(*(endings_of(following(played, move)) for move in played.legal_moves()))


def small(positions, tiles):
    """The first unfinished position with few tiles left in play, if there is one."""
    for played in positions[1:-1]:
        stock = len(played.boneyard) - played.rules.never_drawn
        if sum(map(len, played.hands)) + stock * (1 + played.rules.drawing.by_choice) <= tiles:
            return [played]
    return []


def chosen_to_the_end(policy, played):
    while played.turn is not None:
        position, (hands, _) = kernel_of(played)
        hand, need = hands[played.turn], needs_at(played)[played.rules.side_of(played.turn)]
        plays, best = position.options(hand), None
        if position.pay.limited:
            plays = position.pay.written(
                plays, hand, played.rules.side_of(played.turn), 0, needs_at(played)
            )
            plays = [play for play in plays if play[2] == need] or plays
        if plays:
            scores = policy.scores(position, hand, plays)
            best = plays[scores.index(max(scores))]
        moves = played.legal_moves()
        played = played.play(next(m for m in moves if same(position, played, m, best)))
    return played


def test_a_playout_is_its_policys_choice_at_every_turn_and_pays_as_the_engine(table, random_round):
    for seed, policy in enumerate((HABITS, None, None, HABITS)):
        start = random_round(*table, seed)[1]
        if start.turn is not None:
            policy = policy or net_for(start.rules) or HABITS
            expected = gained(start, chosen_to_the_end(policy, start))
            for playout in (by_policy, play_out):
                assert playout(policy, *kernel_of(start), None, needs_at(start))[0] == expected


@pytest.mark.parametrize("target", [200, 40])
def test_playouts_pay_for_passes_from_any_position(target, random_round):
    seen = set()
    for seed in range(12):
        for start in random_round("dominican", 4, {"hand": 3, "target": target}, seed)[1:-1]:
            end = chosen_to_the_end(HABITS, start)
            assert by_policy(HABITS, *kernel_of(start), None, needs_at(start))[0] == gained(
                start, end
            )
            seen |= {bonus.name for bonus in end.bonuses}
    assert seen >= {"corrido", "salida"}


@pytest.mark.parametrize("preset", ["partners", "cuban"])
def test_a_playout_can_pass_the_lead(preset, random_round):
    start = random_round(preset, 4, {"lead": "winning-side"}, 1)[0]
    position, world = kernel_of(start)
    expected = gained(start, chosen_to_the_end(HABITS, start.play(PASS)))
    assert play_out(HABITS, position, world, position.no_tile(), needs_at(start))[0] == expected


def test_a_fast_path_refuses_what_it_does_not_cover():
    position, world = kernel_of(new_match("federation", 4, "covers").round)
    with pytest.raises(Uncovered):
        by_habit(position, world, None, (100, 100))
    for solver in (Block, Duel, Teams):
        with pytest.raises(Uncovered):
            solver(position)
    assert type(solver_for(position)) is Sides
    assert solver_for(kernel_of(new_match("matador", 2, "covers").round)[0]) is None
    rules = Rules(2, 7, "rotating", 0, False, 100, top=12)
    with pytest.raises(Uncovered):
        kernel_of(Round.dealt(rules, 1, rules.tiles, 0, (0, 0), False))


@pytest.mark.parametrize("change", [{"pays": "own pips"}, {"blank": 50}])
def test_a_line_game_with_an_unknown_award_is_not_covered(change):
    rules = Rules(2, 7, "rotating", 0, False, 100)
    assert covers(rules)
    vars(rules)["awarding"] = rules.awarding._replace(**change)
    assert not covers(rules)
    assert net_for(rules) is None


def same(position, played, move, play):
    found = position.play_for(played.chain, move)
    return found == play or (found and play and found[:2] == play[:2])


@cache
def minimax(played):
    """Side 0's final margin."""
    if played.turn is None:
        return played.gains[0] - played.gains[1]
    values = [minimax(following(played, move)) for move in played.legal_moves()]
    return min(values) if played.turn % 2 else max(values)


def test_solvers_agree_with_minimax_on_the_engine(table, random_round):
    preset, seats, options = table
    endless = {} if rules_for(*table).tallying.of_rounds else {"target": 9999}
    for seed in range(6):
        for played in small(random_round(preset, seats, options | endless, seed), 8):
            position, world = kernel_of(played)
            for move in (move for move in played.legal_moves() if move.kind == "play"):
                for solver in (each(position) for each in SOLVERS if each.covers(position)):
                    solver.fuel = NO_TARGET
                    points = solver.points(position, world, position.play_for(played.chain, move))
                    scores = tuple(map(sum, zip(played.gains, points, strict=True)))
                    if played.rules.sides == 2:
                        assert scores[0] - scores[1] == minimax(played.play(move))
                    else:
                        assert scores in endings_of(played.play(move))


@pytest.mark.parametrize(
    ("preset", "seats", "fast", "subtract"),
    [
        *[("block", 2, Block, subtract) for subtract in (False, True)],
        *[("partners", 4, Teams, subtract) for subtract in (False, True)],
        *[(preset, 4, Sides, False) for preset in ("dominican", "jamaican")],
    ],
)
def test_pruning_changes_no_value(preset, seats, fast, subtract, random_round):
    for seed in range(25):
        positions = random_round(preset, seats, {"subtract": subtract}, seed)
        for played in small(positions, 15):
            position, world = kernel_of(played)
            solvers = fast(position), Solver(position)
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
