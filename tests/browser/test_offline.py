"""After one visit the game needs no network, and a release arrives whole or not at all."""

import os
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from doublesix_ai import LEVELS
from driver import play_round, scores, tiles
from hosting import SUB_PATH, answering, hosting, not_found, redirecting
from sitebuild.output import write_site

NEW_STYLE = {"web/style/zz.css": ":root { --release: second }"}
NEW_DATA = {"engine/doublesix_ai/second.txt": "so that a wheel changes too"}
RELEASE = "getComputedStyle(document.documentElement).getPropertyValue('--release')"
# The state in which the next release's installation ends.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((next) => (worker.onstatechange = next));
  return worker?.state ?? "redundant";
}"""
FIRST_NEWS = """async ([site, module]) => {
  const { createOffline } = await import(site + module);
  const release = { folders: {} };
  return new Promise((heard) => createOffline(site, release, (...all) => heard(all)).start());
}"""
# It also runs on about:blank, which has no service workers.
NOTE_MESSAGES = """if (isSecureContext) {
  const post = ServiceWorker.prototype.postMessage;
  window.posted = [];
  ServiceWorker.prototype.postMessage = function (text) {
    posted.push(text);
    post.call(this, text);
  };
}"""
HTML = "text/html"
LAN = "http://laptop.test/"  # never reached: the test answers inside the browser


def link(*levels):
    return f"#preset=block&seats=human,{','.join(levels)}&seed=offline&pace=instant"


@pytest.fixture
def context(open_context):
    return open_context(service_workers="allow")


def visit(page, url):
    page.goto("about:blank")
    page.goto(url)
    expect(page.locator("body")).to_have_attribute("data-offline", "ready")


def cached_paths(page):
    return page.evaluate("""async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(opened.map((cache) => cache.keys()));
      const paths = requests.flat().map(({ url }) => new URL(url).pathname);
      return paths.filter((path) => !path.endsWith("/snapshot")).sort();
    }""")


DAMAGE_SNAPSHOT = """async () => {
  const { library } = JSON.parse(release.textContent).folders;
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(library)));
  let kept;
  while (!(kept = await cache.match(`${library}/snapshot`))) await new Promise(setTimeout);
  const bytes = new Uint8Array(await kept.arrayBuffer()).fill(0, 0, 4);
  await cache.put(`${library}/snapshot`, new Response(bytes, kept));
}"""


def test_a_return_visit_starts_from_a_snapshot_and_gets_past_a_damaged_one(page, host):
    visit(page, host.url)
    page.evaluate(DAMAGE_SNAPSHOT)
    page.reload()
    expect(page.locator("#failure")).to_contain_text("Snapshot has invalid magic number")
    page.click("#retry")
    expect(page.locator("body")).to_have_attribute("data-engine", "ready")


@pytest.fixture
def settled_host(built_site, tmp_path):
    """A site published long ago. A browser trusts its copy of a file for a tenth of the file's age,
    so on a busy machine it would ask again for one that has only just been built.
    """
    for path in shutil.copytree(built_site, tmp_path / "site").rglob("*"):
        os.utime(path, (1e9, 1e9))
    with hosting(tmp_path / "site") as host:
        yield host


def test_one_visit_fetches_each_file_once_and_then_every_level_plays_offline(page, settled_host):
    host = settled_host
    visit(page, host.url)
    fetched = Counter(hit.path for hit in host.hits if not hit.path.endswith("/sw.js"))
    assert [path for path, count in fetched.items() if count > 1] == []
    host.down = True
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.clearBrowserCache")
    for levels in (LEVELS[:3], LEVELS[-3:]):
        saves = {"origin": host.url.removesuffix(SUB_PATH), "storageTypes": "local_storage"}
        devtools.send("Storage.clearDataForOrigin", saves)
        visit(page, host.url + "index.html?from=bookmark" + link(*levels))
        play_round(page)
        expect(page.locator("#board [data-tile]").first).to_be_attached()


def test_a_host_that_redirects_serves_later_visits_too(page, host):
    host.faults = {SUB_PATH: redirecting("index.html")}
    visit(page, host.url)
    host.down = True
    page.goto("about:blank")
    page.goto(host.url)
    expect(page.locator("body")).to_have_attribute("data-phase", "menu")


@pytest.mark.allow_errors("integrity", "Failed to fetch")
def test_the_menu_says_so_when_a_host_that_alters_the_page_keeps_it_from_the_cache(page, host):
    altered = (host.folder / "index.html").read_bytes() + b"<!-- the host's own -->"
    host.faults = {SUB_PATH: answering(altered, HTML)}
    page.goto(host.url)
    expect(page.locator("#not-cached")).to_contain_text("could not all be kept")
    assert page.get_attribute("body", "data-offline") is None


def test_a_frame_or_plain_http_is_not_promised_offline_play(page, host):
    module = next(host.folder.rglob("offline.js")).relative_to(host.folder).as_posix()
    outer = b"<link rel=icon href=icon.svg><iframe src=inner></iframe>"
    host.faults = {"outer": answering(outer, HTML), "inner": answering(b"", HTML)}
    page.goto(host.url + "outer")
    assert page.frames[1].evaluate(FIRST_NEWS, [host.url, module]) == ["not-cached", "framed"]

    page.route(LAN + "**", lambda route: route.fulfill(content_type=HTML))
    page.route(LAN + module, lambda route: route.fulfill(path=host.folder / module))
    page.goto(LAN)
    assert page.evaluate(FIRST_NEWS, [LAN, module]) == ["not-cached", "insecure"]


def test_it_installs_as_an_app_and_leaves_other_addresses_alone(profile, host):
    page = profile.new_page()
    visit(page, host.url)
    devtools = profile.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    host.faults = {"/beside.txt": answering(b"not the game's")}
    with page.expect_response("**/beside.txt") as beside:
        page.evaluate("fetch('beside.txt').then((response) => response.text())")
    assert not beside.value.from_service_worker


@pytest.fixture
def profile(browser, chromium, watch, tmp_path):
    """A context with a profile on disk: a private window cannot install an app."""
    return watch(browser.browser_type.launch_persistent_context(tmp_path, executable_path=chromium))


def test_a_release_arrives_whole_waits_to_be_taken_and_keeps_the_save(
    page, built_site, release_with, tmp_path
):
    second = release_with(NEW_STYLE | NEW_DATA)
    folder = shutil.copytree(built_site, tmp_path / "site")
    body = page.locator("body")
    with hosting(folder) as host:
        visit(page, host.url + link("gentle"))
        expect(body).to_have_attribute("data-phase", "your-turn")
        hand = tiles(page, "#hand")
        page.evaluate("caches.open('another site').then((cache) => cache.add('icon.svg'))")
        write_site(second, folder)
        host.hits.clear()

        # A file that is missing, or is not the one published, stops the whole release.
        for fault in (not_found, answering(b"from some other release")):
            host.faults = {"any.whl": fault}
            assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        host.down = True
        visit(page, host.url)
        page.click("#continue")
        expect(body).to_have_attribute("data-phase", "your-turn")
        assert (page.evaluate(RELEASE), tiles(page, "#hand")) == ("", hand)

        host.down, host.faults = False, {}
        assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
        assert (page.evaluate(RELEASE), body.get_attribute("data-phase")) == ("", "your-turn")
        assert [hit.path for hit in host.hits if hit.path.endswith((".wasm", ".mjs", ".zip"))] == []

        host.down = True
        expect(page.get_by_role("button", name="Update")).to_have_count(0)
        play_round(page)
        score = scores(page)
        with page.expect_navigation():
            page.get_by_role("button", name="Update").click()
        expect(body).to_have_attribute("data-offline", "ready")
        page.click("#continue")
        expect(body).to_have_attribute("data-phase", "round-over")
        assert (page.evaluate(RELEASE), scores(page)) == ("second", score)

        kept = [SUB_PATH + path.removesuffix("index.html") for path in second if path != "sw.js"]
        expected = sorted([*kept, SUB_PATH + "icon.svg"])  # the other site's copy is still there
        for _ in range(100):
            if cached_paths(page) == expected:
                break
            page.wait_for_timeout(100)
        assert cached_paths(page) == expected


def test_an_old_tab_keeps_its_release_when_another_takes_the_update(
    context, built_site, release_with, tmp_path
):
    folder = shutil.copytree(built_site, tmp_path / "site")
    old, new = context.new_page(), context.new_page()
    with hosting(folder) as host:
        visit(old, host.url)
        write_site(release_with(NEW_STYLE | NEW_DATA), folder)
        assert old.evaluate(LOOK_FOR_UPDATE) == "installed"
        host.down = True
        new.add_init_script(NOTE_MESSAGES)
        visit(new, host.url)
        assert new.evaluate("posted") == ["check"]  # anything later could keep the old worker on
        with new.expect_navigation():
            new.get_by_role("button", name="Update").click()
        expect(new.locator("body")).to_have_attribute("data-offline", "ready")
        old.evaluate("launch.restart()")
        expect(old.locator("body")).to_have_attribute("data-engine", "ready")
        assert (old.evaluate(RELEASE), new.evaluate(RELEASE)) == ("", "second")
