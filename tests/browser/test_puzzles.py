"""A puzzle by keyboard, in Spanish, on a phone: with a wrong try, a reload and Back."""

import json

from playwright.sync_api import expect

from doublesix_ai.puzzles import series
from driver import AXE, PHONE, tiles, wait_for
from minimax import margins
from pseudo import CLIPPED, SPANISH

FAST = {"format": 1, "pace": "fast", "quick": True}  # "quick" must not pick the end here


def test_a_puzzle_is_tried_refuted_and_solved(open_context, site, axe_source):
    page = open_context(**PHONE, **SPANISH, reduced_motion="reduce").new_page()
    page.add_init_script(f"localStorage['doublesix:settings'] ??= '{json.dumps(FAST)}'")
    card, onward = page.locator("#coach"), page.locator("#continue")
    match, _ = series.read(series.lines(series.SERIES)[0])
    values = margins(match.round)

    def audit():
        page.evaluate(axe_source)
        assert page.evaluate(AXE) + page.evaluate(CLIPPED) == []

    def press(selector):
        expect(page.locator(selector).first).to_be_enabled()
        page.locator(selector).first.press("Enter")

    def play(move):
        high, low = sorted(move.split()[0].split("-"), reverse=True)
        laid = page.locator(f'#board [data-tile="{high}-{low}"]')
        end = page.locator(f'[data-move="{move}"]')
        press(f'#hand [data-tile="{high}-{low}"]')
        expect(laid.or_(end).first).to_be_visible()
        if end.count():
            press(f'[data-move="{move}"]')

    page.goto(site)
    press("#open-puzzles")
    page.locator(".segments button").first.click()
    audit()
    press("#puzzle-1")
    wait_for(page, "your-turn")
    audit()
    play(min(values, key=values.get))
    expect(card).to_have_attribute("data-puzzle", "wrong")
    wait_for(page, "match-over")
    expect(page.locator("#ending:not(.won)")).to_be_visible()  # though the round is won, by less
    audit()
    press("#continue")
    wait_for(page, "your-turn")
    play(max(values, key=values.get))
    expect(card).to_contain_text("Vas bien")
    wait_for(page, "your-turn", "match-over")
    laid = tiles(page, "#board")
    page.reload()
    wait_for(page, "your-turn", "match-over")
    assert tiles(page, "#board") == laid
    while not onward.count():
        press("#show-move")
        press("#hand .hinted, [data-move=pass]")
        if page.locator("button.end.hinted").count():
            press("button.end.hinted")
        wait_for(page, "your-turn", "match-over")
    expect(card).to_have_attribute("data-puzzle", "solved")
    page.go_back()
    expect(page.locator("#next-puzzle")).to_have_text("Resolver el problema 2")
    page.go_back()
    expect(page.locator("#menu")).to_be_visible()
