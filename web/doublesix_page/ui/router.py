"""Screens meet here by name, so that none imports another. It owns links and the browser's Back."""

from doublesix_page.type_names import TYPE_CHECKING, Action, Any, Callable

from .links import tidied
from .screen import Dialog, Screen

if TYPE_CHECKING:
    from doublesix_page.platform.history import History

    Routes = dict[str, str | Callable[..., object]]
else:
    Routes = object


class Router:
    """A stack of screens, of which the top one shows, and at most one dialog over it.

    A route is a function of the app and any arguments. It may be given as "module:function", which
    is imported when first wanted. Two names are the router's own: "menu" is where Back ends, and
    "link" is given a link's fields, unless a route "link:FIELD" claims one of them.
    """

    def __init__(self, routes: Routes, history: "History") -> None:
        self.screens = [Screen()]
        self.dialog: Dialog | None = None
        self._routes = routes
        self._history = history

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def go(self, name: str, *arguments: object) -> Any:
        route = self._routes[name]
        if isinstance(route, str):
            module, function = route.split(":")
            return getattr(__import__(module, None, None, [function]), function)(self, *arguments)
        return route(self, *arguments)

    def addition(self, name: str) -> Any:
        """What a site that adds to the game shows at this place in a screen, if anything."""
        return self.go(name) if name in self._routes else None

    def show(self, screen: Screen) -> None:
        """Leaves every screen for this one."""
        self.close()
        left, self.screens = self.screens, [screen]
        for gone in left[::-1]:
            gone.leave()

    def show_over(self, screen: Screen) -> None:
        """Keeps the present screen, to come back to."""
        self.close()
        self.screens.append(screen)

    def open(self, dialog: Dialog) -> None:
        self.close()
        self.dialog = dialog

    def close(self) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog and dialog.closed:
            dialog.closed()

    def up(self) -> None:
        """Closes the dialog, or goes up one screen."""
        if self.dialog:
            self.close()
        elif len(self.screens) > 1:
            self.screens.pop().leave()
        elif not self.screen.up():
            self.go("menu")

    def ask_to_leave(self, go: Action) -> None:
        """For whatever replaces every screen from outside them, such as a link."""
        self.screens[0].ask_to_leave(go)

    def arrive(self) -> None:
        """Follows the link that the page was opened with, or returns to where a reload found it."""
        bookmark = self._history.bookmark
        if not self._follow_link() and bookmark and bookmark[0] in self._routes:
            self.go(*bookmark)

    def navigated(self) -> None:
        """The tab went back or forward, or was given a link."""
        went_back = self._history.went_back()
        if self._follow_link() or not went_back:
            return
        if self._depth():
            self.up()
        else:
            self._history.go_back()  # past a spare entry, and in the end out of the site

    def keep_place(self) -> None:
        """Readies the tab's history for Back and for a reload."""
        bookmarks = [screen.bookmark() for screen in self.screens]
        self._history.reach(self._depth(), ([None] + [one for one in bookmarks if one])[-1])

    def _depth(self) -> int:
        return len(self.screens) - int(self.screens[0].topmost) + int(bool(self.dialog))

    def _follow_link(self) -> bool:
        fields = tidied(self._history.take_fields())
        claims = ["link:" + name for name, _ in fields if "link:" + name in self._routes]
        if fields:
            self.ask_to_leave(lambda: self.go(claims[0] if claims else "link", fields))
        return bool(fields)
