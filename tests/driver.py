"""Plays the page as a person would, through its published hooks alone."""

from contextlib import contextmanager

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
AT_REST = ("your-turn", "covered", "round-over", "match-over")
AXE = "axe.run().then(found => found.violations.map(v => v.id + v.nodes.map(n => n.html)))"


def wait_for(page, *phases):
    """Waits for one of these phases, and returns it."""
    page.wait_for_selector(
        ",".join(f'body[data-phase="{one}"]' for one in phases), state="attached"
    )
    return phase(page)


def phase(page):
    return page.get_attribute("body", "data-phase")


def start(page, site, fragment):
    page.goto(f"{site}#{fragment}")
    return wait_for(page, *AT_REST)


@contextmanager
def stop_clock(page):
    """Makes any two taps a double tap, however busy the machine."""
    page.evaluate("(now => { performance.now = () => now })(performance.now())")
    yield
    page.evaluate("delete performance.now")


def tiles(page, where):
    return page.eval_on_selector_all(f"{where} [data-tile]", "all => all.map(t => t.dataset.tile)")


def scores(page):
    pairs = page.eval_on_selector_all(
        "[data-side]", "all => all.map(s => [+s.dataset.side, +s.dataset.score])"
    )
    return [score for _, score in sorted(pairs)]


def take_turn(page):
    """Makes one move: the first playable tile on the first end offered, or a draw or a pass."""
    playable = page.locator("#hand [data-playable]")
    if not playable.count():
        page.click('[data-move="draw"], [data-move="pass"]')
        return
    playable.first.click()
    ends = page.locator("#board [data-move]")
    if ends.count():
        ends.first.click()


def play_round(page):
    """Plays until the round is over. Returns "round-over" or "match-over"."""
    while (now := wait_for(page, *AT_REST)) not in ("round-over", "match-over"):
        if now == "covered":
            page.click("#continue")
        else:
            take_turn(page)
    return now


def play_match(page):
    while play_round(page) == "round-over":
        page.click("#continue")
    expect(page.locator("#ending")).to_be_visible()
