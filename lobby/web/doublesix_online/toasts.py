"""Passing news from a friends' table, and the few things that friends can say to each other."""

from doublesix_page.platform import browser
from doublesix_page.type_names import Handler
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import N_, _

REACTIONS = (
    ("hello", "👋", N_("Hello!")),
    ("well-played", "👏", N_("Well played!")),
    ("laugh", "😂", N_("Ha ha!")),
    ("wow", "😮", N_("Wow!")),
    ("oops", "🙈", N_("Oops!")),
    ("thanks", "🙏", N_("Thanks!")),
)
SHOWN = 4_000  # ms
MOST = 2


def _said(emoji: str, words: str) -> Child:
    return [el("span.emoji", emoji, aria_hidden="true"), _(words)]


def buttons(react: Handler) -> Markup:
    choices = [
        el("button", _said(emoji, words), on=bound(react, name), id="react-" + name)
        for name, emoji, words in REACTIONS
    ]
    return el("div.reacting", choices)


class Toasts:
    """They float, so that they move nothing under a finger."""

    def __init__(self) -> None:
        self._shown: list[tuple[float, Child]] = []

    def add(self, text: str, shown: Child = None) -> None:
        self._shown = (self._shown + [(browser.now() + SHOWN, shown or text)])[-MOST:]
        browser.say(text)

    def add_reaction(self, name: str, reaction: str) -> None:
        for known, emoji, words in REACTIONS:  # a later lobby may know more
            if known == reaction:
                self.add(f"{name}: {_(words)}", [el("bdi", name), _said(emoji, words)])

    def clear(self) -> None:
        self._shown = []

    def fade(self) -> bool:
        """Whether any has just gone."""
        before, now = len(self._shown), browser.now()
        self._shown = [one for one in self._shown if one[0] > now]
        return len(self._shown) != before

    def render(self) -> Child:
        rows = [el("li", shown) for _until, shown in self._shown]
        return bool(rows) and el("ul.toasts", rows, aria_hidden="true", id="toasts")
