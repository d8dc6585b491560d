"""The deal check, the review, and playing the same deal again."""

import json
import subprocess

from playwright.sync_api import expect

import doublesix
from doublesix_table.review import grade_round
from driver import play_match, play_round, scores, start, take_turn, tiles, wait_for
from staging import open_with, saved_match, settings_with, stored

LINK = "preset=block&seats=human,casual&seed=review&pace=instant"


def labels(page, selector):
    return page.eval_on_selector_all(f"{selector} [role=img]", "all => all.map(t => t.ariaLabel)")


def test_the_seal_is_shown_first_and_checked_afterwards(page, site):
    start(page, site, "preset=draw-61&seats=human,human&seed=example&pace=instant")
    seal = page.get_attribute("#seal", "data-seal")
    assert not tiles(page, "#board")
    play_round(page)
    page.click("#check-deal")
    expect(page.locator("#verdicts .pass")).to_have_count(3)
    deal = list(map(str, saved_match(page).round.deal))
    assert labels(page, "dialog .hands") == deal
    printed = subprocess.check_output(["sh", "-c", page.inner_text("#shell")], text=True)
    assert printed.split() == [seal, "-", *deal]


def test_a_round_is_reviewed_and_tried_again_apart_from_the_match(page, site):
    start(page, site, LINK)
    play_round(page)
    played, save = saved_match(page).round, stored(page, "save:match")
    decisions = list(filter(None, grade_round(played, 0, ["Player 1", "Casual"])))
    page.click("#review")
    expect(page.locator("#swing")).to_be_visible()
    expect(page.locator(".decisions .verdict")).to_have_class(
        [f"verdict {decision.verdict}" for decision in decisions]
    )
    decision = decisions[-1]
    page.locator(".decisions button").last.click()
    expect(page.locator("#step-card")).to_contain_text(decision.reason)
    position = list(played.positions())[decision.move - 1]
    assert len(tiles(page, "#board")) == position.chain.length
    assert set(labels(page, "#review-hands")) == {str(t) for hand in position.hands for t in hand}
    page.click("#face-up")
    assert set(labels(page, "#review-hands")) == set(map(str, position.hands[0]))

    page.click("#analyse-move")
    expect(page.locator("#analysis-values li").first).to_be_visible()
    assert len(tiles(page, "#board")) == position.chain.length
    page.go_back()

    page.click("#try-again")
    wait_for(page, "your-turn")
    assert saved_match(page, "try").round == position
    assert play_round(page) == "match-over"
    expect(page.locator(".epilogue")).to_contain_text("the first time")
    page.click("#back-to-review")
    expect(page.locator("#step-card")).to_contain_text(decision.reason)
    page.click(".swap")
    wait_for(page, "your-turn")
    assert set(tiles(page, "#hand")) == set(map(str, played.deal[7:14]))
    assert stored(page, "save:match") == save
    assert stored(page, "results") is None
    page.click("#to-menu")
    page.click("#continue-match")
    wait_for(page, "round-over")


def test_a_match_is_graded_kept_exported_and_shared(page, open_context, site):
    start(page, site, LINK + "&target=25")
    hand = tiles(page, "#hand")
    play_match(page)
    page.click("#share")
    link = page.inner_text("#share-link")
    page.keyboard.press("Escape")

    # Held back, so that the grading is sure to be still under way when it is stopped.
    page.evaluate("""window.send = launch.send;
        launch.send = text => { if (JSON.parse(text).type != "grade") send(text) }; null""")
    page.click("#review")
    page.click("#stop-grading")
    page.evaluate("launch.send = send; null")
    page.click("#grade")
    given_away = page.inner_text('#match-summary [data-figure="lost-points"]')
    expect(page.locator("#step-card h2")).to_have_text("Costliest move")
    expect(page.locator("#board [data-ghost]")).to_have_count(2)
    assert 1 <= page.locator(".slips li").count() <= 3
    page.click("#back")
    page.click("#to-menu")
    page.click("#open-past")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    exported = download.value.path().read_bytes()
    assert doublesix.replay(json.loads(exported)).winner is not None

    friend = open_context().new_page()
    start(friend, site, "preset=draw&seats=human,eager&pace=instant")
    own = stored(friend, "save:match")
    friend.goto(link)
    expect(friend.locator("h1")).to_have_text("Block")
    wait_for(friend, "your-turn")
    assert tiles(friend, "#hand") == hand
    assert (saved_match(friend, "apart").rules.target, stored(friend, "save:match")) == (25, own)

    friend.click("#to-menu")
    friend.click("#open-past")
    for content, outcome in (
        (exported.replace(b'"block"', b'"matador"'), "round 1, move"),
        (exported, "Imported"),
    ):
        friend.set_input_files(
            "#import-record", {"name": "m.json", "mimeType": "text/plain", "buffer": content}
        )
        expect(friend.locator("#notices")).to_contain_text(outcome)
    friend.get_by_role("button", name="Review").click()
    expect(friend.locator('#match-summary [data-figure="lost-points"]')).to_have_text(given_away)


def test_the_daily_deal_is_the_dates_and_is_scored_against_master(page, site):
    page.add_init_script("""Object.assign(Date.prototype,
        {getFullYear: () => 2027, getMonth: () => 0, getDate: () => 2})""")
    open_with(page, site, {"settings": settings_with(pace="fast", motion="off")})
    page.click("#open-day")
    wait_for(page, "your-turn")
    match = saved_match(page, "daily")
    assert (match.preset, match.seed) == ("draw", "daily-2027-01-02")
    take_turn(page)
    assert play_round(page) == "match-over"
    expect(page.locator("#ending")).to_contain_text("with the same tiles")
    results = stored(page, "results")
    assert results["days"]["2027-01-02"]["margin"] == scores(page)[0] - scores(page)[1]
    assert results["days"]["2027-01-02"]["par"] is not None
    assert results["tables"] == {}
