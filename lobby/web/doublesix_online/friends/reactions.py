"""The few things that friends can say to each other."""

from doublesix_page.platform import browser
from doublesix_page.type_names import Any, Handler
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import N_, Worded

EMOJI = (
    ("hello", "👋"),
    ("well-played", "👏"),
    ("laugh", "😂"),
    ("wow", "😮"),
    ("oops", "🙈"),
    ("thanks", "🙏"),
)
_WORDS = Worded(
    {
        "hello": N_("Hello!"),
        "well-played": N_("Well played!"),
        "laugh": N_("Ha ha!"),
        "wow": N_("Wow!"),
        "oops": N_("Oops!"),
        "thanks": N_("Thanks!"),
    }
)
SHOWN = 4_000  # ms
MOST = 3


def _said(reaction: str) -> list[Any]:
    return [el("span.emoji", dict(EMOJI)[reaction], aria_hidden="true"), _WORDS[reaction]]


def buttons(react: Handler) -> Markup:
    return el(
        "div.reacting",
        [el("button", _said(one), on=bound(react, one), id="react-" + one) for one, _ in EMOJI],
    )


class Reactions:
    """Those just heard. They float, so that they move nothing under a finger."""

    def __init__(self) -> None:
        self._heard: list[tuple[float, str, str]] = []

    def add(self, name: str, reaction: str) -> None:
        if reaction in _WORDS:  # a later lobby may know more
            self._heard = (self._heard + [(browser.now() + SHOWN, name, reaction)])[-MOST:]
            browser.say(f"{name}: {_WORDS[reaction]}")

    def fade(self) -> bool:
        """Whether any has just gone."""
        before, now = self._heard, browser.now()
        self._heard = [one for one in before if one[0] > now]
        return self._heard != before

    def render(self) -> Any:
        rows = [el("li", el("bdi", name), _said(said)) for _until, name, said in self._heard]
        return bool(rows) and el("ul.reactions", rows, aria_hidden="true", id="reactions")
