"""Two monkeys at one online table, who also lose their connections, their tokens and the lobby.

To run them long: `pytest tests/browser/test_online_monkey.py --monkey-steps 1000 --monkey-seed 7`.
"""

import pytest
from playwright.sync_api import expect

from browser.online import NO_ENGINE, Player, lobby  # noqa: F401 (a fixture)
from browser.test_monkey import LOOK, Monkey
from driver import PHONE
from lobby.secrecy import tiles_in
from staging import PREFIX

KEEP_SOCKET = """WebSocket = class extends WebSocket {
    constructor(address) { super(address); window.socket = this; }
}"""


class OnlineMonkey(Monkey):
    link = ""  # to the table

    def step(self):
        weights = {self.tap: 40, self.advance: 25, self.double_tap: 10, self.key: 6, self.back: 4}
        weights |= {self.resize: 2, self.drop: 4, self.reload: 1, self.change_browser: 1}
        if self.at_menu():
            weights = {self.follow_link: 4, self.tap: 1}
        self.do(self.chance.choices(list(weights), list(weights.values()))[0])

    def do(self, action):
        self.look()  # the other monkey has changed this page too
        self.trail.append(action.__name__)
        action()
        self.page.wait_for_timeout(self.chance.choice((0, 40)))

    def follow_link(self):
        self.page.evaluate("link => { location.hash = new URL(link).hash }", self.link)
        self.page.evaluate("setTimeout(() => document.querySelector('dialog #join')?.click(), 30)")

    def drop(self):
        self.page.evaluate("window.socket?.close()")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("#app main")

    def change_browser(self):
        self.page.evaluate("localStorage.clear()")
        self.start_afresh()

    def start_afresh(self):
        self.page.goto("about:blank")
        self.page.goto(self.site)
        self.page.wait_for_selector("#menu")

    def look(self):
        self.seen = seen = self.page.evaluate(LOOK)
        self.scenes.add(seen["scene"])
        assert not seen["fault"]
        assert seen["controls"], "a dead end"
        for key, text in seen["stored"].items():
            if key.startswith((PREFIX + "seat", PREFIX + "table")):
                assert not tiles_in(text), "a tile in hand is stored"


def meet(players, monkeys, among_friends):
    """Seats both at a new table, whatever they were doing."""
    host, friend = players
    for monkey in monkeys:
        monkey.page.evaluate(f"localStorage.removeItem('{PREFIX}seat')")
        monkey.start_afresh()
    steps = (
        ("play-friends", "gather", "set-game")
        if among_friends
        else ("play-online", "join", "invite")
    )
    for button in steps:
        host["#" + button].click()
    link = host["#table-link, #invitation"]
    expect(link).to_contain_text("http")
    OnlineMonkey.link = link.inner_text()
    friend.page.goto(OnlineMonkey.link)
    friend["#join"].click()
    if among_friends:
        expect(host["#place-1:not(.free)"]).to_be_visible()
        host["#start"].click()
    assert not set(host.hand()) & set(friend.hand())


@pytest.mark.allow_errors("WebSocket connection to .* failed")
def test_two_monkeys_meet_no_error_and_no_dead_end(lobby, open_context, pytestconfig):  # noqa: F811
    steps, seed = pytestconfig.getoption("monkey_steps"), pytestconfig.getoption("monkey_seed")
    players, monkeys, site = [], [], lobby.url + "/"
    for number in range(2):
        context = open_context(**PHONE, reduced_motion="reduce")
        context.add_init_script(f"{NO_ENGINE};{KEEP_SOCKET}")
        players.append(Player(context, site))
        players[-1].page.on("filechooser", lambda chooser: None)
        monkeys.append(OnlineMonkey(players[-1].page, site, 2 * seed + number))
    try:
        for step in range(steps // 2):
            if step % 40 == 0:
                meet(players, monkeys, among_friends=step % 120 != 40)
            if step % 40 == 30:
                lobby.start()
            monkeys[step % 2].step()
    finally:
        for monkey in monkeys:
            print(f"Seed {seed} met {sorted(monkey.scenes)}:", *monkey.trail[-20:], sep="\n")
    assert len(monkeys[0].scenes | monkeys[1].scenes) >= 5
