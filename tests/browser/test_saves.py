"""A match is never lost: saves, their faults, and moving to another device."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import doublesix
from driver import play_match, play_round, scores, start, take_turn, tiles, wait_for
from staging import (
    PREFIX,
    find,
    moves_by_tile,
    open_with,
    record_line,
    save_of,
    saved_match,
    stage,
    storage,
    stored,
)

LINK = "preset=draw&seats=human,casual&seed=abc&pace=instant"
RELEASED = Path(__file__).parents[1] / "released"
BACKUP = RELEASED / "backup-1.json"
NEVER_AHEAD_OF_THE_SAVE = """window.ahead = 0;
new MutationObserver(() => {
    const laid = document.querySelectorAll("#board [data-tile]").length;
    if (!laid) return;
    const record = JSON.parse(JSON.parse(localStorage["doublesix:save:match"]).record);
    if (laid > record.rounds.at(-1).moves.filter(move => /^\\d/.test(move)).length) ahead += 1;
}).observe(document, {subtree: true, childList: true})"""
FILL = """for (let size = 2 ** 23, filler = ""; size; size >>= 1) {
    try { localStorage.neighbour = filler + "x".repeat(size); filler += "x".repeat(size) } catch {}
}"""


def table_of(page):
    return tiles(page, "#board"), sorted(tiles(page, "#hand")), scores(page)


def resume(page, phase="your-turn"):
    page.click("#continue")
    wait_for(page, phase)


def test_each_move_is_saved_before_it_is_shown_and_waits_on_return(page, site):
    page.add_init_script(NEVER_AHEAD_OF_THE_SAVE)
    start(page, site, LINK)
    for _ in range(3):
        take_turn(page)
        wait_for(page, "your-turn")
    before = table_of(page)
    page.reload()
    resume(page)
    assert table_of(page) == before
    play_round(page)
    before = table_of(page)
    assert page.evaluate("ahead") == 0
    page.reload()
    resume(page, "round-over")
    assert table_of(page) == before
    assert stored(page, "results") is None
    assert all(key.startswith(PREFIX) for key in storage(page))


def test_a_bad_save_is_set_aside_and_the_menu_says_so(page, site):
    good = save_of(doublesix.new_match("draw", 2, "abc"), ["human", "casual"])
    illegal = good | {"record": good["record"].replace('"moves":[]', '"moves":["pass"]')}
    for text, cause in (
        (json.dumps(good)[:-9], "damaged"),
        (json.dumps(illegal), "round 1, move 1 (pass)"),
    ):
        open_with(page, site, {"save:match": text})
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page.locator("#continue")).to_have_count(0)
        assert text in [kept for key, kept in storage(page).items() if "aside" in key]
        assert stored(page, "save:match") is None


@pytest.mark.parametrize(
    "fault",
    [
        "window.__defineGetter__('localStorage', () => { throw new DOMException('refused') })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["refused", "full"],
)
def test_without_storage_play_goes_on_and_says_that_it_cannot_save(page, site, fault):
    page.add_init_script(fault)
    start(page, site, LINK + "&target=1")
    expect(page.get_by_role("alert")).to_contain_text("cannot save")
    play_match(page)


@pytest.mark.parametrize("told", [True, False], ids=["told at once", "frozen meanwhile"])
def test_two_tabs_never_overwrite_each_other_or_count_a_result_twice(context, site, told):
    def one_tap_from_winning(match):
        last = match.turn == 0 and len(match.round.hands[0]) == len(match.legal_moves()) == 1
        return last and moves_by_tile(match) and match.play(match.legal_moves()[0]).winner == 0

    first, second = context.new_page(), context.new_page()
    stage(first, site, find("block", 2, one_tap_from_winning, {"target": 5}), ["human", "eager"])
    if not told:
        second.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    second.goto(site)
    resume(second)
    take_turn(first)
    wait_for(first, "match-over")
    first.click("#rematch")
    wait_for(first, "your-turn")
    rematch = stored(first, "save:match")
    if not told:
        take_turn(second)
    expect(second.get_by_role("alert")).to_contain_text("another tab")
    assert stored(second, "save:match") == rematch
    assert (record_line(second)["played"], record_line(second)["won"]) == (1, 1)
    resume(second)
    assert table_of(second) == table_of(first)


def test_a_worker_that_dies_is_restarted_from_the_record(page, site):
    start(page, site, LINK)
    take_turn(page)
    wait_for(page, "your-turn")
    before = saved_match(page)
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(() => close()); null")
        take_turn(page)
    wait_for(page, "your-turn")
    assert saved_match(page) == before
    assert play_round(page) == "round-over"


def records_in(backup):
    return {name: document.get("record") for name, document in backup["documents"].items()}


def choose_backup(page, content):
    page.set_input_files(
        "#import", {"name": "b.json", "mimeType": "application/json", "buffer": content}
    )


def test_a_backup_of_format_1_opens_whole_and_moves_to_another_device(page, site):
    backup = json.loads(BACKUP.read_bytes())
    page.goto(site)
    page.evaluate("localStorage.neighbour = 'mine'")
    page.click("#open-settings")
    choose_backup(page, json.dumps(backup, indent=1).replace("\n", "\r\n").encode("utf-16"))
    page.click("#confirm")
    expect(page.get_by_role("alert")).to_contain_text("Imported")
    expect(page.locator("body")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".waiting")).to_have_count(2)
    page.click("#open-setup")
    expect(page.locator("#name-0")).to_have_value("Zoë 😀")
    page.click("#back")
    page.click("#open-past")
    expect(page.locator("#tables summary")).to_contain_text("Played 1")
    expect(page.locator("#history li")).to_have_count(
        sum("past:" in name for name in backup["documents"])
    )
    page.go_back()

    page.click("#open-settings")
    with page.expect_download() as download:
        page.click("#export")
    assert records_in(json.loads(download.value.path().read_bytes())) == records_in(backup)
    page.keyboard.press("Escape")
    resume(page)
    record = json.loads(backup["documents"]["save:match"]["record"])
    assert sorted(tiles(page, "#hand")) == sorted(map(str, doublesix.replay(record).round.hands[0]))

    page.click("#more")
    page.get_by_role("button", name="Settings").click()
    page.evaluate("(now => { performance.now = () => now })(performance.now())")
    page.click("#erase")
    assert len(storage(page)) > 1
    page.evaluate("delete performance.now; dispatchEvent(new Event('resize'))")
    page.click("#confirm")
    wait_for(page, "menu")
    assert storage(page) == {"neighbour": "mine"}


def test_a_released_browser_resumes_its_match_and_saves_it_in_full_storage(open_context, site):
    held = json.loads((RELEASED / "local-storage.json").read_bytes())
    page = open_context(
        viewport={"width": 360, "height": 640}, timezone_id="Pacific/Honolulu", locale="en-US"
    ).new_page()
    open_with(page, site, {key.removeprefix(PREFIX): text for key, text in held.items()})
    expect(page.locator("body")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".waiting")).to_have_count(2)
    expect(page.locator("#open-day")).to_contain_text("In progress")
    page.click("#open-past")
    expect(page.locator("#history .result b")).to_have_text(
        ["Unfinished", "Won", "You resigned", "Won"]
    )
    expect(page.locator("#history h3 small")).to_have_text(["Dec 25, 2026"] * 4)  # the 26th in UTC
    delete = page.get_by_role("button", name="Delete", exact=True).last
    delete.press("Enter")
    expect(page.locator("#confirm")).to_be_in_viewport()
    expect(delete).to_be_focused()
    page.get_by_role("button", name="Review").last.click()
    expect(page.locator("#review-screen")).to_be_visible()
    page.go_back()
    expect(page.locator("#history li").last).to_be_in_viewport()
    page.go_back()
    resume(page)
    laid, hand = ["3-2", "4-2", "6-3", "6-0", "4-0"], ["1-0", "1-1", "3-3", "5-0", "5-5"]
    assert table_of(page) == (laid, hand, [25, 60])
    assert held.keys() <= storage(page).keys()

    page.evaluate(FILL)
    take_turn(page)
    wait_for(page, "your-turn")
    assert held.keys() <= storage(page).keys()
    assert saved_match(page).round.chain.length == len(tiles(page, "#board")) > len(laid)


def test_a_large_backup_goes_in_and_out_and_a_bad_one_changes_nothing(page, site):
    backup = json.loads(BACKUP.read_bytes())
    name = min(backup["documents"])
    past = backup["documents"][name]
    # More than MicroPython's first heap, and text that is cut between the halves of an emoji.
    past["record"] += " " * 1_500_000
    # More pieces than MicroPython's stack takes as arguments.
    short = past | {"record": ""}
    backup["documents"] |= {f"past:2020-01-01:{number}": short for number in range(1200)}
    backup["aside"] = {"aside:results:2026": 'é"\n' + "😀" * 60_000}
    open_with(page, site, {"settings": backup["documents"]["settings"]})
    before = storage(page)
    page.click("#open-settings")
    expect(page.locator("#data-safety")).to_contain_text("seven days")
    for text, cause in (
        (BACKUP.read_text(encoding="utf-8")[:-40], "not complete JSON"),
        (past["record"], "import it under History"),
        ("[" * 5000 + "]" * 5000, "not complete JSON"),
    ):
        choose_backup(page, text.encode())
        expect(page.locator("#remark")).to_contain_text(cause)
        assert storage(page) == before
    choose_backup(page, json.dumps(backup).encode())
    page.click("#confirm")
    page.click("#open-settings")
    with page.expect_download() as download:
        page.click("#export")
    exported = json.loads(download.value.path().read_bytes())
    assert (records_in(exported), exported["aside"]) == (records_in(backup), backup["aside"])
