"""A card's picture: a file of its own, so that the menu neither draws it nor waits for it."""

import re

from doublesix import Rules
from doublesix.layouts import Chain
from doublesix.notation import parse_move
from doublesix.rules import GAMES
from doublesix_page.board import chain, tiles
from doublesix_page.board.trains.locomotive import LOCOMOTIVE
from doublesix_table.state import describe_rules

from ..common import BuildError
from .cards import Card

_STAR = '<path d="M4 5.8l1.3 4-3.4-2.5h4.2L2.7 9.8z" fill="#fff"/>'
# On a field of 24 by 16, without their arms.
_FLAGS = {
    "VE": '<path d="M0 0h24v6H0" fill="#fc0"/><path d="M0 5.3h24v6H0" fill="#00247d"/>'
    '<path d="M0 10.7h24V16H0" fill="#cf142b"/><path d="M7.5 9.6Q12 3.8 16.5 9.6" '
    'fill="none" stroke="#fff" stroke-linecap="round" stroke-dasharray="0 1.55"/>',
    "DO": '<path d="M0 0h12v16h12V8H0" fill="#002d62"/>'
    '<path d="M24 0H12v16H0V8h24" fill="#ce1126"/>'
    '<path d="M12 0v16M0 8h24" stroke="#fff" stroke-width="3.2"/>',
    "PR": '<path d="M0 0h24v16H0" fill="#e00"/>'
    '<path d="M0 4.8h24M0 11.2h24" stroke="#fff" stroke-width="3.2"/>'
    f'<path d="M0 0l13 8-13 8" fill="#0050f0"/>{_STAR}',
    "CU": '<path d="M0 0h24v16H0" fill="#002a8f"/>'
    '<path d="M0 4.8h24M0 11.2h24" stroke="#fff" stroke-width="3.2"/>'
    f'<path d="M0 0l13 8-13 8" fill="#cb1515"/>{_STAR}',
    "BR": '<path d="M0 0h24v16H0" fill="#009739"/>'
    '<path d="M2 8l10-6.5L22 8l-10 6.5" fill="#fedd00"/>'
    '<circle cx="12" cy="8" r="3.8" fill="#012169"/>'
    '<path d="M8.4 7q4-.6 7.2 2" fill="none" stroke="#fff" stroke-width=".7"/>',
    "US": '<path d="M0 0h24v16H0" fill="#fff"/>'
    '<path d="M12 0v16" stroke="#b31942" stroke-width="24" stroke-dasharray="1.23"/>'
    '<path d="M0 0h10v8.6H0" fill="#0a3161"/><path d="M1.4 1.6h8M2.3 3.4h6M1.4 5.2h8M2.3 7h6" '
    'stroke="#fff" stroke-width=".7" stroke-linecap="round" stroke-dasharray="0 1.8"/>',
    "JM": '<path d="M0 0h24v16H0" fill="#009b3a"/><path d="M0 0l24 16V0L0 16"/>'
    '<path d="M0 0l24 16M24 0L0 16" stroke="#fed100" stroke-width="2.6"/>',
}
_BACK = '<rect x="{}" y="{}" width="{}" height="{}" rx="1.2" fill="#e9dfc2" stroke="#0005"/>'


def picture(card: Card, tile_styles: str) -> bytes:
    game = GAMES[card.presets[0]]
    rules, plays = game.tables[game.seats], card.plays.split(", ")
    drawn = {"line": _line, "trains": _trains, "tree": _tree}[rules.layout](card, rules, plays)
    if rules.starting_double:
        inks = "".join(re.findall(r"\.large-set\) (\.n\d+ \{.*?\})", tile_styles))
        drawn += f"<style>{inks}</style>"
    shapes = [
        f'<rect width="144" height="96" fill="{card.felt}"/>',
        '<radialGradient id="lamp"><stop stop-color="#fff3"/><stop offset="1" stop-color="#fff0"/>'
        '</radialGradient><rect width="144" height="96" fill="url(#lamp)"/>',
        drawn,
    ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 144 96">'
        f"<style>{_styles_of(drawn, tile_styles)}.last{{display:none}}</style>"
        f"{''.join(shapes)}</svg>"
    ).encode()


def _line(card: Card, rules: Rules, plays: list[str]) -> str:
    still = chain.picture("tall", describe_rules(rules), plays, "").text
    points = _scored(rules, plays)
    figure = f"+{points}" if points else card.figure
    shapes = [
        _hands(rules),
        # Larger than the card, since the board leaves room beyond the ends.
        still.replace("<svg", '<svg x="-10" y="-10" width="164" height="116"', 1),
        _pile() * (rules.never_drawn < rules.boneyard and not figure),
        card.flag and f'<svg x="6" y="5" width="24" height="16">{_FLAGS[card.flag]}</svg>',
        figure and _chip(figure),
    ]
    return "".join(shapes)


def _trains(card: Card, rules: Rules, plays: list[str]) -> str:
    """Three tracks from the engine, and a marker on the last."""
    tracks = "M20 48C38 48 32 18 50 18h94M20 48h124M20 48C38 48 32 78 50 78h94"
    shapes = [
        f'<g fill="none"><path d="{tracks}" stroke="#fff5" stroke-width="9" '
        f'stroke-dasharray="1.5 4"/><path d="{tracks}" stroke="#fff6"/></g>',
        '<circle cx="20" cy="48" r="23" fill="#5a371f" stroke="#c19a3c" stroke-width="1.5"/>',
        f'<g transform="translate(11 30) scale(9)">{tiles.face(rules.top, rules.top, True)}</g>',
    ]
    ends: dict[str, list[int]] = {}
    for play in (parse_move(text, rules) for text in plays):
        shown = ends.setdefault(play.arm, [rules.top])
        if play.inner != shown[-1]:
            raise BuildError(f"A card's picture has {play}, which does not fit.")
        x, y = 7 + 45 * len(shown), 7 + 30 * list(ends).index(play.arm)
        face = tiles.face(play.inner, play.outer, False)
        shapes.append(
            f'<g data-face="{play.tile}" transform="translate({x} {y}) scale(11)">{face}</g>'
        )
        shown.append(play.outer)
    marker = LOCOMOTIVE.text.replace("<svg", '<svg x="104" y="62" width="30" height="30"', 1)
    shapes.append(f'<g fill="#f4c54f" fill-rule="evenodd">{marker}</g>')
    return "".join(shapes)


def _tree(card: Card, rules: Rules, plays: list[str]) -> str:
    """A tile, the double laid on it, and the three toes of its foot."""
    leg, double, *toes = (parse_move(text, rules) for text in plays)
    if {leg.outer, *double.tile, *(toe.inner for toe in toes)} != {leg.outer}:
        raise BuildError(f"A card's picture has a tile that does not fit {double}.")
    places = ["translate(9 37)", "translate(53 26)"] + [
        f"translate({x} {y}) rotate({turn}) translate(0 -11)"
        for x, y, turn in ((81, 26, -20), (77, 48, 0), (81, 70, 20))
    ]
    return "".join(
        f'<g data-face="{play.tile}" transform="{place} scale(11)">'
        f"{tiles.face(play.inner, play.outer, play is double)}</g>"
        for play, place in zip((leg, double, *toes), places, strict=True)
    )


def _scored(rules: Rules, plays: list[str]) -> int:
    """What the last play scores. A picture shows nothing that the rules would refuse."""
    laid = Chain.bare(rules, 1)
    for text in plays:
        move = parse_move(text, rules)
        if laid.length and move not in laid.plays([move.tile]):
            raise BuildError(f"A card's picture has {text}, which does not fit.")
        laid = laid.lay(move)
    return laid.points


def _styles_of(markup: str, sheet: str) -> str:
    """The sheet's rules for classes in this markup. An image cannot see the page's."""
    used = {"." + name for names in re.findall('class="(.*?)"', markup) for name in names.split()}
    return "".join(
        f"{selectors}{{{body}}}"
        for selectors, body in re.findall(r"^([.\w, -]+) \{(.*?)\}", sheet, re.M | re.S)
        if used & set(selectors.split(", "))
    )


def _hands(rules: Rules) -> str:
    """Backs across the table and below it, for a game that is always played by four."""
    if rules.seats == 2:
        return ""
    return "".join(_BACK.format(55 + 7 * place, y, 6, 12) for y in (-3, 87) for place in range(5))


def _pile() -> str:
    return "".join(
        f'<g transform="rotate({turn} {x + 9} {y + 4})">{_BACK.format(x, y, 19, 9.5)}</g>'
        for x, y, turn in ((98, 78, -14), (118, 80, 10), (110, 72, 24))
    )


def _chip(figure: str) -> str:
    width = 12 + 9 * len(figure)
    return (
        f'<rect x="{138 - width}" y="4" width="{width}" height="18" rx="9" fill="#f4c54f"/>'
        f'<text x="{138 - width / 2}" y="18" text-anchor="middle" font-family="sans-serif" '
        f'font-size="14" font-weight="700" fill="#2c2205">{figure}</text>'
    )
