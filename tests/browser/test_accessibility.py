"""axe-core in every phase, and a whole match with no pointer."""

import pytest
from playwright.sync_api import expect

from driver import AT_REST, PHONE, play_match, play_round, start, take_turn, tiles, wait_for
from staging import choices, find, open_with, saved_match, settings_with, stage

AXE = """axe
    .run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]})
    .then(found => found.violations.map(v => v.id + v.nodes.map(n => n.html.slice(0, 120))))"""
HEAR = """window.heard = [];
new MutationObserver(() => heard.push(said.textContent)).observe(said, {childList: true})"""
LOOKS = {
    "light phone": PHONE | {"color_scheme": "light", "reduced_motion": "reduce"},
    "dark desk": {"color_scheme": "dark", "reduced_motion": "reduce"},
}


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing_in_any_phase(open_context, site, axe_source, look):
    page = open_context(**LOOKS[look]).new_page()
    found = {}

    def audit(name):
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe_source)
        if violations := page.evaluate(AXE):
            found[name] = violations
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name

    def audit_dialog(name):
        expect(page.locator("dialog[open]")).to_be_visible()
        audit(name)
        page.keyboard.press("Escape")

    match = find(
        "all-fives",
        3,
        lambda m: m.turn == 0 and m.round.chain.length > 5 and choices(m),
        {"target": 60},
    )
    stage(page, site, match, ["human", "human", "casual"], passes=True, odds=True)
    expect(page.locator("body")).to_have_attribute("data-theme", look.split()[0])
    expect(page.locator("body")).to_have_attribute("data-motion", "off")
    audit("covered")
    page.click("#continue")
    page.click(f'#hand [data-tile="{next(iter(choices(match)))}"]')
    audit("picking an end")
    page.click("#odds")
    expect(page.locator("#odds-grid")).to_be_visible()
    audit_dialog("odds")
    for name in ("Moves so far", "Arrange my hand", "Rules at this table", "Settings", "Resign"):
        page.click("#more")
        page.get_by_role("button", name=name).click()
        audit_dialog(name)
    page.keyboard.press("Escape")
    assert play_round(page) == "round-over"
    audit("round over")
    page.click("#check-deal")
    audit_dialog("the deal")
    page.click("#more")
    page.get_by_role("button", name="Score sheet").click()
    audit_dialog("score sheet")
    play_match(page)
    audit("match over")
    page.click("#review")
    expect(page.locator("#match-summary")).to_be_visible()
    audit("review")
    page.click("#back")
    page.click("#to-menu")
    audit("menu")
    page.click("#game-jamaican")
    page.click("#open-house-rules")
    page.click("#open-seats")
    page.fill("#target", "7")
    page.click("#play")
    expect(page.locator("#usual")).to_be_visible()
    audit("set-up")
    page.click("#back")
    page.click("#open-learn")
    audit("learn")
    page.click("#back")
    page.click("#open-past")
    audit("progress")
    page.evaluate("launch.send = () => {}; location.hash = 'preset=draw&seats=human,casual'")
    wait_for(page, "waiting")
    audit("waiting")
    assert found == {}


def test_a_match_by_keyboard_alone_with_every_move_announced(page, site):
    start(page, site, "preset=draw&seats=human,eager&seed=keys&pace=instant&target=1")
    page.evaluate(HEAR)
    said, focused = page.locator("#said"), page.locator(":focus")
    already = len(saved_match(page).round.history)
    page.keyboard.press("h")
    expect(said).to_contain_text(", ".join(tiles(page, "#hand")[:-1]))
    page.keyboard.press("s")
    expect(said).to_contain_text("You: 0 · Pepa: 0")
    first, second = tiles(page, "#hand")[:2]
    page.keyboard.press("Shift+ArrowRight")
    assert tiles(page, "#hand")[:2] == [second, first]

    while wait_for(page, *AT_REST) == "your-turn":
        match = saved_match(page)
        if match.round.chain.length:
            page.keyboard.press("e")
            expect(said).to_contain_text(
                "Ends: west {} and east {}".format(*(end.number for end in match.round.chain.ends))
            )
        if not page.locator("[data-playable]").count():
            page.keyboard.press("d")
            continue
        for _ in tiles(page, "#hand"):
            if focused.get_attribute("data-playable") is None:
                page.keyboard.press("ArrowRight")
        expect(focused).to_have_accessible_name(focused.get_attribute("data-tile") + ", playable")
        page.keyboard.press("Enter")
        if page.locator("#board [data-move]").count():
            page.keyboard.press("ArrowRight")
            assert focused.get_attribute("data-move")
            page.keyboard.press("Enter")

    heard = [line for line in page.evaluate("heard") if line.startswith(("You ", "Pepa "))]
    page.keyboard.press("l")
    assert (
        len([line for line in heard if "You hold" not in line])
        == page.locator(".log li").count() - already
    )
    assert "won the match" in heard[-1]
    page.keyboard.press("Escape")
    expect(page.locator("#rematch")).to_be_focused()


def test_sounds_play_unless_they_are_off(page, site):
    open_with(page, site, {"settings": settings_with()})
    page.evaluate("window.tones = 0; glue.tone = () => { tones += 1 }; null")
    start(page, site, "preset=block&seats=human,eager&seed=abc&pace=instant")
    take_turn(page)
    wait_for(page, "your-turn")
    page.click("#more")
    page.get_by_role("switch", name="Sound").click()
    page.keyboard.press("Escape")
    sounded = page.evaluate("tones")
    play_round(page)
    assert page.evaluate("tones") == sounded > 0
