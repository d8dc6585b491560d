"""Choosing a language. The walk reads every screen in the pseudo-locale."""

import json

import pytest
from playwright.sync_api import expect

from driver import start, take_turn, tiles, wait_for
from hosting import not_found
from pseudo import SPANISH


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


def test_any_portuguese_browser_gets_brazilian_portuguese_and_no_other_words(open_context, host):
    page = open_context(locale="pt-PT").new_page()
    page.route("**/pyodide.asm.wasm", lambda route: None)  # the menu needs no engine
    page.goto(host.url)
    expect(page.locator("#open-learn")).to_have_text("Aprender")
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
    catalogues = [hit.path for hit in host.hits if "/words-" in hit.path]
    assert [path.rpartition("/")[2] for path in catalogues] == ["words-pt-BR.json"]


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
