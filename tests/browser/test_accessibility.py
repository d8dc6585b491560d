"""Play with no pointer, and as a screen reader gives it. The walk runs axe-core on every screen."""

from playwright.sync_api import expect

from driver import AT_REST, play_round, start, take_turn, tiles, wait_for
from staging import open_with, saved_match, settings_with

HEAR = """window.heard = [];
new MutationObserver(() => heard.push(said.textContent)).observe(said, {childList: true})"""


class ScreenReader:
    """A stand-in. As a real one does, it reads the accessibility tree and not the document."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)

    def _nodes(self, having):
        tree = self._devtools.send("Accessibility.getFullAXTree")["nodes"]
        self._by_id = {node["nodeId"]: node for node in tree}
        return [
            node
            for node in tree
            if not node["ignored"]
            and having in [(one["name"], one["value"].get("value")) for one in node["properties"]]
        ]

    def _text(self, node):
        if node.get("role", {}).get("value") == "StaticText":
            return node["name"]["value"]
        return "".join(self._text(self._by_id[child]) for child in node["childIds"])

    def focus(self):
        node = self._nodes(("focused", True))[-1]
        return node["role"]["value"], node["name"]["value"]

    def announcement(self):
        return "".join(map(self._text, self._nodes(("live", "polite"))))


def test_a_screen_reader_follows_the_focus_and_hears_moves_behind_a_dialog(page, site):
    start(page, site, "preset=block&seats=human,eager&seed=abc&pace=slow")
    reader = ScreenReader(page)
    take_turn(page)
    page.keyboard.press("l")
    assert reader.focus() == ("heading", "Moves so far")
    wait_for(page, "your-turn")
    expect(page.locator("#said")).to_contain_text("Pepa")
    assert "Pepa" in reader.announcement()

    page.evaluate("location.hash = 'drill=count&preset=dominican&seed=abc'")
    expect(page.locator("#question")).to_be_visible()
    assert reader.announcement().endswith("are still out?")
    page.keyboard.press("7")
    assert "7 in the set" in reader.announcement()
    assert reader.focus() == ("button", "Next")


def test_a_match_by_keyboard_alone_with_every_move_announced(page, site):
    start(page, site, "preset=draw&seats=human,eager&seed=keys&pace=instant&target=1")
    page.evaluate(HEAR)
    said, focused = page.locator("#said"), page.locator(":focus")
    already = len(saved_match(page).round.history)
    page.keyboard.press("h")
    expect(said).to_contain_text(", ".join(tiles(page, "#hand")[:-1]))
    page.keyboard.press("s")
    expect(said).to_contain_text("You: 0 · Pepa (Eager): 0")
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
