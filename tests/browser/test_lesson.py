"""A first visit: the lesson before the engine has come, then another with no connection."""

from playwright.sync_api import expect

from driver import AT_REST, AXE, PHONE, scores, tiles, wait_for
from pseudo import CLIPPED, SPANISH


def test_the_first_lesson_needs_no_engine_and_the_others_no_connection(
    open_context, host, axe_source
):
    context = open_context(**PHONE, **SPANISH, reduced_motion="reduce", service_workers="allow")
    page, held = context.new_page(), []
    context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    words, onward = page.locator("#coach-words"), page.locator("#continue")

    def audit():
        page.evaluate(axe_source)
        assert page.evaluate(AXE) + page.evaluate(CLIPPED) == []

    page.goto(host.url)
    page.click("#open-lesson")
    page.go_back()
    page.click("#open-lesson")
    expect(page.locator("#download progress")).to_be_visible()
    page.click("#hand button:not([data-playable])")
    expect(page.locator("#status")).to_contain_text("Esa no.")
    audit()
    page.click("#hand [data-playable]")
    expect(onward).to_be_focused()
    sentence = words.inner_text()
    expect(page.locator("#said")).to_contain_text(sentence)
    page.set_viewport_size({"width": 640, "height": 360})
    held.clear()
    page.reload()
    expect(words).to_have_text(sentence)
    assert tiles(page, "#board") == ["6-6", "6-3"]
    expect(page.locator("#hand")).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size(PHONE["viewport"])

    while page.locator("#skip-lesson").count():
        control = page.locator("#continue, button.hinted").first
        expect(control).to_be_enabled()
        control.press("Enter")
    expect(onward).to_be_in_viewport()
    audit()
    assert scores(page) == [6, 0]
    assert page.evaluate("Object.keys(localStorage)") == ["doublesix:settings"]  # the menu's
    assert page.get_attribute("body", "data-engine") is None
    onward.click()
    held[-1].continue_()
    context.unroute("**/pyodide.asm.wasm")
    wait_for(page, *AT_REST)

    expect(page.locator("body")).to_have_attribute("data-offline", "ready")
    host.down = True
    page.click("#to-menu")
    page.click("#open-learn")
    page.click("#learn-matador")
    page.click('[data-lesson="matador"]')
    expect(words).to_contain_text("suman siete")
