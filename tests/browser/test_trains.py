"""Mexican Train: what only a browser can show."""

from playwright.sync_api import expect

import doublesix
from driver import AXE, PHONE, play_round, scores, start, tiles, wait_for
from pseudo import SPANISH, Proofreader
from staging import find, moves_by_tile, moves_made, saved_match, stage

EIGHT = ["human", *["casual"] * 7]
# A row counts only if all of it is in view, and nothing lies over its open number.
IN_VIEW = """rows => rows.filter((row) => {
  const [box, sign, all] = [row, row.querySelector(".open-number .half"), board]
    .map((one) => one.getBoundingClientRect());
  const over = document.elementFromPoint(sign.x + sign.width / 2, sign.y + sign.height / 2);
  return box.height >= 44 && sign.width >= 36 && box.top >= all.top && box.bottom <= all.bottom
    && over.closest(".train") === row && over.closest(".open-number");
}).length"""


def drag(page, source, target):
    page.hover(source)
    page.mouse.down()
    box = page.locator(target).bounding_box()
    page.mouse.move(box["x"] + box["width"] - 8, box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()


def test_eight_seats_on_a_small_phone_in_spanish(open_context, site, axe_source):
    def wanted(match):
        several = any(len(moves) > 1 for moves in moves_by_tile(match).values())
        return match.turn == 0 and several and len(match.round.hands[0]) == 10

    match = find("mexican-train", 8, wanted, {"rounds": 1})
    context = open_context(**PHONE, **SPANISH, reduced_motion="reduce")
    names = "Bruno Lola Kiko Nora Milo Cora Hugo"
    reader, page, faults = Proofreader(context, names.split()), context.new_page(), {}

    def check(name):
        reader.read(page, name)
        if violations := page.evaluate(AXE):
            faults[name] = violations

    stage(page, site, match, EIGHT, passes=True)
    page.evaluate(axe_source)
    tile, moves = max(moves_by_tile(match).items(), key=lambda item: len(item[1]))
    page.click(f'#hand [data-tile="{tile}"]')
    offered = page.eval_on_selector_all("#board [data-move]", "all => all.map(m => m.dataset.move)")
    assert sorted(offered) == sorted(map(str, moves))
    assert page.eval_on_selector_all(".train", IN_VIEW) == 9
    assert page.evaluate("hand.scrollHeight <= hand.clientHeight + 4")
    check("picking a train")
    page.keyboard.press("Escape")
    page.click("#train-T3")
    check("a whole train")
    page.keyboard.press("Escape")
    drag(page, f"#held-{tile}", "#plan")
    assert tiles(page, "#plan") == [tile]
    check("a planned line")

    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator("#board [data-tile]")).to_have_count(match.round.layout.length + 1)
    drag(page, f"#held-{tile}", f"#train-{moves[-1].arm}")
    page.set_viewport_size(PHONE["viewport"])
    assert play_round(page) == "match-over"
    assert min(scores(page)) < max(scores(page))
    check("the end")
    page.click("#check-deal")
    expect(page.locator("#verdicts .pass")).to_have_count(3)
    page.keyboard.press("Escape")
    page.click("#review")
    expect(page.locator("#not-graded")).to_be_visible()
    check("the replay")
    assert not faults
    assert not reader.faults


def touch(page, start, end):
    """A finger, which the browser takes for scrolling wherever the styles let it."""
    send = page.context.new_cdp_session(page).send
    for step in range(7):
        x, y = (one + (other - one) * step / 6 for one, other in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_drags_tile_after_tile_into_the_plan_and_can_still_scroll(open_context, site):
    def plan_one():
        tile, planned = page.locator("#loose button").first, len(tiles(page, "#plan"))
        tile.scroll_into_view_if_needed()
        box, hand = tile.bounding_box(), page.locator("#hand").bounding_box()
        x = box["x"] + box["width"] / 2
        touch(page, (x, box["y"] + box["height"] / 2), (x, hand["y"] + 20))
        expect(page.locator("#plan button")).to_have_count(planned + 1)

    page = open_context(**PHONE).new_page()
    start(page, site, "preset=mexican-train&seats=human,casual,casual,casual&seed=m1&pace=instant")
    for _ in range(8):
        plan_one()
    assert page.evaluate("hand.scrollHeight <= hand.clientHeight + 4")
    page.set_viewport_size({"width": 360, "height": 420})
    hand = page.locator("#hand[data-scrolls]").bounding_box()
    touch(page, (345, hand["y"] + hand["height"] - 10), (345, hand["y"]))
    assert page.evaluate("hand.scrollTop") > 0
    plan_one()


def test_a_hand_of_thirty_is_planned_and_played_by_keyboard(open_context, site):
    match = doublesix.new_match("mexican-train", 2, "abc", {"hand": 30})
    page = open_context(**PHONE).new_page()
    stage(page, site, match, ["human" if seat == match.turn else "casual" for seat in range(2)])
    assert page.eval_on_selector_all(".train", IN_VIEW) == 3
    expect(page.locator("#hand[data-tight]")).to_be_visible()
    page.keyboard.press("f")
    expect(page.locator("#play-line")).to_be_visible()
    line = tiles(page, "#plan")
    page.focus(f"#held-{line[20]}")
    page.keyboard.press("p")
    expect(page.locator(f"#loose #held-{line[20]}")).to_be_focused()
    page.keyboard.press("o")
    expect(page.locator(f"#held-{line[0]}")).to_have_count(0)
    wait_for(page, "your-turn")
    laid = [step.move.tile for step in saved_match(page).round.history]
    assert list(map(str, laid[:20])) == line[:20]
    assert "pass" not in moves_made(saved_match(page))
