"""Whole matches, from links and from the menu."""

import json

import pytest
from playwright.sync_api import expect

import doublesix
from driver import PHONE, phase, play_match, play_round, scores, start, take_turn, tiles, wait_for
from staging import PREFIX, record_line, saved_match, storage, stored

WATCH_PHASES = """window.phases = [];
new MutationObserver(() => phases.push(document.body.dataset.phase))
    .observe(document, {subtree: true, attributeFilter: ["data-phase"]})"""


def last_match(page):
    kept = max(key for key in storage(page) if key.startswith(PREFIX + "past:"))
    return doublesix.replay(json.loads(json.loads(storage(page)[kept])["record"]))


def test_a_match_of_each_game_one_after_another(page, site):
    """One page throughout, so that anything left over from the last table would show."""
    page.add_init_script(WATCH_PHASES)
    for link in (
        "preset=block&seats=human,gentle&target=20",
        "preset=partners&seats=eager,human,casual,gentle&target=20",
        "preset=draw&seats=casual,human,steady&target=20",
        "preset=all-fives&seats=human,casual&target=40",
        "preset=matador&seats=human,eager&target=20",
        "preset=draw-61&seats=human,gentle,gentle,eager&target=9&hand=4&reserve=5&lead=highest",
        "preset=block-61&seats=human,casual&target=9&subtract=false",
    ):
        page.goto(f"{site}#{link}&seed=abc&pace=instant")
        wait_for(page, "your-turn")
        assert page.url == site
        play_match(page)
        match = last_match(page)
        assert f"preset={match.preset}&" in link
        assert match.winner is not None
        assert scores(page) == match.scores
        laid = [str(step.move.tile) for step in match.round.history if step.move.kind == "play"]
        assert tiles(page, "#board") == laid == tiles(page, "body")
        expect(page.locator(".seat")).to_have_count(match.rules.seats - 1)  # one's own has the sum
    assert "menu" not in page.evaluate("phases")
    assert [line["won"] + line["lost"] for line in stored(page, "results")["tables"].values()] == [
        0
    ] * 7


def test_a_first_visit_is_one_tap_from_a_game_and_the_menu_remembers(open_context, site):
    page = open_context(**PHONE).new_page()
    page.goto(site)
    expect(page.locator("#play")).to_be_in_viewport(ratio=1)
    card = page.locator("#game-cuban")
    card.scroll_into_view_if_needed()
    expect(card.locator("img")).to_have_js_property("complete", True)
    assert card.locator("img").evaluate("image => image.naturalWidth")
    card.press("Enter")
    expect(page.locator("#setup h1")).to_be_focused()
    page.go_back()
    expect(card).to_be_focused()
    expect(card).to_be_in_viewport()
    page.tap("#play")
    wait_for(page, "your-turn")
    assert sorted(tiles(page, "#hand")) == sorted(map(str, saved_match(page).round.hands[0]))
    assert len(saved_match(page).seed) == 32

    page.tap("#to-menu")
    page.tap("#game-block")
    page.get_by_role("button", name="To 61").tap()
    page.get_by_role("button", name="3", exact=True).tap()
    page.tap("#open-seats")
    page.select_option("#level-2", "eager")
    page.tap("#open-house-rules")
    page.fill("#target", "15")
    page.select_option("#rule-hand", "9")
    expect(page.locator('#rule-reserve option[value="4"]')).to_have_count(0)  # one tile is left
    assert saved_match(page).preset == "draw"

    page.reload()
    page.tap("#game-block")
    expect(page.locator("#target")).to_have_value("15")
    page.tap("#open-house-rules")
    page.select_option("#rule-reserve", "0")
    page.tap("#play")
    wait_for(page, "your-turn")
    rules = saved_match(page).rules
    assert (rules.seats, rules.hand, rules.reserve, rules.target, rules.subtract) == (
        3,
        9,
        0,
        15,
        True,
    )
    page.tap("#more")
    page.get_by_role("button", name="Rules at this table").tap()
    expect(page.locator("dialog")).to_contain_text("3 players, with 9 tiles each")


def test_a_bad_link_opens_the_menu_and_says_why(page, site):
    for link, cause in (
        ("preset=<img src=x>x&seats=human,casual", "“<img src=x>x” is not a known preset"),
        ("preset=draw&seats=human,casual&target=lots", "target must be a whole number"),
        ("%E0%A4%A", "not a known field"),
    ):
        page.goto(f"{site}#{link}")
        expect(page.get_by_role("alert")).to_contain_text(cause)
        assert phase(page) == "menu"


def test_a_reload_before_the_engine_is_up_keeps_the_link(page, context, site):
    held = []  # and never answered
    context.route("**/pyodide.asm.wasm", lambda route: held.append(route), times=1)
    page.goto(f"{site}#preset=matador&seats=human,eager&seed=friend&pace=instant")
    wait_for(page, "waiting")
    for _ in range(600):  # the engine is asked for only after the page is up
        if held:
            break
        page.wait_for_timeout(100)
    assert held
    assert (page.url, storage(page)) == (site, {})
    page.reload()
    wait_for(page, "your-turn")
    assert saved_match(page).seed == "friend"
    page.reload()
    wait_for(page, "menu")
    expect(page.locator("dialog[open]")).to_have_count(0)


@pytest.fixture
def rated(page, site):
    """A match that counts, with a move made."""
    start(page, site, "preset=block&seats=human,eager&pace=instant&hand=14&target=1000")
    take_turn(page)
    wait_for(page, "your-turn")
    return page


def resign(page):
    page.click("#more")
    page.get_by_role("button", name="Resign").click()
    warning = page.inner_text("dialog")
    page.click("#confirm")
    wait_for(page, "match-over")
    return warning


def test_resigning_or_replacing_is_a_loss_and_the_page_says_so_first(rated):
    page = rated
    assert "will count as a loss" in resign(page)
    page.click("#rematch")
    wait_for(page, "your-turn")
    take_turn(page)
    wait_for(page, "waiting", "your-turn")
    expect(page.locator("#take-back")).to_be_visible()
    before = stored(page, "save:match")["id"]

    page.evaluate("location.hash = 'preset=draw&seats=human,casual'")
    expect(page.locator("dialog")).to_contain_text("counts as a loss")
    page.click("#cancel")
    assert (stored(page, "save:match")["id"], record_line(page)["lost"]) == (before, 1)
    page.evaluate("location.hash = 'preset=draw&seats=human,casual'")
    page.click("#confirm")
    expect(page.locator("h1")).to_have_text("Draw")
    line = record_line(page)
    assert (line["played"], line["won"], line["lost"], line["streak"]) == (2, 0, 2, -2)


def test_a_take_back_makes_the_match_practice(rated):
    page = rated
    held = len(tiles(page, "#hand"))
    page.click("#take-back")
    page.click("#confirm")
    expect(page.locator("#hand [data-tile]")).to_have_count(held + 1)
    expect(page.locator("header")).to_contain_text("practice")
    play_round(page)
    page.click("#more")
    page.get_by_role("button", name="Score sheet").click()
    expect(page.locator("dialog tbody td")).to_have_text([str(score) for score in scores(page)])
    page.keyboard.press("Escape")
    assert "not count as a loss" in resign(page)
    assert (record_line(page)["played"], record_line(page)["lost"]) == (1, 0)
