import ast
import re
from pathlib import Path

import doublesix_page
from doublesix_page.routes import ROUTES
from doublesix_page.ui.router import Router
from doublesix_page.ui.screen import Dialog, Screen

PAGE = Path(doublesix_page.__file__).parent


class Tab:
    """Stands in for the tab's history."""

    def __init__(self, fields=(), bookmark=None):
        self.fields, self.bookmark, self.left = list(fields), bookmark, False

    def take_fields(self):
        fields, self.fields = self.fields, []
        return fields

    def went_back(self):
        return not self.fields

    def go_back(self):
        self.left = True

    def reach(self, depth, bookmark):
        self.depth, self.bookmark = depth, bookmark


class Named(Screen):
    def __init__(self, name, events):
        self.name, self.events, self.topmost = name, events, name == "menu"

    def leave(self):
        self.events.append("left " + self.name)


def router_at_menu(tab):
    events = []
    routes = {
        name: lambda app, name=name: app.show(Named(name, events)) for name in ("menu", "table")
    }
    routes["review"] = lambda app: app.show_over(Named("review", events))
    routes["link"] = lambda app, fields: events.append(("match", fields))
    routes["link:invite"] = lambda app, fields: events.append(("invitation", fields))
    router = Router(routes, tab)
    router.go("menu")
    return router, events


def test_back_undoes_one_thing_at_a_time_and_each_has_its_entry():
    tab = Tab()
    router, events = router_at_menu(tab)
    router.go("table")
    router.go("review")
    router.open(Dialog("Share", list, lambda: events.append("closed")))
    seen = []
    while not tab.left:
        router.keep_place()
        seen.append((router.screen.name, tab.depth))
        router.navigated()
    assert seen == [("review", 3), ("review", 2), ("table", 1), ("menu", 0)]
    assert events == ["left menu", "closed", "left review", "left table"]


def test_a_screen_may_answer_back_itself():
    router, _ = router_at_menu(Tab())
    router.go("table")
    router.screen.up = lambda: router.open(Dialog("Forfeit?", list)) or True
    router.navigated()
    assert (router.screen.name, router.dialog.title) == ("table", "Forfeit?")


def test_a_new_screen_leaves_all_that_were_kept():
    router, events = router_at_menu(Tab())
    router.go("review")
    router.go("table")
    assert events == ["left review", "left menu"]


def test_a_link_goes_to_the_route_that_claims_it_and_outranks_a_bookmark():
    tab = Tab([["fbclid", "x"], ["amp;invite", "a-b_)."]], ["table"])
    router, events = router_at_menu(tab)
    router.arrive()
    tab.fields = [["preset", "draw"]]
    router.navigated()
    assert events == [("invitation", [["invite", "a-b_"]]), ("match", [["preset", "draw"]])]
    router.arrive()
    assert router.screen.name == "table"


def test_every_name_gone_to_is_a_route_and_every_route_exists():
    sources = "".join(path.read_text() for path in PAGE.rglob("*.py"))
    assert set(re.findall(r'\.go(?:\(|,)\s*"([a-z-]+)"', sources)) | {"link"} <= set(ROUTES)
    for route in ROUTES.values():
        module, function = route.split(":")
        tree = ast.parse((PAGE.parent / (module.replace(".", "/") + ".py")).read_text())
        assert function in [getattr(node, "name", None) for node in tree.body]
