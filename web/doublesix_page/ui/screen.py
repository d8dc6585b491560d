"""What the app expects of a screen, and of a dialog."""

from doublesix_page.type_names import Action, Bookmark, KeyEvent, PointerEvent, Text

from .markup import Markup


class Activity:
    """What the player is doing: a screen, or the match behind one."""

    instant = False  # no pauses, no animation
    needs_engine = True  # without the worker, the failure is shown instead

    def ask_to_leave(self, go: Action) -> None:
        """Something is about to replace this screen. If that has a cost, ask before `go`."""
        go()

    def bookmark(self) -> Bookmark:
        """By which a reload returns here."""
        return None

    def stored_elsewhere(self, name: str) -> None:
        """Another tab changed a stored document."""

    def revive(self) -> None:
        """The worker was restarted, and has forgotten everything."""

    def leave(self) -> None:
        """The screen is closed for good."""


class Screen(Activity):
    restful = True  # an update may be offered here
    topmost = False  # Back leaves the site from here

    def phase(self) -> str:
        return "menu"

    def render(self) -> Markup:
        raise NotImplementedError

    def placed(self) -> bool:
        """Called once the markup is on the page. True asks for another render."""
        return False

    def awaits_answer(self) -> bool:
        """Whether a message is on its way that will have the screen drawn again."""
        return False

    def home(self) -> str:
        """Selects what takes the focus when the focused element has gone."""
        return "h1"

    def wants_focus(self) -> str:
        """Selects what takes the focus as soon as it appears."""
        return ""

    def key(self, event: KeyEvent) -> bool:
        """True if the key was used."""
        return False

    def pointer(self, event: PointerEvent) -> bool:
        """A pointer or wheel event. True asks for a render."""
        return False

    def up(self) -> bool:
        """Back was pressed. True if the screen saw to it; otherwise the menu is shown."""
        return False

    def reworded(self) -> None:
        """The language has changed, so any words that were kept are stale."""


class Dialog:
    """`body` is called at each render, so that the dialog shows the present."""

    def __init__(self, title: Text, body: Action, closed: Action | None = None) -> None:
        self.title = title
        self.body = body
        self.closed = closed
        self.remark = ""  # the outcome of something done in the dialog
