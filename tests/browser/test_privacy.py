"""The site asks for its own files and nothing else, and its policy allows nothing else."""

import pytest
from playwright.sync_api import expect

from driver import play_match
from hosting import SUB_PATH, hosting

LINK = "#preset=all-fives&seats=human,casual&seed=private&target=50&pace=instant"
# What each attempt throws. It runs from a timer because the developer tools lift the ban on eval.
ATTEMPTS = """(elsewhere) => new Promise((resolve) => setTimeout(async () => {
  const outcome = async (attempt) => {
    try { await attempt(); return "allowed"; } catch (error) { return error.name; }
  };
  resolve([
    await outcome(() => new Function("return 1")()),
    await outcome(() => fetch(elsewhere, { mode: "no-cors" })),
    await outcome(() => import(`${elsewhere}sw.js`)),
  ]);
}))"""


def test_a_whole_match_makes_only_gets_of_the_sites_own_files(open_context, host):
    context = open_context(service_workers="allow")
    requests, sockets = [], []
    context.on("request", lambda request: requests.append((request.method, request.url)))
    page = context.new_page()
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto(host.url + LINK)
    play_match(page)
    expect(page.locator("body")).to_have_attribute("data-phase", "match-over")
    expect(page.locator("body")).to_have_attribute("data-offline", "ready")

    files = {path.relative_to(host.folder).as_posix() for path in host.folder.rglob("*.*")} | {""}
    sent = {(method, url) for method, url in requests if not url.startswith("blob:")}
    assert sent <= {("GET", host.url + name) for name in files}
    assert any(url.endswith(".whl") for _, url in sent)  # so the worker's requests are seen too
    assert {(hit.method, hit.path) for hit in host.hits} <= {
        ("GET", SUB_PATH + name) for name in files
    }
    assert (sockets, context.cookies()) == ([], [])


@pytest.mark.allow_errors("Content Security Policy", "Policy violation")
def test_the_policy_binds_the_page_and_the_worker(page, site, built_site):
    page.goto(site)
    expect(page.locator("body")).to_have_attribute("data-engine", "ready")
    (worker,) = page.workers
    with hosting(built_site) as elsewhere:
        for scope in (page, worker):
            assert scope.evaluate(ATTEMPTS, elsewhere.url) == [
                "EvalError",
                "TypeError",
                "TypeError",
            ]
        assert elsewhere.hits == []
