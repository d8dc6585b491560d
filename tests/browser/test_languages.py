"""Every screen in the pseudo-locale, and choosing a language."""

import json

import pytest
from playwright.sync_api import expect

from driver import PHONE, play_match, play_round, start, take_turn, tiles, wait_for
from hosting import not_found
from pseudo import SPANISH, Proofreader
from staging import choices, find, stage


def test_no_text_bypasses_the_catalogues_and_no_spanish_is_clipped(open_context, site):
    context = open_context(**PHONE, **SPANISH, reduced_motion="reduce")
    reader, page = Proofreader(context, typed=["xx", "preset", "seats"]), context.new_page()

    def read(screen):
        reader.read(page, screen)

    def read_dialog(screen):
        expect(page.locator("dialog[open]")).to_be_visible()
        read(screen)
        page.keyboard.press("Escape")

    def read_more():
        page.click("#more")
        items = page.locator("dialog .list > button")
        count = items.count()
        read_dialog("more")
        for place in range(count):
            page.click("#more")
            items.nth(place).click()
            read(f"more, item {place} of {count}")
            page.keyboard.press("Escape")

    def under_way(match):
        return match.turn == 0 and match.round.chain.length > 8 and choices(match)

    page.goto(site)
    expect(page.locator("#easy-to-see")).to_be_visible()
    read("first visit")
    match = find("all-fives", 4, under_way, {"target": 100, "partners": True})
    stage(page, site, match, ["human", "human", "casual", "casual"], passes=True, odds=True)
    read("covered")
    page.click("#continue")
    page.click(f'#hand [data-tile="{next(iter(choices(match)))}"]')
    read("picking an end")
    for key in "ehs":
        page.keyboard.press(key)
    page.click("#hint")
    expect(page.locator("#hand .hinted")).to_be_visible()
    read("hint")
    page.click("#boneyard")
    expect(page.locator(".refusal")).to_be_visible()
    read("refusal")
    page.click("#odds")
    expect(page.locator("#odds-grid")).to_be_visible()
    read_dialog("odds")
    read_more()
    assert play_round(page) == "round-over"
    read("round over")
    page.click("#check-deal")
    read_dialog("the deal")
    page.click("#ask-partner")
    expect(page.locator("#motives")).to_be_visible()
    read_dialog("a partner's reasons")
    play_match(page)
    read("match over")
    page.click("#review")
    expect(page.locator("#match-summary")).to_be_visible()
    read("review")
    page.click("#step-first")
    read("review, at the deal")
    page.click("#back")
    page.click("#to-menu")
    read("menu")
    for game in ("draw", "all-fives", "dominican", "jamaican"):
        page.click("#game-" + game)
        page.click("#open-house-rules")
        page.click("#open-seats")
        if game == "jamaican":
            page.click("#against-human")
            page.select_option("#rule-tally", "points")
            expect(page.locator("#usual")).to_be_visible()
        read("set-up, " + game)
        page.click("#back")
    page.click("#open-puzzles")
    read("puzzles")
    page.click("#daily-puzzle")
    wait_for(page, "your-turn")
    read("a puzzle")
    page.click("#to-menu")
    page.click("#back")
    page.click("#open-past")
    read("progress")
    page.click("#back")
    page.click("#open-settings")
    read_dialog("settings")
    page.click("#open-learn")
    for place, topic in enumerate(page.locator(".topic button").all()):
        if topic.get_attribute("aria-expanded") == "false":
            topic.click()
        read(f"lesson {place}")
    page.evaluate("location.hash = 'preset=xx'")
    expect(page.locator(".notice")).to_be_visible()
    read("bad link")
    page.evaluate("launch.send = () => {}; location.hash = 'preset=draw&seats=human,casual'")
    wait_for(page, "waiting")
    read("dealing")
    assert reader.faults == {}
    page.evaluate("document.querySelector('#dealing button').ariaLabel = 'Raw'")
    read("a label that was never marked")
    assert list(reader.faults.values()) == [["Raw"]]


def test_the_language_follows_the_browser_and_changes_in_mid_match_offline(open_context, host):
    page = open_context(**SPANISH, service_workers="allow").new_page()
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    start(page, host.url, "preset=block&seats=human,eager&seed=abc&pace=instant")
    take_turn(page)
    wait_for(page, "your-turn")
    html, status, hand = page.locator("html"), page.locator("#status"), tiles(page, "#hand")
    expect(html).to_have_attribute("lang", "es")
    expect(status).to_contain_text("Pepa jugó")
    assert [name for name in asked if name.startswith("words-")] == ["words-es.json"]
    manifest = page.request.get(host.url + page.get_attribute("link[rel=manifest]", "href")).json()
    assert (manifest["lang"], manifest["description"][:7]) == ("es", "Dominó.")

    expect(page.locator("body")).to_have_attribute("data-offline", "ready")
    host.down = True
    page.keyboard.press("h")
    expect(status).to_contain_text("Tienes")
    page.click("#more")
    page.get_by_role("button", name="Ajustes").click()
    page.get_by_role("button", name="English").click()
    expect(page.locator("#dialog-title")).to_have_text("Settings")
    page.keyboard.press("Escape")
    expect(html).to_have_attribute("lang", "en")
    expect(status).to_contain_text("Pepa played")
    assert (wait_for(page, "your-turn"), tiles(page, "#hand")) == ("your-turn", hand)

    page.reload()
    wait_for(page, "menu", "your-turn")
    expect(html).to_have_attribute("lang", "en")
    if page.locator("#to-menu").count():
        page.click("#to-menu")
    page.click("#open-settings")
    with page.expect_download() as download:
        page.click("#export")
    backup = download.value.path()
    assert json.loads(backup.read_bytes())["documents"]["settings"]["language"] == "en"
    page.click("#erase")
    page.click("#confirm")
    expect(page.locator(".notice")).to_contain_text("Se borraron")
    page.click("#open-settings")
    page.set_input_files("#import", backup)
    page.click("#confirm")
    expect(page.locator(".notice")).to_contain_text("Imported.")


@pytest.mark.allow_errors("404", "ERR_CACHE_MISS")  # the retry looks in the HTTP cache
def test_a_catalogue_that_will_not_load_is_reported_in_the_language_in_use(open_context, host):
    page = open_context(**SPANISH).new_page()
    host.faults = {"words-es.json": not_found}
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("No se pudo cargar el juego")
    host.faults = {"words-en.json": not_found}
    page.get_by_role("button", name="Intentar de nuevo").click()
    page.click("#open-settings")
    page.get_by_role("button", name="English").click()
    expect(page.locator("#remark")).to_contain_text("No se pudo cargar ese idioma")
    expect(page.locator("html")).to_have_attribute("lang", "es")
