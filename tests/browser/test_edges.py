"""Off the happy path: Back, double taps, errors, and a browser that does things its own way."""

from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from driver import PHONE, phase, play_round, start, stop_clock, tiles, wait_for
from staging import find, moves_made, saved_match, stage


def centre(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_from_a_touched_link_to_a_shared_one_and_back_out_of_the_site(open_context, site):
    """One visit, on a phone held sideways, in forced dark mode and with no clipboard API."""
    page = open_context(viewport={"width": 640, "height": 360}, color_scheme="dark").new_page()
    page.add_init_script("""delete Navigator.prototype.clipboard;
        if (location.host) localStorage["doublesix:settings"] ??= '{"format":1,"theme":"light"}';
        addEventListener("copy", () => { window.copied = document.activeElement.value })""")
    link = "preset=block&amp;seats=human,gentle&amp;seed=a%00b.&amp;pace=instant&amp;hand=2)."
    start(page, site, link + "&fbclid=x")
    assert saved_match(page).seed == "a\0b."
    play_round(page)

    box = page.locator("#board [data-tile]").first.bounding_box()
    pips = {"clip": {key: value + (4 if key in "xy" else -8) for key, value in box.items()}}
    plain, middle = page.screenshot(), page.screenshot(**pips)
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot() == plain
    page.emulate_media(color_scheme="light")  # Chromium now repaints, in spite of `only`
    assert page.screenshot() != plain
    assert page.screenshot(**pips) == middle
    tools.send("Emulation.setAutoDarkModeOverride", {})

    page.click("#more")
    page.get_by_role("button", name="Resign").click()
    page.click("#confirm")
    page.click("#review")
    expect(page.locator("#review-screen #board")).to_be_in_viewport(ratio=1)
    assert min(page.locator("#board").bounding_box()[side] for side in ("width", "height")) > 300
    expect(page.locator("#step-back")).to_be_in_viewport(ratio=1)
    page.select_option("#graded-seat", "1")
    page.get_by_role("button", name="Share this deal").click()
    expect(page.locator("#share-about")).to_contain_text("the tiles you had")
    page.select_option("#share-seat", "1")
    expect(page.locator("#share-about")).to_contain_text("the tiles that Lana had")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#remark")).to_have_text("Copied.")
    shared = dict(parse_qsl(page.evaluate("copied").partition("#")[2]))
    assert (shared["seats"], shared["seed"]) == ("sharp,human", "a\0b.")

    for shown in ("#review-screen", "#table", "#menu"):
        page.go_back()
        expect(page.locator(shown)).to_be_visible()
        expect(page.locator("dialog[open]")).to_have_count(0)

    page.click("#game-block")
    page.click("#length-full")
    page.click("#open-house-rules")
    page.focus("#target")
    for key, shown in (("Home", "100"), ("Delete", "00"), ("2", "200")):
        page.keyboard.press(key)
        expect(page.locator("#target")).to_have_value(shown)
        expect(page.locator("#refusal")).to_be_empty()
    page.reload()
    page.click("#game-block")
    expect(page.locator("#target")).to_have_value("200")
    page.go_back()
    page.click("#open-settings")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert page.url == site
    page.evaluate("void setTimeout(() => history.back(), 200)")  # once this call has returned
    page.wait_for_url("about:blank")


def may_draw_twice(match):
    draw = [move for move in match.legal_moves() if move.kind == "draw"]
    if match.turn != 0 or not draw:
        return False
    return draw[0] in match.play(draw[0]).legal_moves()


def test_a_second_press_in_the_same_place_reaches_nothing_new(open_context, site):
    page = open_context(**PHONE).new_page()
    match = find("matador", 2, may_draw_twice)
    stage(page, site, match, ["human", "casual"], pace="fast")
    draw = page.locator('[data-move="draw"]')

    def drawn():
        return len(moves_made(saved_match(page))) - len(moves_made(match))

    expect(draw).to_be_enabled()
    with stop_clock(page):
        place = centre(page, "#boneyard")
        page.touchscreen.tap(*place)
        wait_for(page, "your-turn")
        expect(draw).to_be_disabled()
        page.touchscreen.tap(*place)
        assert (phase(page), drawn()) == ("your-turn", 1)
        page.tap("#more")  # elsewhere, so it is meant
        place = centre(page, "dialog .list button:last-of-type")
        page.touchscreen.tap(*place)
        expect(page.locator("#confirm")).to_be_visible()
        page.touchscreen.tap(*place)  # on a button or on the backdrop
        expect(page.locator("#confirm")).to_be_visible()
        page.keyboard.press("Escape")
    expect(draw).to_be_enabled()

    with stop_clock(page):
        draw.press("Enter")
        wait_for(page, "your-turn")
        page.keyboard.press("Enter")
        assert (phase(page), drawn()) == ("your-turn", 2)
        expect(page.locator("[data-held]")).to_be_disabled()
    expect(page.locator("button:focus")).to_be_enabled()

    with stop_clock(page):
        page.click("#more")
        page.mouse.move(*centre(page, "dialog h2"))
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
    assert page.evaluate("getSelection().toString()") == ""
    page.locator("dialog h2").click(click_count=3, delay=300)
    assert page.evaluate("getSelection().toString()")


@pytest.mark.allow_errors("on purpose")
def test_an_uncaught_error_is_shown_and_the_game_goes_on(page, site):
    start(page, site, "preset=block&seats=human,gentle&seed=abc&pace=instant")
    hand = tiles(page, "#hand")
    page.evaluate("void Promise.reject(new Error('rejected on purpose'))")
    expect(page.locator("#fault")).to_contain_text("rejected on purpose")
    assert phase(page) == "your-turn"

    # The table can no longer be drawn, and the exception skips Python's `except`.
    page.evaluate("""() => {
        const { morph } = glue;
        glue.morph = (id, markup) => {
            if (markup.includes('id="table"')) throw new Error("thrown on purpose");
            morph(id, markup);
        };
        window.mend = () => { glue.morph = morph };
    }""")
    page.click("#more")
    wait_for(page, "menu")
    expect(page.locator("#fault")).to_contain_text("thrown on purpose")
    page.evaluate("mend()")
    page.click("#continue")
    wait_for(page, "your-turn")
    assert tiles(page, "#hand") == hand
    assert play_round(page) == "round-over"


TAP_UNANSWERED = """() => {
  const { morph } = glue;
  window.drawn = 0;
  glue.morph = (...given) => ((drawn += 1), morph(...given));
  launch.send = () => {};
  document.querySelector("#hand [data-playable]").click();
  return [drawn, document.body.dataset.phase];
}"""


def test_the_wait_for_a_move_is_drawn_only_if_no_answer_comes(page, site):
    start(page, site, "preset=block-61&seats=human,gentle&seed=waiting&pace=instant")
    assert not tiles(page, "#board"), "a lead, which takes one tap"
    expect(page.locator("#hand.marked")).to_be_visible()
    assert page.evaluate(TAP_UNANSWERED) == [0, "waiting"]
    expect(page.locator("#hand.marked")).to_have_count(0)
