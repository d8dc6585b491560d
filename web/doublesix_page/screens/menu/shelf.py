"""The shelf: a card for each game, in families."""

from catalogue import SHELF
from doublesix_page.platform import browser
from doublesix_page.type_names import Handler
from doublesix_page.ui.markup import Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES

from .sentences import FAMILIES


def picture(game: str) -> Markup:
    """Drawn by the build. It is fetched when it nears the screen, after the menu is up."""
    source = browser.address(f"card-{game}.svg")
    return el("img", loading="lazy", src=source, alt="", width=144, height=96, draggable="false")


def shelf(suggested: str, opened: Handler) -> Markup:
    """The suggested game comes first, and its family with it."""
    families: list[Markup] = []
    for family, cards in SHELF:
        games = [presets[0] for presets in cards]
        first = [game for game in games if game == suggested]
        games = first + [game for game in games if game != suggested]
        items = [el("li", _card(game, game == suggested, opened)) for game in games]
        row = el("div.family", el("h3", FAMILIES[family]), el("ul", items))
        families.insert(0 if first else len(families), row)
    return el("section.shelf", el("h2", _("Choose a game")), families, id="shelf")


def _card(game: str, suggested: bool, opened: Handler) -> Markup:
    words = el(
        "span",
        el("b", GAME_NAMES[game]),
        el("small", ABOUT_GAMES[game]),
        suggested and el("em", _("Played in your country"), id="suggested"),
    )
    return el("button.game", picture(game), words, on=bound(opened, game), id="game-" + game)
