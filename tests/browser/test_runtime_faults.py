"""A runtime that cannot load, or a worker that is lost, is reported and can be tried again."""

import re
import threading

import pytest
from playwright.sync_api import expect

from hosting import answering, hosting, not_found, remembered
from sitebuild.output import write_site
from sitebuild.page import bundle

LINK = "#preset=draw&seats=human,gentle&seed=faults&pace=instant"
# Stands in for the page: writes each event into the document, where a test can wait for it.
PROBE_PAGE = """
import js, jsffi

def hear(kind, text):
    line = js.document.createElement("p")
    line.className, line.textContent = kind, text
    js.document.body.append(line)

def start():
    js.launch.listen(jsffi.create_proxy(hear))
"""
# Stands in for the session: a message is Python to run, which may set the waits to ask for.
PROBE_SESSION = """
import sys

class Session:
    def __init__(self, send):
        self.send, self.waits = send, []

    def receive(self, text):
        exec(text, {"self": self, "send": self.send, "sys": sys})

    def work(self):
        wait = self.waits.pop(0) if self.waits else None
        return wait() if callable(wait) else wait
"""
# Stands in for iOS, which dies on either of Pyodide's wasm-gc modules (WebKit bug 293113).
NAME_GC_MODULES = b"""const tellExports = (module) => WebAssembly.Module.exports(module)
  .filter(({ name }) => ["trampoline_call", "JsvError_Check"].includes(name))
  .forEach(({ name }) => postMessage(["crash", name]));
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, args) => (tellExports(args[0]), new Instance(...args)),
});
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (compile, _, args) => compile(...args).then((module) => (tellExports(module), module)),
});"""
AS_A_MAC = b'Object.defineProperty(navigator, "platform", { value: "MacIntel" });'


def retry_button(page):
    return page.get_by_role("button", name=re.compile("try again", re.IGNORECASE))


def sized(host, name):
    return next(host.folder.rglob(name)).stat().st_size


@pytest.fixture
def hang():
    """A fault in which the host never answers."""
    over = threading.Event()
    yield lambda handler: over.wait()
    over.set()


@pytest.mark.allow_errors
def test_a_page_that_cannot_load_says_so(page, host):
    raising = bundle({"doublesix_page/main.py": b"raise ValueError('a broken release')"})
    faults = [
        ("style.css", not_found),
        ("engine.js", not_found),
        ("core.js", not_found),
        ("glue.js", not_found),
        ("micropython.wasm", not_found),
        ("modules.bin", not_found),
        ("modules.bin", answering(raising.ljust(sized(host, "modules.bin")))),
    ]
    page.route("**/*", lambda route: route.continue_())  # turns the HTTP cache off
    for name, fault in faults:
        host.faults = {f"/{name}": fault}
        page.goto(host.url)
        expect(page.locator("body")).to_have_attribute("data-phase", "failed", timeout=30_000)
        expect(page.get_by_role("alert")).to_contain_text("could not load")
    expect(page.locator("#app")).to_contain_text("a broken release")


@pytest.mark.allow_errors
def test_a_retry_gets_past_errors_that_the_browser_has_kept_and_starts_the_match(page, host):
    body = page.locator("body")
    of_the_page = {"/engine.js": remembered(404), "/style.css": remembered(404)}
    of_the_engine = {"pyodide.asm.wasm": remembered(404), "python_stdlib.zip": remembered(200)}
    host.faults = of_the_page
    page.goto(host.url + LINK)
    expect(page.get_by_role("alert")).to_contain_text("could not load")
    host.faults = of_the_engine
    retry_button(page).click()
    expect(page.locator("#failure")).to_be_visible()
    expect(body).to_have_attribute("data-phase", "failed")
    host.faults = {}
    retry_button(page).click()
    expect(body).to_have_attribute("data-phase", "your-turn")


@pytest.mark.parametrize(
    ("locale", "lack", "said"),
    [
        ("en-US", "delete globalThis.WebAssembly", "WebAssembly, which is turned off"),
        ("en-US", "CSS.supports = (rule) => !rule.includes(':has(')", "Firefox 121"),
        ("es-DO", "delete globalThis.CSS", "demasiado antiguo"),
    ],
)
def test_a_browser_that_cannot_run_the_game_is_told_why(open_context, host, locale, lack, said):
    page = open_context(locale=locale).new_page()
    page.add_init_script(lack)
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text(said)
    expect(page.locator("body")).to_have_attribute("data-phase", "failed")
    assert [hit.path for hit in host.hits if hit.path.endswith((".wasm", ".bin"))] == []


def test_the_bar_counts_the_pages_bytes_and_the_engine_waits_for_them(page, host, hang):
    host.faults = {"/modules.bin": hang}
    page.goto(host.url)
    expect(page.locator(".splash progress")).not_to_have_attribute("value", "0")
    assert int(page.get_attribute(".splash progress", "value")) < 100
    assert [hit.path for hit in host.hits if "/pyodide" in hit.path or "boot" in hit.path] == []


def test_a_stalled_page_is_not_an_endless_spinner(page, host, hang):
    host.faults = {"micropython.wasm": hang}
    page.clock.install()
    with page.expect_request("**/micropython.wasm"):
        page.goto(host.url)
    page.clock.run_for(61_000)
    expect(page.locator("#app")).to_contain_text("stalled")
    expect(retry_button(page)).to_be_visible()


@pytest.fixture(scope="module")
def probe_site(release_with, tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    probes = {
        "web/doublesix_page/main.py": PROBE_PAGE,
        "worker/doublesix_table/session.py": PROBE_SESSION,
    }
    write_site(release_with(probes), folder)
    return folder


class Probe:
    def __init__(self, page, host):
        self.page, self.host = page, host

    def send(self, *messages):
        self.page.evaluate("(messages) => messages.forEach(launch.send)", messages)

    def restart(self):
        self.page.evaluate("launch.restart()")

    def heard(self, kind):
        """The text of the next event of a kind."""
        line = self.page.locator(f"body > p.{kind}").first
        return line.evaluate("(line) => (line.remove(), line.textContent)")


@pytest.fixture
def probe(page, probe_site):
    with hosting(probe_site) as host:
        yield Probe(page, host)


@pytest.mark.allow_errors
def test_each_way_that_the_engine_fails_to_load_is_named(probe, hang):
    page, host = probe.page, probe.host
    wrong_bytes = answering(bytes(sized(host, "pyodide.asm.wasm")))
    faults = [
        ("boot.js", not_found, "boot.js"),
        ("pyodide.asm.mjs", not_found, "pyodide.asm.mjs"),
        ("pyodide.asm.wasm", wrong_bytes, "magic word"),
        ("python_stdlib.zip", answering(b"PK"), "python_stdlib.zip arrived damaged"),
        ("any.whl", not_found, "whl answered 404"),
    ]
    page.route("**/*", lambda route: route.continue_())  # turns the HTTP cache off
    page.clock.install()
    for count, (name, fault, cause) in enumerate(faults):
        host.faults = {name: fault}
        probe.restart() if count else page.goto(host.url)
        assert cause in probe.heard("failed")

    host.faults = {"boot.js": hang}
    probe.restart()
    page.clock.run_for(46_000)
    assert "stalled" in probe.heard("failed")

    host.faults, host.wasm_type = {}, "application/octet-stream"  # a type that it can do without
    probe.send("send('kept for the retry')")
    probe.restart()
    assert probe.heard("message") == "kept for the retry"


@pytest.mark.parametrize(
    ("device", "crashes"),
    [
        ({}, ["JsvError_Check", "trampoline_call"]),  # a Mac, so the stand-in knows both modules
        ({"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X)"}, []),
        ({"has_touch": True}, []),  # an iPad, which calls itself a Mac
    ],
)
def test_ios_is_kept_from_the_modules_that_crash_it(open_context, probe_site, device, crashes):
    page = open_context(**device).new_page()
    if "has_touch" in device:
        page.add_init_script('Object.defineProperty(navigator, "maxTouchPoints", { value: 5 })')
    with hosting(probe_site) as host:
        boot = next(host.folder.rglob("boot.js")).read_bytes()
        host.faults = {"boot.js": answering(AS_A_MAC + NAME_GC_MODULES + boot)}
        page.goto(host.url)
        probe = Probe(page, host)
        probe.heard("ready")
        probe.send("send('-'.join(sorted('63')))")
        assert probe.heard("message") == "3-6"
    assert sorted(page.locator("p.crash").all_text_contents()) == crashes


def test_work_is_done_in_slices_that_a_message_interrupts(probe):
    probe.page.goto(probe.host.url)
    probe.heard("ready")
    percents = [int(text) for text in probe.page.locator("p.progress").all_text_contents()]
    assert (percents[0], percents[-1]) == (0, 100)
    assert percents == sorted(percents)

    probe.send("self.waits = [0, 20, lambda: send('after a wait')]")
    assert probe.heard("message") == "after a wait"
    probe.send("self.waits = [3_600_000, lambda: send('not kept waiting')]", "pass")
    assert probe.heard("message") == "not kept waiting"
    endless = "def spin():\n self.waits.append(spin)\n return 0\nself.waits = [spin]"
    probe.send(endless, "send('heard \N{DOMINO TILE HORIZONTAL-06-06}'); self.waits = []")
    assert probe.heard("message") == "heard \N{DOMINO TILE HORIZONTAL-06-06}"

    # A proxy left behind by each message, slice or reply would show as thousands of blocks.
    count = "import gc; gc.collect(); send(str(sys.getallocatedblocks() + sys.getrefcount(self)))"
    probe.page.evaluate("launch.listen((_, text) => text && (document.title += ` ${text}`))")
    busy = ["self.waits = [lambda: 0, lambda: send('')]"] * 3000
    probe.send(*busy, count, *busy, count, "send('end')")
    expect(probe.page).to_have_title(re.compile("end$"))
    before, after = map(int, probe.page.title().split()[-3:-1])
    assert abs(after - before) < 300


def test_each_way_that_the_worker_is_lost_is_a_death_and_a_long_sleep_is_not(probe):
    page = probe.page
    page.clock.install()
    page.goto(probe.host.url)
    probe.heard("ready")
    page.clock.fast_forward("08:00:00")  # as a suspended tab wakes: each timer fires once
    probe.send("send('awake')")
    assert probe.heard("message") == "awake"
    expect(page.locator("p.died")).to_have_count(0)

    deaths = {
        "self.waits = [0, lambda: 1 / 0]": "ZeroDivisionError",
        "import js; js.close()": "The engine stopped.",
    }
    for message, cause in deaths.items():
        probe.send(message)
        assert cause in probe.heard("died")
        expect(page.locator("body")).not_to_have_attribute("data-engine", "ready")
        probe.restart()
        probe.heard("ready")

    probe.send("send('stuck')\nwhile True: pass")
    assert probe.heard("message") == "stuck"
    page.clock.run_for(21_000)
    assert "stopped answering" in probe.heard("died")
