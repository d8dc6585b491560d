"""The table on a phone, with real touches."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from doublesix.moves import DRAW, PASS
from doublesix_ai.inference.beliefs import notes, odds
from doublesix_ai.players import best_among
from driver import PHONE, phase, tiles, wait_for
from staging import choices, find, moves_by_tile, moves_made, record_line, saved_match, stage

SOLO = ["human", "eager"]
BOXES = """all => all.map(one => { const r = one.getBoundingClientRect();
    return [r.left, r.top, r.right, r.bottom] })"""


@pytest.fixture
def page(open_context):
    return open_context(**PHONE).new_page()


class Fingers:
    def __init__(self, page):
        self.page = page
        self.screen = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": place} for place, (x, y) in enumerate(points)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def slide(self, *paths, lift="touchEnd"):
        self.touch("touchStart", *(start for start, _ in paths))
        for share in (0.3, 0.6, 1):
            points = [[a + (b - a) * share for a, b in zip(*path, strict=True)] for path in paths]
            self.touch("touchMove", *points)
        if lift:
            # A finger that lifts at speed starts a fling, and the browser spends a tap to stop it.
            self.page.wait_for_timeout(150)
            self.touch(lift)


def boxes(page, selector):
    return page.eval_on_selector_all(selector, BOXES)


def centre(page, selector):
    left, top, right, bottom = boxes(page, selector)[0]
    return (left + right) / 2, (top + bottom) / 2


def held(tile):
    return f'#hand [data-tile="{tile}"]'


def inside(inner, outer):
    return all(inner[side] >= outer[side] - 0.5 for side in (0, 1)) and all(
        inner[side] <= outer[side] + 0.5 for side in (2, 3)
    )


def apart(rectangles):
    return all(
        min(a[2], b[2]) - max(a[0], b[0]) < 0.5 or min(a[3], b[3]) - max(a[1], b[1]) < 0.5
        for a, b in combinations(rectangles, 2)
    )


def next_move(page, match):
    """The move that the page made from a staged position."""
    expect(page.locator("#board [data-tile]").nth(match.round.chain.length)).to_be_attached()
    return moves_made(saved_match(page))[len(match.round.history)]


def with_a_choice(preset="draw"):
    return find(preset, 2, lambda m: m.turn == 0 and len(m.round.hands[0]) > 3 and choices(m))


def test_a_matador_offers_every_way_and_21_tiles_can_each_be_picked(page, site):
    def greedy(moves):
        return DRAW if DRAW in moves and len(moves) > 1 else moves[0]

    match = find("matador", 2, lambda m: m.turn == 0 and len(m.round.hands[0]) == 21, pick=greedy)
    stage(page, site, match, SOLO)
    hand = boxes(page, "#hand [data-tile]")
    assert len(hand) == 21
    assert apart(hand)
    assert all(inside(box, (0, 0, 360, 640)) and box[2] - box[0] >= 24 for box in hand)
    assert set(
        page.eval_on_selector_all("[data-playable]", "a => a.map(t => t.dataset.tile)")
    ) == set(moves_by_tile(match))

    tile, moves = next((tile, moves) for tile, moves in choices(match).items() if len(moves) == 4)
    page.tap(held(tile))
    ends = page.locator("#board [data-move]")
    assert ends.evaluate_all("all => all.map(end => end.dataset.move)") == moves
    targets = boxes(page, "#board [data-move]")
    assert apart(targets)
    assert all(box[2] - box[0] >= 44 and inside(box, boxes(page, "#board")[0]) for box in targets)
    ends.last.tap()
    assert next_move(page, match) == moves[-1]


def test_dragging_plays_rearranges_or_returns_the_tile(page, site):
    match = with_a_choice()
    stage(page, site, match, SOLO)
    fingers = Fingers(page)
    tile, moves = next(iter(choices(match).items()))
    home = centre(page, held(tile))

    fingers.slide((home, centre(page, "#tip-W")), lift="touchCancel")
    fingers.slide((home, (180, 20)))
    expect(page.locator(".dragged, #board [data-move]")).to_have_count(0)
    assert (centre(page, held(tile)), saved_match(page)) == (home, match)

    order = tiles(page, "#hand")
    fingers.slide((centre(page, held(order[0])), centre(page, held(order[2]))))
    expect(page.locator("#hand [data-tile]").nth(2)).to_have_attribute("data-tile", order[0])
    page.tap("#more")
    page.get_by_role("button", name="Arrange my hand").tap()
    page.get_by_role("button", name="Pips").tap()
    page.get_by_role("button", name="Close").tap()
    weights = [int(one[0]) + int(one[2]) for one in tiles(page, "#hand")]
    assert weights == sorted(weights, reverse=True)

    fingers.slide((centre(page, held(tile)), (180, 400)), lift=None)
    expect(page.locator("#board [data-move]")).to_have_count(len(moves))
    fingers.touch("touchMove", centre(page, f'[data-move="{moves[1]}"]'))
    fingers.touch("touchEnd")
    assert next_move(page, match) == moves[1]


HOLD_MESSAGES = """window.kept = []; window.send = launch.send;
launch.send = text => kept.push(text); null"""
RELEASE_MESSAGES = "launch.send = send; kept.forEach(send)"


@pytest.mark.parametrize("round_ends", [False, True])
def test_a_tile_may_be_held_while_the_computer_moves(page, site, round_ends):
    def then(match):
        passed = match.play(PASS)
        return passed.play(passed.legal_moves()[0]) if len(passed.legal_moves()) == 1 else match

    def wanted(match):
        if match.turn != 0 or match.legal_moves() != [PASS]:
            return False
        if round_ends:
            return then(match).turn is None
        return any(move.inner < move.outer for move in then(match).legal_moves())

    match = find("block", 2, wanted)
    stage(page, site, match, SOLO)
    move = next((one for one in then(match).legal_moves() if one.inner < one.outer), None)
    tile = move.tile if move else match.round.hands[0][0]
    page.evaluate(HOLD_MESSAGES)
    page.tap('[data-move="pass"]')
    fingers = Fingers(page)
    fingers.slide((centre(page, held(tile)), (180, 400)), lift=None)
    expect(page.locator(".dragged")).to_have_count(1)
    page.evaluate(RELEASE_MESSAGES)
    wait_for(page, "round-over" if round_ends else "your-turn")
    fingers.touch("touchMove", centre(page, f'[data-move="{move}"]') if move else (180, 300))
    fingers.touch("touchEnd")
    if move:
        assert next_move(page, then(match)) == str(move)
    else:
        assert saved_match(page) == then(match)


def test_a_refused_move_says_why(page, site):
    def bare_spinner(match):
        chain, fits = match.round.chain, len(moves_by_tile(match))
        return match.turn == 0 and chain.length == 2 and chain.bare_sides == "W" and 0 < fits < 5

    match = find("all-fives", 2, bare_spinner)
    stage(page, site, match, SOLO)
    number = match.round.chain.spinner
    expect(page.locator(".count")).to_contain_text(f"{number} + {number} + ")
    left, top, right, _ = boxes(page, f'#board [data-tile="{number}-{number}"]')[0]
    tile = next(iter(moves_by_tile(match)))
    Fingers(page).slide((centre(page, held(tile)), ((left + right) / 2, top - 15)))
    expect(page.locator("#status")).to_contain_text("once both sides of the spinner are covered")
    page.locator("#hand [data-tile]:not([data-playable])").first.tap()
    expect(page.locator("#status")).to_contain_text("does not fit")
    page.tap("#boneyard")
    expect(page.locator("#status")).to_contain_text("may not draw")
    assert (phase(page), saved_match(page)) == ("your-turn", match)


def test_a_long_arm_stays_in_view_and_the_view_can_be_steered(page, site):
    def one_sided(match):
        east = sum(step.move.arm == "E" for step in match.round.history)
        return match.turn == 0 and east >= 15 and moves_by_tile(match)

    match = find("draw", 2, one_sided, pick=lambda moves: max(moves, key=lambda m: m.arm == "E"))
    stage(page, site, match, SOLO)
    fitted = boxes(page, "#board [data-tile]")
    assert apart(fitted)
    assert all(inside(box, boxes(page, "#board")[0]) for box in fitted + boxes(page, ".tip"))
    assert min(min(box[2] - box[0], box[3] - box[1]) for box in fitted) >= 18

    def width():
        box = boxes(page, "#board [data-tile]")[0]
        return (box[2] - box[0]) / (fitted[0][2] - fitted[0][0])

    fingers = Fingers(page)
    fingers.slide(((150, 250), (120, 250)), ((210, 250), (240, 250)))
    expect(page.locator("#fit")).to_be_visible()
    assert width() == pytest.approx(2, abs=0.1)
    x, y = centre(page, "#board [data-tile]")
    fingers.slide(((180, 250), (150, 270)), lift=None)
    page.evaluate("new Promise(requestAnimationFrame)")
    fingers.touch("touchEnd")
    assert centre(page, "#board [data-tile]") == pytest.approx((x - 30, y + 20), abs=1)
    page.mouse.dblclick(180, 250)
    expect(page.locator("#fit")).to_have_count(0)
    assert boxes(page, "#board [data-tile]") == fitted
    page.mouse.wheel(0, -300)
    expect(page.locator("#fit")).to_be_visible()
    assert width() > 1.3
    assert saved_match(page) == match


def test_going_out_then_turning_the_phone_and_putting_the_result_aside(page, site):
    def winning(match):
        last = match.turn == 0 and len(match.round.hands[0]) == 1 and not choices(match)
        return last and match.play(match.legal_moves()[0]).winner == 0 and moves_by_tile(match)

    match = find("block", 2, winning, {"target": 5})
    stage(page, site, match, SOLO)
    page.tap("#hand [data-playable]")
    wait_for(page, "match-over")
    expect(page.locator("#ending")).to_contain_text("You won the match")
    for size in ({"width": 844, "height": 390}, {"width": 360, "height": 640}):
        page.set_viewport_size(size)
        page.tap("#fold")
        board, panel = boxes(page, "#board")[0], boxes(page, "#ending")[0]
        assert apart([board, panel])
        assert all(inside(box, board) for box in boxes(page, "#board [data-tile]"))
    line = record_line(page)
    assert (line["played"], line["won"], line["streak"]) == (1, 1, 1)
    assert line["points"] == match.play(match.legal_moves()[0]).scores[0]
    page.tap("#rematch")
    wait_for(page, "your-turn")
    assert len(tiles(page, "#hand")) == 7


def must_draw_twice(match):
    stuck = match.turn == 0 and match.legal_moves() == [DRAW]
    return stuck and match.play(DRAW).legal_moves() == [DRAW]


def test_one_touch_draws_one_tile_and_a_setting_draws_the_rest(page, site):
    match = find("draw", 2, must_draw_twice)
    stage(page, site, match, SOLO)
    page.tap('[data-move="draw"]')
    expect(page.locator("#status")).to_contain_text(f"You drew {match.round.boneyard[0]}")
    assert saved_match(page) == match.play(DRAW)
    page.tap("#more")
    page.get_by_role("button", name="Settings").tap()
    page.tap("#set-auto")
    page.get_by_role("button", name="Close").tap()
    expect(page.locator("[data-playable]")).to_have_count(1)
    assert saved_match(page).turn == 0


def test_the_first_question_offers_to_pick_the_end_from_then_on(page, site):
    match = with_a_choice()
    stage(page, site, match, SOLO, marks=False)
    expect(page.locator("#hand.marked, #hand [aria-label*=playable]")).to_have_count(0)
    tile = next(iter(choices(match)))
    best = str(best_among(match.view(0), moves_by_tile(match)[tile]))
    page.tap(held(tile))
    page.tap("#always-pick")
    assert next_move(page, match) == best
    wait_for(page, "your-turn")
    page.tap("#take-back")
    page.tap("#confirm")
    page.tap(held(tile))
    assert next_move(page, match) == best


def test_the_assists_show_what_the_computer_would_know(page, site):
    def a_void_and_a_choice(match):
        voids = match.turn == 0 and notes(match.view(0))[1]
        return (
            voids
            and voids[0].numbers
            and 0 not in voids[0].numbers
            and len(moves_by_tile(match)) > 1
        )

    match = find("block-61", 2, a_void_and_a_choice)
    stage(page, site, match, SOLO, passes=True, odds=True)
    view = match.view(0)
    lacking = ", ".join(f"{number}s" for number in notes(view)[1][0].numbers)
    expect(page.locator("#seat-1 .lacks span")).to_have_text([f"no {lacking.replace(',', '')}"])
    assert min(page.locator("#seat-1 .notes").bounding_box()[s] for s in ("width", "height")) >= 44
    page.tap("#seat-1 .notes")
    expect(page.locator("dialog li")).to_have_text([f"no {lacking}"])
    page.get_by_role("button", name="Close").tap()

    page.tap("#odds")
    cells = page.locator("#odds-grid li")
    expect(cells).to_have_count(len(odds(view)))
    for tile, chances in odds(view).items():
        cell = cells.filter(has=page.get_by_label(str(tile)))
        expect(cell).to_contain_text(f" {round(100 * chances[1])}%")
    page.get_by_role("button", name="Close").tap()

    page.tap("#hint")
    move = page.locator(".end.hinted").get_attribute("data-move")
    assert move in map(str, match.legal_moves())
    expect(page.locator("#status")).to_contain_text(
        page.get_attribute("#hand .hinted", "data-tile") + ". It "
    )


def test_a_long_cuban_chain_fits_a_small_phone_and_easy_to_see_follows_its_ends(
    page, site, axe_source
):
    match = find("cuban", 4, lambda m: m.turn == 0 and m.round.chain.length > 32 and choices(m))
    stage(page, site, match, ["human"] + ["gentle"] * 3)

    def narrowest():
        laid = boxes(page, "#board [data-tile]")
        return min(min(box[2] - box[0], box[3] - box[1]) for box in laid)

    def on_board(selector):
        found = boxes(page, selector)
        return found and all(inside(box, boxes(page, "#board")[0]) for box in found)

    assert on_board("#board [data-tile]")
    assert narrowest() >= 18
    assert centre(page, "#seat-3")[0] < centre(page, "#seat-2")[0] < centre(page, "#seat-1")[0]
    page.tap("#more")
    page.get_by_role("button", name="Settings").tap()
    page.tap("#set-large")
    page.tap("#set-unseen")
    page.get_by_role("button", name="Close").tap()
    assert narrowest() >= 32
    assert on_board(".tip")
    assert on_board(".last")
    assert not on_board("#board [data-tile]")
    page.keyboard.press("0")
    assert on_board("#board [data-tile]")
    page.tap("#fit")
    tile, moves = next(iter(choices(match).items()))
    page.tap(held(tile))
    assert on_board("#board [data-move]")
    page.evaluate(axe_source)
    assert page.evaluate("axe.run().then(found => found.violations.map(one => one.id))") == []
    left, top, *_ = boxes(page, ".ghost .ivory")[-1]
    page.touchscreen.tap(left + 6, top + 6)  # its corner, clear of the button
    assert next_move(page, match) == moves[-1]
