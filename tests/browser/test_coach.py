"""A match is graded in the background, and Progress shows what comes of it."""

from playwright.sync_api import expect

from driver import PHONE
from pseudo import SPANISH, Proofreader
from staging import graded_history, open_with, stored


def test_progress_gains_a_rating_that_reads_well(open_context, site, axe_source):
    context = open_context(**PHONE, **SPANISH, reduced_motion="reduce")
    reader, page = Proofreader(context), context.new_page()
    open_with(page, site, graded_history())
    page.click("#open-past")
    expect(page.locator("#ungraded")).to_have_count(0)
    assert stored(page, "grades:draw")["matches"][-1]["kept"].startswith("2026-04-01")
    expect(page.locator('[data-rating="draw"] .plays-like')).to_contain_text("Juegas como")
    expect(page.locator('[data-rating="draw"] .chart')).to_be_visible()
    expect(page.locator("#habits li")).to_have_count(3)
    reader.read(page, "record")
    assert reader.faults == {}
    page.evaluate(axe_source)
    assert page.evaluate("axe.run().then(found => found.violations.map(one => one.id))") == []
