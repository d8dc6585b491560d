"""What only a browser can show of the scorepad."""

from playwright.sync_api import expect

from driver import PHONE, scores, stop_clock, wait_for

WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
  document.documentElement.dataset.awake = "yes";
  return { released: false, release() { delete document.documentElement.dataset.awake } };
} } })"""


def total(page, side):
    return page.locator(f'[data-side="{side}"]')


def test_an_evening_at_the_pad(open_context, site):
    context = open_context(**PHONE)
    context.add_init_script(WAKE_LOCK)
    page = context.new_page()
    context.route("**/boot.js", lambda route: None)  # the engine never arrives
    page.goto(site + "#scorepad=dominican&target=150")
    page.tap('[data-add="0"]')
    page.fill("#points", "3")
    page.tap('[data-bonus="capicua"]')
    page.reload()
    page.tap('[data-key="0"]')
    expect(page.locator("#points")).to_have_value("30")
    page.tap("#confirm")
    expect(page.locator("#sheet")).to_contain_text("30")
    expect(page.locator("html")).to_have_attribute("data-awake", "yes")
    assert scores(page) == [0, 0]

    context.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(total(page, 0)).to_have_attribute("data-score", "55")
    with stop_clock(page):
        page.dblclick('[data-play="1 corrido"]')
    expect(total(page, 1)).to_have_attribute("data-score", "25")
    expect(page.locator("[data-row]")).to_have_count(2)

    other = context.new_page()
    other.route("**/boot.js", lambda route: None)
    other.goto(site)
    other.click("#open-scorepad")
    other.click("[data-pad]")
    page.press('[data-add="0"]', "Enter")
    page.keyboard.type("90+5")
    page.keyboard.press("Enter")
    wait_for(other, "match-over")
    assert scores(other) == scores(page) == [150, 25]
    expect(page.locator("html")).not_to_have_attribute("data-awake", "yes")

    page.click("#share-pad")
    with page.expect_download() as picture:
        page.click("#share-picture")
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_keyboard_types_over_a_figure_and_escape_leaves_it(page, site):
    page.route("**/boot.js", lambda route: None)  # rows need no engine
    page.goto(site + "#scorepad=federation")
    page.click('[data-add="0"]')
    page.keyboard.type("19\n")
    page.press("#row-1", "Enter")
    page.keyboard.type("30")
    expect(page.locator("#points")).to_have_value("30")
    page.keyboard.press("Escape")
    expect(page.locator("#row-1 b").first).to_have_text("19")
