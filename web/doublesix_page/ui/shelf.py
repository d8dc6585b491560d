"""The shelf: a card for each game, in families."""

from catalogue import SHELF
from doublesix_page.platform import browser
from doublesix_page.type_names import Action
from doublesix_page.words.names import ABOUT_GAMES, GAME_NAMES

from .markup import Child, Markup, el


def families(first: str) -> list[tuple[str, list[str]]]:
    """Each family's cards, by their games. This game comes first, and its family with it."""
    ordered: list[tuple[str, list[str]]] = []
    for family, cards in SHELF:
        leading = [card[0] for card in cards if first in card]
        others = [card[0] for card in cards if first not in card]
        ordered.insert(0 if leading else len(ordered), (family, leading + others))
    return ordered


def picture(game: str) -> Markup:
    """Drawn by the build. It is fetched when it nears the screen, after the menu is up."""
    source = browser.address(f"card-{game}.svg")
    return el("img", loading="lazy", src=source, alt="", width=144, height=96, draggable="false")


def card(game: str, opened: Action, hook: str, badge: Child = None) -> Markup:
    words = el("span", el("b", GAME_NAMES[game]), el("small", ABOUT_GAMES[game]), badge)
    return el("button.game", picture(game), words, on=opened, id=hook)
