"""A round's ending as only a browser can show it: in motion, and at twice the size."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from driver import AXE, PHONE, scores, wait_for
from endings import earned, first
from staging import stage

WATCH = """window.seen = [];
new MutationObserver(() => {
    const ours = document.querySelector('[data-side="0"]');
    const stage = window["last-word"] ? "falling" : window.ending?.dataset.stage;
    seen.push([stage ?? "", +ours.dataset.score, parseInt(ours.textContent)]);
}).observe(table, {subtree: true, childList: true, characterData: true, attributes: true})"""
CLIPPED = """[...document.querySelectorAll("#sum li, #sum li > *, .side > *")]
    .filter(part => part.innerText)
    .filter(part => part.scrollWidth > part.clientWidth + 1 || part.clientHeight < 16)
    .map(part => part.outerHTML.slice(0, 80))"""


def test_a_capicua_wins_the_match(open_context, site, axe_source):
    def winning(played):
        return earned(played) == ["capicua"] and played.award.out == 0

    match = first("dominican", 4, winning, {"target": 30})
    last = list(match.round.positions())[-2]
    page = open_context(**PHONE).new_page()
    stage(page, site, replace(match, round=last), ["human", *["casual"] * 3], "fast", quick=True)
    page.evaluate(WATCH)
    page.tap("#hand [data-playable]")
    wait_for(page, "match-over")
    assert scores(page) == match.scores
    expect(page.locator("#ending h2")).to_have_text(
        "Your side won the match, {} to {}".format(*match.scores)
    )
    expect(page.locator("#ending")).not_to_have_attribute("data-stage", re.compile("."))
    seen = [one for one in page.evaluate("seen") if one[0]]
    stages = list(dict.fromkeys(stage for stage, _, _ in seen))
    assert stages == ["falling", "turning", "counting", "cheering"]
    assert {hook for _, hook, _ in seen} == {match.scores[0]}
    assert (seen[0][2], seen[-1][2]) == (last.scores[0], match.scores[0])
    expect(page.locator("#sum .line")).to_have_text("Capicúa +25")

    page.evaluate(axe_source)
    assert page.evaluate(AXE) == []
    page.tap("#ask-partner")
    expect(page.locator("#motives li").first).to_be_visible()
    assert page.evaluate(AXE) == []
    page.keyboard.press("Escape")

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(CLIPPED) == []
    page.locator("#sum .total").scroll_into_view_if_needed()
    expect(page.locator("#sum .total")).to_be_in_viewport(ratio=1)
    expect(page.locator("#rematch")).to_be_in_viewport(ratio=1)
