"""Chromium, driving the built site.

A page error, a console error or a policy violation in any context fails the test, unless it is
marked `@pytest.mark.allow_errors("pattern", ...)`; with no patterns, all are allowed.

The site's policy forbids eval, which `page.wait_for_function` needs after its first try. Wait on
a locator instead. `page.evaluate` works.
"""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.chromium_flags import LEAN_FLAGS
from hosting import hosting
from sitebuild import vendor
from sitebuild.chromium import find_chromium

PATIENCE = 60_000  # milliseconds; a busy machine starts the engine slowly
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`))"""


@pytest.fixture(scope="session")
def site(built_site):
    """The site's address, under a sub-path of a plain host."""
    with hosting(built_site) as host:
        yield host.url


@pytest.fixture
def host(built_site):
    """A host of the test's own, for its log and its faults."""
    with hosting(built_site) as host:
        yield host


@pytest.fixture(scope="session")
def chromium():
    return find_chromium()


@pytest.fixture(scope="module")
def flags():
    """Further flags for Chromium, for a module to override."""
    return []


# Playwright keeps an event loop running, which would break asyncio.run in any later test.
@pytest.fixture(scope="module")
def browser(chromium, flags):
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=LEAN_FLAGS + flags)


@pytest.fixture
def watch(request, browser):
    """A function that makes a context's errors fail the test, and closes the context after it."""
    contexts, errors = [], []

    def note(line):
        if line.type == "error":
            errors.append(f"{line.text} ({line.location['url']})")

    def watch(context):
        context.set_default_timeout(PATIENCE)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        context.on("console", note)
        contexts.append(context)
        return context

    yield watch
    seen = list(errors)  # closing cuts downloads short, which is no fault of the page
    for context in contexts:
        context.close()
    marker = request.node.get_closest_marker("allow_errors")
    allowed = (marker.args or [""]) if marker else []
    unexpected = [error for error in seen if not any(re.search(ok, error) for ok in allowed)]
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture
def open_context(browser, watch):
    """Takes Playwright's options. Service workers are blocked unless `service_workers="allow"`."""
    return lambda **options: watch(browser.new_context(**{"service_workers": "block"} | options))


@pytest.fixture
def context(open_context):
    return open_context()


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture(scope="session")
def axe_source():
    """axe-core, for `page.evaluate`."""
    return (vendor.node_modules() / "axe-core/axe.min.js").read_text(encoding="utf-8")
