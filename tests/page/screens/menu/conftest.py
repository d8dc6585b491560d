import re

import pytest

from device import Device, Tab, js, plain
from doublesix_page.screens.menu.menu import open_menu
from doublesix_page.ui import markup


class Visitor(Tab):
    """A tab at the real menu, which is worked by its controls' ids."""

    def __init__(self, languages="en-US,en", stored=None):
        self.device = Device(stored)
        js.navigator.languages.join = lambda _: languages
        super().__init__()
        self._routes["menu"] = open_menu
        self.show_menu()

    def page(self):
        markup.handlers.clear()
        return self.screen.render().text

    def ids(self):
        return re.findall(' id="(.*?)"', self.page())

    def text(self, hook):
        return plain(re.search(f'<(\\w+)[^>]* id="{hook}".*?</\\1>', self.page())[0])

    def use(self, hook, *value):
        """`hook` is an id, or the text of a button that has none."""
        found = re.search(f'data-(?:do|set)="(\\d+)"[^>]*( id="{hook}"|>{hook}<)', self.page())
        markup.handlers[int(found[1])](*value)
        self.screen.placed()
        return self.wait()

    def sat_with(self):
        state = self.screen.state
        return state["preset"], [one["level"] for one in state["players"]], state["options"]


@pytest.fixture
def visit():
    yield Visitor
    js.navigator.languages.join = lambda _: ""
