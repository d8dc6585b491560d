"""A real `doublesix lobby`, and players at it in browser contexts."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from lobby.harness import lobby_process

PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
# Plays by the page's own controls, until the match is over or `moves` have been made.
AUTOPLAY = """(moves) => {
    const lowest = (selector, key) => [...document.querySelectorAll(selector)]
        .sort((a, b) => (a.dataset[key] < b.dataset[key] ? -1 : 1))[0];
    const timer = setInterval(() => {
        const phase = document.body.dataset.phase;
        if (phase === "match-over" || moves === 0) return clearInterval(timer);
        if (phase !== "your-turn" && phase !== "round-over") return;
        const control = lowest("[data-move], #continue", "move");
        (control ?? lowest("#hand [data-playable]", "tile")).click();
        if (document.body.dataset.phase === "waiting") moves -= 1;
    }, 60);
}"""
# A worker that loads for ever, and costs nothing. Online play must not need one.
NO_ENGINE = """Worker = class {
    constructor() { setInterval(() => this.onmessage({ data: ["alive"] }), 1000); }
}"""


class Lobby:
    """A server that can be killed, and started again on the same port."""

    def __init__(self, folder, site):
        self._folder, self._site, self._process = folder, site, ExitStack()
        self.port = 0

    def start(self, *options):
        self.kill()
        process = lobby_process(self._folder, self._site, *options, port=self.port)
        self.url = self._process.enter_context(process)
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self._process.close()


class Player:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.sockets, self.heard = [], []
        self.page.on("websocket", self._watch)
        self.page.goto(url)

    def _watch(self, socket):
        self.sockets.append(socket.url)
        socket.on("framereceived", lambda text: self.heard.append(json.loads(text)))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def join(self, name):
        self["#screen-name"].fill(name)
        self["#join"].click()

    def in_phase(self, *phases):
        expect(self["body"]).to_have_attribute("data-phase", re.compile("|".join(phases)))

    def hand(self):
        expect(self["#hand [data-tile]"].first).to_be_visible()
        return sorted(self["#hand [data-tile]"].evaluate_all("all => all.map(t => t.dataset.tile)"))

    def results(self):
        stored = json.loads(self.page.evaluate("localStorage['doublesix:results']"))
        return [
            (line["group"], line["played"], line["won"], line["lost"])
            for line in stored["tables"].values()
        ]


@pytest.fixture
def lobby(tmp_path, built_lobby_site):
    lobby = Lobby(tmp_path, built_lobby_site)
    lobby.start()
    yield lobby
    lobby.kill()


@pytest.fixture
def arrive(lobby, open_context):
    """Opens the site in a new context. Only a review needs the worker, so it loads on request."""

    def arrive(url=None, viewport=PHONE, engine=False, **options):
        context = open_context(viewport=viewport, reduced_motion="reduce", **options)
        if not engine:
            context.add_init_script(NO_ENGINE)
        return Player(context, url or lobby.url)

    return arrive


@pytest.fixture
def check_looks(axe_source):
    def check(player):
        page = player.page
        page.evaluate(axe_source)
        found = page.evaluate("axe.run()")["violations"]
        assert [(one["id"], [node["html"] for node in one["nodes"]]) for one in found] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check
