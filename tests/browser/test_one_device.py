"""Several people at one device."""

import re

from playwright.sync_api import expect

from doublesix.moves import DRAW
from driver import PHONE, play_match, take_turn, wait_for
from staging import find, moves_by_tile, record_line, saved_match, stage


def test_a_hand_and_all_that_tells_of_it_leaves_the_page_between_turns(open_context, site):
    def draws_then_plays(match):
        if match.turn != 0 or match.legal_moves() != [DRAW] or len(match.round.boneyard) < 3:
            return False
        after = match.play(DRAW)
        return after.legal_moves() == [DRAW] and moves_by_tile(after.play(DRAW))

    match = find("draw", 2, draws_then_plays)
    page = open_context(**PHONE).new_page()
    assert stage(page, site, match, ["human", "human"], odds=True, passes=True) == "covered"
    page.tap("#continue")
    for drawn in match.round.boneyard[:2]:
        page.tap('[data-move="draw"]')
        expect(page.locator("#said")).to_contain_text(f"drew {drawn}")
    page.tap("#hint")
    page.tap(".end.hinted")
    wait_for(page, "covered")

    def secrets_on_the_page():
        text = re.sub(r' d="[^"]*"|<div hidden.*?</div>', "", page.inner_html("body"), flags=re.S)
        hands = saved_match(page).round.hands
        return [str(tile) for hand in hands for tile in hand if str(tile) in text]

    page.tap("#more")
    page.get_by_role("button", name="Moves so far").tap()
    expect(page.locator(".log")).to_contain_text("Player 1 drew a tile")
    expect(page.locator("#hand, #odds")).to_have_count(0)
    assert not secrets_on_the_page()
    page.get_by_role("button", name="Close").tap()
    page.tap("#continue")
    wait_for(page, "your-turn")
    assert secrets_on_the_page() == [str(tile) for tile in saved_match(page).round.hands[1]]

    page.reload()
    page.tap("#continue")
    wait_for(page, "covered")
    assert not secrets_on_the_page()


def test_either_of_two_people_can_resign(page, site):
    stage(page, site, find("block", 2, lambda m: len(m.round.history) == 4), ["human", "human"])
    page.click("#more")
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Player 1 resigns").click()
    expect(page.locator("#ending h2")).to_have_text("Player 1 resigned")


def test_names_stay_text_and_the_match_has_no_winner_in_the_record(page, site):
    names = ["<i>Zoë</i> 😀", 'سلمى & "Bo"']
    page.goto(site)
    page.click("#game-block")
    page.click("#against-human")
    for seat, name in enumerate(names):
        page.fill(f"#name-{seat}", name)
    page.click("#open-house-rules")
    page.fill("#target", "1")
    page.select_option("#rule-hand", "2")
    page.click("#play")
    while wait_for(page, "covered", "round-over", "match-over") != "covered":
        page.click("#continue, #rematch")
    page.reload()
    page.click("#continue")
    for seat, name in enumerate(names):
        expect(page.locator(f"#seat-{seat} .name")).to_contain_text(name)
    page.click("#continue")
    wait_for(page, "your-turn")
    take_turn(page)
    play_match(page)
    line = record_line(page)
    assert (line["played"], line["won"], line["lost"]) == (1, 0, 0)
